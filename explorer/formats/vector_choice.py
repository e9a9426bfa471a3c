"""Chooses the vectors of a file in which several arrays or columns could be them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed
from explorer.base.reporter import Reporter
from explorer.sources.files import File

_VECTOR_NAME = re.compile(r"emb|vec|^dim|latent|向量|嵌入", re.IGNORECASE)


@dataclass(frozen=True)
class Candidate:
    name: str  # of an array or a column, or FIRST:LAST for several columns
    dimensions: int
    is_real: bool  # as vectors are, where ids and counts are whole numbers
    rows: int = 0  # of an array
    columns: tuple[str, ...] = ()  # of a table

    @property
    def is_named_as_vectors(self) -> bool:
        return bool(_VECTOR_NAME.search(self.name))


def likeliest_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    def likelihood(candidate: Candidate) -> tuple[bool, bool, int]:
        return candidate.is_named_as_vectors, candidate.is_real, candidate.dimensions * max(1, candidate.rows)

    return sorted(candidates, key=likelihood, reverse=True)


def choose(candidates: Sequence[Candidate], wanted: str | None, file: File, reporter: Reporter) -> Candidate:
    """Take the candidate that is named, or else the likeliest, with a note if there are others."""
    best, *others = ranked = likeliest_first(candidates)
    if wanted is not None:
        for candidate in sorted(ranked, key=lambda each: each.name != wanted):
            if candidate.name.casefold() == wanted.casefold():
                return candidate
        raise LexiscopeError(
            "“{path}” has no vectors under “{name}”. Choose one of: {names}.",
            path=file.label,
            name=wanted,
            names=listed([candidate.name for candidate in ranked], 20),
        )
    if others:
        reporter.warn(
            "The vectors were taken from “{name}”, with {dimensions} dimensions. --vector-column chooses another: "
            "{names}.",
            name=best.name,
            dimensions=best.dimensions,
            names=listed([candidate.name for candidate in others]),
        )
    return best
