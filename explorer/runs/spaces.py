"""The spaces that a run can offer. A new kind of space has one entry here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from explorer.base.reporter import Reporter
from explorer.models.capabilities import Model
from explorer.models.imported_points import ImportedPoints
from explorer.spaces.kinds import POINTS, Kind, kind_of
from explorer.spaces.space import Space
from explorer.text.corpus import Corpus


class RunParts(Protocol):
    """The parts of a run from which its spaces are made."""

    corpus: Corpus
    trained: Model
    label_column: str

    @property
    def vector_kinds(self) -> Mapping[str, str]: ...

    def vectors_of(self, kind: str | None, *, reporter: Reporter | None = None) -> Space: ...


@dataclass(frozen=True)
class SpaceEntry:
    kind: Callable[[RunParts], Kind | None]  # gives None for a run that has no such space
    make: Callable[[RunParts, str | None, Reporter], Space]  # from a run and the kind of its word vectors


WORD_SPACE = "words"  # of a run's vocabulary, whether that has words or items
POINT_SPACE = "points"  # of vectors that were imported with a table


def _imported_space(run: RunParts, vectors: str | None, reporter: Reporter) -> Space:
    assert isinstance(run.trained, ImportedPoints)
    return Space(run.trained.matrix, run.trained.table, run.label_column or None, POINTS)


# A run opens on the first that it has.
SPACES = {
    WORD_SPACE: SpaceEntry(
        lambda run: kind_of(run.corpus) if run.vector_kinds else None,
        lambda run, vectors, reporter: run.vectors_of(vectors, reporter=reporter),
    ),
    POINT_SPACE: SpaceEntry(lambda run: POINTS if run.corpus.is_of_points else None, _imported_space),
}
