"""A run's map, for callers that can wait for it. The window takes the same steps one by one."""

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.reporter import Reporter
from explorer.formats.tables import write_csv
from explorer.projection.umap_process import UmapProcess
from explorer.projection.word_map import DEFAULT_WORDS, LIVE, UMAP, LiveMap, WordMap, finish_map, mapped_words
from explorer.runs.run import Run
from explorer.text.vocabulary import Vocabulary


def make_map(
    run: Run,
    *,
    words: int = DEFAULT_WORDS,
    vectors: str | None = None,
    layout: str = UMAP,
    reporter: Reporter | None = None,
) -> WordMap:
    """A map of the `words` most frequent words (0: all). It is kept with the run, and reused."""
    if layout not in (UMAP, LIVE):
        raise LexiscopeError("There is no layout “{name}”. Choose umap or live.", name=layout)
    reporter = reporter or Reporter()
    kind, found = run.vector_kind(vectors), run.vectors_of(vectors, reporter=reporter)
    word_map = run.maps.get(kind)
    if word_map is None or len(word_map) != mapped_words(words, found) or word_map.stage not in (LIVE, layout):
        word_map = LiveMap(words).follow(found, reporter)
    if layout == UMAP:
        with UmapProcess() as process:
            try:
                word_map = finish_map(word_map, found, process, reporter)
            except LexiscopeError as error:
                reporter.post(error.message)
    run.maps[kind] = word_map
    return word_map


def write_map_csv(word_map: WordMap, vocabulary: Vocabulary, path: PathLike) -> None:
    columns = (*word_map.positions.T.tolist(), vocabulary.counts.tolist(), word_map.regions.tolist())
    write_csv(path, ["word", "x", "y", "count", "region"], zip(vocabulary.words, *columns, strict=False))
