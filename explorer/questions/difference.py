"""Two runs side by side: maps that lie alike, and the words whose neighbours differ most."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO
from explorer.formats.tables import Cell
from explorer.projection.point_map import aligned
from explorer.projection.regions import REGIONS
from explorer.projection.settings import LIVE, MapSettings
from explorer.projection.stages import LiveMap, settle_map
from explorer.questions.finding import Chart, Report, Series
from explorer.questions.neighbourhoods import MAPPED, WORDS, WordFinding, labelled_space, nearest_places
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question
from explorer.questions.shareable import Shareable
from explorer.runs.run import Run
from explorer.spaces.space import Space
from explorer.text.stop_words import COMMON

_FEWEST = 3


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Difference(WordFinding):
    names: tuple[str, str]
    positions: Array  # (2, mapped words, 2)
    regions: Array  # on the first map

    def __post_init__(self) -> None:
        super().__post_init__()
        mapped = min(MAPPED, len(self.words))
        self._require((self.positions, (2, mapped, 2)), (self.regions, (mapped,)), (self.neighbours[:, 0, 0], (2,)))
        if self.regions.dtype.kind not in "iu" or not 0 <= self.regions.min() <= self.regions.max() < REGIONS:
            raise ValueError("there is no such region")

    @property
    def title(self) -> str:
        return tr("{first} against {second}", first=self.names[0], second=self.names[1])

    @cached_property
    def overlap(self) -> Array:
        return self.shared(0, 1)

    def most_different(self, top: int = 20) -> list[tuple[str, float]]:
        """Words with the share of neighbours that both runs give them.

        Of equal ones the more frequent is first, except for stop words, whose neighbours mean little.
        """
        places = np.lexsort((np.array([word.lower() in COMMON for word in self.words]), self.overlap))[: top or None]
        return [(self.words[place], float(self.overlap[place])) for place in places]

    @property
    def summary(self) -> str:
        return tr(
            "On average they agree on {share} of {a_point}'s {count} nearest, among {words} {points} that both know.",
            share=f"{self.overlap.mean():.0%}",
            count=self.neighbours.shape[2],
            words=len(self.words),
        )

    def report(self, word: str | None = None) -> Report:
        facts = {"runs": list(self.names), "shared": float(self.overlap.mean())}
        listed = [self.words[self.find(word)]] if word else [each for each, _ in self.most_different(0)]
        rows: list[list[Cell]] = [
            [each, float(self.overlap[self.find(each)]), *map(", ".join, self.neighbours_of(each))] for each in listed
        ]
        return Report(self.summary, facts, ("word", "shared", "first", "second"), rows)

    def method(self) -> str:
        return (
            tr("The ten nearest neighbours of each {point}, by cosine, were compared between the runs.")
            + " "
            + self.summary
        )

    def shared_fields(self, allowed: Shareable) -> dict[str, Any] | None:
        places = self.shared_places(allowed)
        if any(place >= MAPPED for place in places[:MAPPED]):  # each of the first words needs a place on the maps
            places = [place for place in places if place < MAPPED]
        if not places:
            return None
        return self.shared_neighbours(allowed, places) | {
            "names": tuple(map(allowed.names.within, self.names)),
            "positions": self.positions[:, places[:MAPPED]],
            "regions": self.regions[places[:MAPPED]],
        }

    def chart(self, word: str | None = None) -> Chart:
        """The two maps next to each other, with one word's neighbours on each."""
        place = self.find(word or self.most_different(1)[0][0])
        series = []
        step = 1.1 * float(np.ptp(self.positions[..., 0]))
        for side, name in enumerate(self.names):
            x = self.positions[side, :, 0] + side * step
            y = -self.positions[side, :, 1]
            marked = [each for each in (place, *self.neighbours[side, place].tolist()) if each < len(x)]
            labels = [self.words[each] for each in marked]
            series += [
                Series("", x.tolist(), y.tolist(), "cloud"),
                Series(name, x[marked].tolist(), y[marked].tolist(), "points", labels=labels, colour=side),
            ]
        return Chart(tr("Neighbours of “{word}”", word=self.words[place]), "", "", series)


def difference(first: Run, second: Run, *, reporter: Reporter | None = None) -> Difference:
    """Compare the spaces that two runs open on."""
    reporter = reporter or Reporter()
    spaces = [run.space(reporter=reporter) for run in (first, second)]
    return compare_spaces(spaces, (first.name, second.name), Provenance.of_runs([first, second]), reporter)


def compare_spaces(
    spaces: Sequence[Space], names: tuple[str, str], provenance: Provenance, reporter: Reporter
) -> Difference:
    """Compare only points that both have, so that neither has a neighbour that the other couldn't have."""
    matched = _matching_rows(*spaces)
    if len(matched) < _FEWEST:
        raise LexiscopeError(
            "“{first}” and “{second}” have almost no {points} in common. Choose runs on texts of one language.",
            first=names[0],
            second=names[1],
        )
    words = [spaces[0].name(row) for row, _ in matched]
    parts = [
        labelled_space(words, space.unit_of(rows)) for space, rows in zip(spaces, np.transpose(matched), strict=True)
    ]
    mapped = np.arange(min(MAPPED, len(words)))
    start = LiveMap()  # both layouts grow from this one, so what differs is due to the vectors
    start.follow(parts[0], reporter)
    one, other = (settle_map(part, MapSettings(layout=LIVE), reporter, chosen=mapped, live=start) for part in parts)
    return Difference(
        provenance=provenance,
        words=tuple(words),
        neighbours=np.array([nearest_places(part.matrix, reporter) for part in parts]),
        names=names,
        positions=np.array([one.positions, aligned(other.positions, one.positions, 0)]),
        regions=one.regions,
    )


def _matching_rows(first: Space, second: Space) -> list[tuple[int, int]]:
    """Pair the rows that have the same name and aren't rare, in the order in which the first space maps them."""
    frequent = second.frequent(AUTO)
    pairs = []
    for row in map(int, first.rows_to_map(AUTO)):
        other = second.row_with_name(first.name(row))
        if other is not None and other < frequent:
            pairs.append((row, other))
        if len(pairs) == WORDS:
            break
    return pairs


QUESTION = Question(
    name="difference",
    summary="The words whose neighbours differ most in two runs.",
    needs=Needs.TWO_RUNS,
    compute=difference,
    finding=Difference,
    top=20,
)
