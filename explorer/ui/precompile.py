"""Compiles the kernels that default use needs, so that no click waits: python -m explorer.ui.precompile [PART]

The two parts, `kernels` and `umap`, each take a process. The launcher starts them while pip is still installing, so
they may import only its `FIRST_LIBRARIES`. The Windows installer names no part, which compiles both. After a pip
install the window compiles in the background.

With no part named, it then reads the sample and keeps its tokens, since the first click would wait for those too.
"""

import gc
import hashlib
import io
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.base.cores import start_python
from explorer.base.errors import LexiscopeError
from explorer.base.files import kernel_cache
from explorer.base.reporter import Reporter
from explorer.sources.samples.catalogue import SAMPLE

if TYPE_CHECKING:
    from explorer.text.corpus import Corpus

_MODULE = "explorer.ui.precompile"
_PACKAGE = Path(__file__).parents[1]
_TEXT = "The cat sat on the mat. A dog ran in the park. We saw one bird fly over six old trees.\n" * 20


def _stamp(part: str) -> Path:
    """Name the file that marks a part as compiled. numba compiles again for another Python or install."""
    install = f"{sys.version} {sys.prefix} {_PACKAGE}"
    return Path(kernel_cache(), f"{part}-{hashlib.sha256(install.encode()).hexdigest()[:12]}")


def _last_change() -> str:
    """Give the time at which the app or a library that compiles was last changed."""
    libraries = [Path(spec.origin) for spec in map(find_spec, ("numba", "umap")) if spec and spec.origin]
    return str(max(path.stat().st_mtime for path in (*libraries, *_PACKAGE.rglob("*.py"))))


def _is_compiled(part: str) -> bool:
    try:
        return _stamp(part).read_text() == _last_change()
    except OSError:
        return False


def start_compiling() -> "subprocess.Popen[bytes] | None":
    """Compile in the background, unless that is done. The window's own map process compiles umap-learn."""
    return None if _is_compiled("kernels") else start_python(["-m", _MODULE, "kernels"], background=True)


@cache
def _corpus() -> "Corpus":
    from explorer.text.loading import load_corpus

    return load_corpus(io.StringIO(_TEXT), min_count=1)


def _train(model: str, **settings: int) -> None:
    from explorer.runs.training import train

    train(_corpus(), model, **settings)  # type: ignore[arg-type]


def _draw_first_map() -> None:
    """Run every kernel between the first click on Train and the first labelled map."""
    from explorer.figures.map.colouring import colour_points
    from explorer.figures.map.scene import make_scene
    from explorer.figures.map.style import make_style
    from explorer.projection.settings import LIVE, MapSettings
    from explorer.projection.stages import LiveMap, settle_map
    from explorer.runs.training import train

    vectors = train(_corpus(), "skipgram", dimensions=100, epochs=1).vectors
    LiveMap().follow(vectors, Reporter())
    point_map = settle_map(vectors, MapSettings(layout=LIVE, min_count=1), Reporter())
    make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region"))


def _draw_large_map() -> None:
    import numpy as np

    from explorer.figures.map.labels_and_dots import compile_for_large_maps
    from explorer.projection.graph import nearest
    from explorer.projection.large_layout import lay_out
    from explorer.projection.settings import MapSettings

    unit = np.eye(32, dtype=np.float32)
    lay_out(unit[:, :2], nearest(unit, Reporter()), MapSettings(rounds=20), Reporter())
    compile_for_large_maps()


def _map_documents() -> None:
    from explorer.figures.maps import make_map
    from explorer.runs.spaces import DOCUMENT_SPACE
    from explorer.runs.training import train
    from explorer.text.loading import load_corpus

    words = _TEXT.split()
    rows = [f"{start},{' '.join(words[start : start + 9])}" for start in range(100)]
    corpus = load_corpus(io.StringIO("\n".join(["id,text", *rows])), layout="table", min_count=1)
    make_map(train(corpus, "skipgram", dimensions=50, epochs=1, trainings=1), points=DOCUMENT_SPACE)


_STEPS: dict[str, Callable[[], object]] = {
    "reading text": _corpus,
    "skip-gram, CBOW and the map": _draw_first_map,
    "n-gram models": partial(_train, "ngram"),
    "word vectors for short texts": partial(_train, "skipgram", dimensions=50, epochs=1, trainings=1),
    "word vectors for very short texts": partial(_train, "skipgram", dimensions=16, epochs=1, trainings=1),
    "large maps": _draw_large_map,
    "documents and their topics": _map_documents,
}


def _compile_kernels() -> None:
    for number, (name, step) in enumerate(_STEPS.items(), start=1):
        print(f"Compiling {number} of {len(_STEPS)}: {name}", flush=True)
        step()


def _compile_umap() -> None:
    from explorer.projection.umap_worker import warm_up

    warm_up()


def _keep_sample() -> None:
    from explorer.workspace.texts import load_corpus, save_corpus

    with suppress(OSError, LexiscopeError):  # then the window reads it afresh
        save_corpus(load_corpus(SAMPLE), _stamp("sample").with_suffix(".zip"))


def read_sample(reporter: Reporter) -> "Corpus":
    """Return the sample with default settings: as the set-up kept it, or else read afresh."""
    from explorer.workspace.texts import load_corpus, saved_corpus

    if _is_compiled("sample"):
        with suppress(LexiscopeError):
            return saved_corpus(_stamp("sample").with_suffix(".zip"), reporter)[0]
    return load_corpus(SAMPLE, reporter=reporter)


_PARTS = {"kernels": _compile_kernels, "umap": _compile_umap, "sample": _keep_sample}


def compile_part(part: str) -> None:
    if _is_compiled(part):
        return
    stamp = _stamp(part)
    last_change = _last_change()
    _PARTS[part]()
    with suppress(OSError):  # then the next start tries again
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.write_text(last_change)


def compile_both() -> None:
    """Compile the parts side by side. The last line names a file, which the launcher looks for at later starts."""
    umap = start_python(["-m", _MODULE, "umap"])
    try:
        compile_part("kernels")
        compile_part("sample")
        if umap.poll() is None and not _is_compiled("umap"):
            print("Compiling umap-learn", flush=True)
        umap.communicate()
    finally:
        umap.kill()
    with suppress(UnicodeEncodeError):  # the Windows installer's log can't show every name
        print(f"Done: {_stamp('kernels')}")


if __name__ == "__main__":
    gc.set_threshold(100_000)  # the compiler makes millions of objects, and collecting them often slows it
    if sys.argv[1:]:
        compile_part(sys.argv[1])
    else:
        compile_both()
