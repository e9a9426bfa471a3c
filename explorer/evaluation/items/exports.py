"""Tables to take away: every item's neighbours, and the split that a score was measured on."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, refuse_protected
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.writing import check_writable
from explorer.evaluation.items.standings import questions_of
from explorer.formats.tables import Cell, write_csv
from explorer.runs.run import Run
from explorer.spaces.space import DEFAULT_TOP
from explorer.text.corpus import Corpus, Part
from explorer.text.vocabulary import DEFAULT_MIN_COUNT, MinCount

MOST_NEIGHBOURS = 1000
_MOST_EXACT = 250_000  # items. Comparing all pairs of these takes a few minutes
_STAGE = Message("Writing the table")


def export_neighbours(
    run: Run,
    path: PathLike,
    *,
    top: int = DEFAULT_TOP,
    vectors: str | None = None,
    min_count: MinCount = DEFAULT_MIN_COUNT,
    reporter: Reporter | None = None,
) -> None:
    """Write a row for each of every word's `top` nearest, among the words that occur `min_count` times."""
    from explorer.projection.graph import nearest_among

    reporter = reporter or Reporter()
    vocabulary = run.corpus.vocabulary
    if not 1 <= top <= MOST_NEIGHBOURS:
        raise LexiscopeError("Each can have from 1 to {most} neighbours in the table.", most=MOST_NEIGHBOURS)
    _check_destination(Path(path), run.corpus)
    unit = run.vectors_of(vectors, reporter=reporter).unit
    frequent = np.arange(len(unit)) < vocabulary.frequent(min_count)
    neighbours, similarities = nearest_among(unit, frequent, reporter, top, _MOST_EXACT)
    names = list(zip(vocabulary.words, vocabulary.catalogue.titles or [""] * len(vocabulary), strict=True))

    def rows() -> Iterator[list[Cell]]:
        for row, (others, cosines) in enumerate(zip(neighbours, similarities, strict=True)):
            if row % 1000 == 0:
                reporter.progress(_STAGE, row / len(names))
            for rank, (other, cosine) in enumerate(zip(others.tolist(), cosines.tolist(), strict=True), 1):
                yield [*names[row], rank, *names[other], cosine]

    write_csv(path, ("item", "title", "rank", "neighbour", "neighbour_title", "similarity"), rows())


def export_split(corpus: Corpus, path: PathLike, *, reporter: Reporter | None = None) -> None:
    """Write a row for each entry of each basket. `asked` is 1 for the hidden item of a question of Recall."""
    reporter = reporter or Reporter()
    if not (corpus.has_items and corpus.tokens):
        raise LexiscopeError("“{name}” has no baskets to export. Choose a run on baskets or a log.", name=corpus.name)
    _check_destination(Path(path), corpus)
    asked = np.zeros(corpus.tokens, np.uint8)
    types = corpus.vocabulary.types
    for validation in (True, False):
        asked[questions_of(corpus, validation).places] = 1
    users = corpus.documents_at(corpus.sentence_offsets[:-1]).tolist()

    def rows() -> Iterator[list[Cell]]:
        for basket, (user, part) in enumerate(zip(users, corpus.parts.tolist(), strict=True)):
            if basket % 1000 == 0:
                reporter.progress(_STAGE, basket / corpus.sentences)
            entries = slice(*corpus.sentence_offsets[basket : basket + 2])
            about = [corpus.documents[user].name, Part(part).name.lower()]
            for item, is_asked in zip(corpus.ids[entries].tolist(), asked[entries].tolist(), strict=True):
                yield [basket + 1, *about, types[item], is_asked]

    write_csv(path, ("basket", "user", "part", "item", "asked"), rows())


def _check_destination(path: Path, corpus: Corpus) -> None:
    check_writable(path)
    refuse_protected(path, corpus.inputs)
