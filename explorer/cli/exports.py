"""The commands that write a run's map or weights to a file."""

from argparse import Namespace
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.cli.arguments import check_output, chosen_run
from explorer.cli.console import Console
from explorer.cli.flags import given_settings
from explorer.cli.graphics import require_graphics
from explorer.formats.vector_writing import written_files
from explorer.projection.settings import MapSettings
from explorer.runs.exchange import export_arpa, export_vectors
from explorer.runs.mapping import make_map, write_map_csv


def draw_map(options: Namespace, console: Console) -> None:
    out = Path(options.out)
    if (suffix := out.suffix.lower()) not in (".csv", ".png"):
        raise LexiscopeError("A map can't be written as “{name}”. End the name with .csv or .png.", name=out.name)
    check_output(options)
    if suffix == ".png":
        require_graphics(on_screen=False)
    run, settings = chosen_run(options, console), given_settings(options, MapSettings)
    if not settings and (saved := run.maps.get(run.vector_kind(options.vectors))):
        settings = saved.settings.values()  # the map that the window showed
    word_map = make_map(run, vectors=options.vectors, reporter=console.reporter, **settings)
    if suffix == ".csv":
        write_map_csv(word_map, run.vectors_of(options.vectors), out)
    else:
        from explorer.ui.map.picture import write_map_png

        write_map_png(word_map, run.vectors_of(options.vectors).titled, out, console.reporter)
    kept = word_map.neighbours_kept
    console.result(
        {"words": len(word_map), "layout": word_map.stage, "neighbours_kept": kept},
        [f"Wrote a map of {len(word_map):,} words to {out}. It keeps {kept:.0%} of their nearest neighbours."],
    )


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
