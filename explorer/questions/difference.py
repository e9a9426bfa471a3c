"""Two runs side by side: maps that lie alike, and the words whose neighbours differ most."""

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
from explorer.questions.neighbourhoods import MAPPED, WORDS, WordFinding, nearest_places, vectors_for
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question
from explorer.questions.shareable import Shareable
from explorer.runs.run import Run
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
    """On the most frequent words that both know, so that neither has a neighbour that the other couldn't have."""
    reporter = reporter or Reporter()
    both = [run.vectors_of(None, reporter=reporter).titled for run in (first, second)]
    in_first, in_second = (each.words[: each.vocabulary.frequent(AUTO)] for each in both)
    in_both = set(in_first) & set(in_second)
    words = [word for word in in_first if word in in_both][:WORDS]
    if len(words) < _FEWEST:
        raise LexiscopeError(
            "“{first}” and “{second}” have almost no {points} in common. Choose runs on texts of one language.",
            first=first.name,
            second=second.name,
        )
    own = [vectors_for(words, each.unit[[each.vocabulary.index[word] for word in words]]) for each in both]
    start = LiveMap()  # both layouts grow from this one, so what differs is due to the vectors
    start.follow(own[0], reporter)
    one, other = (settle_map(each, MapSettings(words=MAPPED, layout=LIVE), reporter, live=start) for each in own)
    return Difference(
        provenance=Provenance.of_runs([first, second]),
        words=tuple(words),
        neighbours=np.array([nearest_places(each.unit, reporter) for each in own]),
        names=(first.name, second.name),
        positions=np.array([one.positions, aligned(other.positions, one.positions, 0)]),
        regions=one.regions,
    )


QUESTION = Question(
    name="difference",
    summary="The words whose neighbours differ most in two runs.",
    needs=Needs.TWO_RUNS,
    compute=difference,
    finding=Difference,
    top=20,
)
