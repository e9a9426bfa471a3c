"""The commands that write a run's map or weights to a file."""

import re
from argparse import Namespace
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.cli.arguments import check_output, chosen_run
from explorer.cli.console import Console
from explorer.cli.flags import given_settings
from explorer.cli.graphics import require_graphics
from explorer.formats.vector_writing import written_files
from explorer.projection.settings import MapSettings
from explorer.projection.word_map import WordMap
from explorer.runs.exchange import export_arpa, export_vectors
from explorer.runs.mapping import make_map, make_replay, why_no_replay, write_map_csv
from explorer.ui.map.colouring import colour_words
from explorer.ui.map.look import Look, make_look
from explorer.ui.map.scene import make_scene
from explorer.ui.page.writing import write_map_page
from explorer.vectors.word_vectors import WordVectors

_SIZES = {".png": (2800, 2000), ".svg": (1400, 1000), ".pdf": (1400, 1000), ".gif": (1024, 640)}


def draw_map(options: Namespace, console: Console) -> None:
    out, reporter = Path(options.out), console.reporter
    if (suffix := out.suffix.lower()) not in (".csv", ".html", *_SIZES):
        raise LexiscopeError(
            "A map can't be written as “{name}”. End the name with .csv or .png, or with .svg, .pdf, .html or .gif.",
            name=out.name,
        )
    check_output(options)
    size = _picture_size(options.size, suffix)
    run, settings = chosen_run(options, console), given_settings(options, MapSettings)
    if suffix == ".gif" and (obstacle := why_no_replay(run, run.vector_kind(options.vectors))):
        raise LexiscopeError("There is no replay to write. {reason}", reason=obstacle)
    if not settings and (saved := run.maps.get(run.vector_kind(options.vectors))):
        settings = saved.settings.values()  # the map that the window showed
    word_map = make_map(run, vectors=options.vectors, reporter=reporter, **settings)
    vectors = run.vectors_of(options.vectors)
    if size:
        from explorer.ui.map.offscreen import write_whole_map

        replay = make_replay(run, word_map, reporter) if suffix == ".gif" else None
        write_whole_map(_look(word_map, vectors.titled), replay, out, size, reporter)
    elif suffix == ".html":
        title = tr("{run}: {text}", text=run.corpus.name, run=run.name)
        write_map_page(_look(word_map, vectors.titled), vectors.titled, title, out, reporter)
    else:
        write_map_csv(word_map, vectors, out)
    kept = word_map.neighbours_kept
    console.result(
        {"words": len(word_map), "layout": word_map.stage, "neighbours_kept": kept},
        [f"Wrote a map of {len(word_map):,} words to {out}. It keeps {kept:.0%} of their nearest neighbours."],
    )


def _picture_size(given: str | None, suffix: str) -> tuple[int, int] | None:
    """None for a file that isn't a picture. A bad size is refused now, rather than after the map is made."""
    if suffix not in _SIZES:
        if given is not None:
            raise LexiscopeError("A {suffix} file has no size. Leave out --size.", suffix=suffix)
        return None
    found = re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", given or "")
    if given is not None and not found:
        raise LexiscopeError("“{size}” isn't a size. Give the width and height in pixels, as in 1920x1080.", size=given)
    require_graphics(on_screen=False)
    from explorer.ui.pictures.writing import check_size

    size = (int(found[1]), int(found[2])) if found else _SIZES[suffix]
    check_size(*size, suffix)
    return size


def _look(word_map: WordMap, vectors: WordVectors) -> Look:
    return make_look(make_scene(word_map, vectors), colour_words(word_map, vectors, "region"))


def export(options: Namespace, console: Console) -> None:
    out = Path(options.out)
    paths = [out] if options.format == "arpa" else written_files(out, options.format)
    for path in paths if paths[0] == out or out.exists() else [out]:
        check_output(options, path)
    run = chosen_run(options, console)
    if options.format == "arpa":
        export_arpa(run, out, reporter=console.reporter)
    else:
        export_vectors(run, out, format=options.format, vectors=options.vectors, reporter=console.reporter)
    names = [str(path) for path in paths]
    console.result({"format": options.format, "files": names}, [f"Wrote {' and '.join(names)}."])
