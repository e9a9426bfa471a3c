"""How well do a column's classes part, and which are confused with which? Each point is judged by its nearest."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import paragraph, shortened, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.questions.classes import class_values, column_setting, find_classes, labelled_vectors
from explorer.questions.finding import Chart, Series
from explorer.questions.question import Needs, Question
from explorer.questions.row_findings import Columns, Excerpt, RowFinding
from explorer.spaces.space import Space

_CLEARLY = 0.9  # of the way from chance to no mistake at all
_MOSTLY = 0.5
_MOST_CHARTED = 30  # classes
_LONGEST_NAME = 24  # characters, on the chart
_MOST_CONFUSIONS = 100  # in the facts
_SAMPLE = 50  # rows that are kept, by which the space is known again


class Confusion(NamedTuple):
    given: int  # the number of a class
    nearest: int  # and that of its points' nearest neighbours
    points: int
    by_chance: float  # the points that there would be if the class's mistakes fell on other points at random


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Separation(RowFinding):
    """Exact copies count as one point."""

    classes: tuple[str, ...]
    numeric: bool  # the classes are numbers
    sizes: Array  # of the classes
    mistakes: Array  # (points, 3): a row, its class, and the other class that its nearest neighbour has

    def __len__(self) -> int:
        return int(np.count_nonzero(self.sizes))

    @property
    def title(self) -> str:
        return self._with_its_run(tr("How the classes of “{column}” part", column=self.column_title))

    @property
    def hits(self) -> Array:
        """For each class, the points whose nearest neighbour is of that class too."""
        return np.asarray(self.sizes - np.bincount(self.mistakes[:, 1], minlength=len(self.sizes)))

    @property
    def chances(self) -> Array:
        """For each class, the chance that another point, picked at random, is of that class too."""
        return np.asarray((self.sizes - 1) / (self.sizes.sum() - 1))

    def first_places(self, top: int) -> Array:
        """Put the classes that part worst first. A class of one can have no hit, so it comes last."""
        present = np.flatnonzero(self.sizes)
        order = np.lexsort([self.hits[present] / self.sizes[present], self.sizes[present] == 1])
        return present[order][: top or None]

    def confusions(self, top: int | None = None) -> list[Confusion]:
        """List the pairs of classes that are confused, the commonest first."""
        pairs, counts = np.unique(self.mistakes[:, 1:], axis=0, return_counts=True)
        own, other = pairs.T
        misses = self.sizes - self.hits
        expected = misses[own] * self.sizes[other] / (self.sizes.sum() - self.sizes[own])
        order = np.lexsort([expected, -counts])[:top]
        found = zip(pairs[order].tolist(), counts[order].tolist(), expected[order].tolist(), strict=True)
        return [Confusion(given, nearest, count, by_chance) for (given, nearest), count, by_chance in found]

    def rows_of(self, confusion: Confusion) -> Array:
        rows, given, nearest = self.mistakes.T
        return np.asarray(rows[(given == confusion.given) & (nearest == confusion.nearest)])

    def facts(self) -> dict[str, Any]:
        total = int(self.sizes.sum())
        low, high = _interval(self.hits.sum(), total)
        values = class_values(self.classes, self.numeric)
        confused = [
            each._asdict() | {"given": values[each.given], "nearest": values[each.nearest]}
            for each in self.confusions(_MOST_CONFUSIONS)
        ]
        return {
            "column": self.column,
            "points": total,
            "accuracy": float(self.hits.sum() / total),
            "low": float(low),
            "high": float(high),
            "chance": float(self.chances @ self.sizes / total),
            "confused": confused,
        }

    def summary(self) -> str:
        facts = self.facts()
        gain = (facts["accuracy"] - facts["chance"]) / (1 - facts["chance"])
        if facts["low"] <= facts["chance"]:
            verdict = tr("The classes part no better than chance could explain.")
        elif gain >= _CLEARLY:
            verdict = tr("The classes part clearly.")
        elif gain >= _MOSTLY:
            verdict = tr("The classes mostly part.")
        else:
            verdict = tr("The classes part better than chance, but overlap a lot.")
        shares = {name: f"{facts[name]:.1%}" for name in ("accuracy", "low", "high", "chance")}
        template = (
            "For {accuracy} of the {points}, the nearest neighbour has the same class (likely between {low} and "
            "{high}). By chance it would be {chance}."
        )
        sentences = [verdict, tr(template, **shares)]
        for worst in self.confusions(1):
            sentences.append(
                tr(
                    "Most often “{given}” is taken for “{nearest}”: {count} of its {size}.",
                    given=self.classes[worst.given],
                    nearest=self.classes[worst.nearest],
                    count=worst.points,
                    size=int(self.sizes[worst.given]),
                )
            )
        if copies := self.judged - facts["points"]:
            sentences.append(tr("Exact copies that weren't counted again: {count}.", count=copies))
        return paragraph(*sentences, self._left_out(by_class=True))

    def table(self, places: Array, typed: bool) -> Columns:
        values = class_values(self.classes, typed and self.numeric)
        sizes = self.sizes[places]
        low, high = _interval(self.hits[places], sizes)
        commonest = {each.given: values[each.nearest] for each in reversed(self.confusions())}
        return {
            "class": [values[number] for number in places.tolist()],
            "points": sizes.tolist(),
            "accuracy": (self.hits[places] / sizes).tolist(),
            "low": low.tolist(),
            "high": high.tolist(),
            "chance": self.chances[places].tolist(),
            "confused_with": [commonest.get(number) for number in places.tolist()],
        }

    def chart(self, word: str | None = None) -> Chart:
        places = self.first_places(_MOST_CHARTED)
        sizes = self.sizes[places]
        heights = (-np.arange(len(places), dtype=float)).tolist()
        intervals = list(zip(*(100 * np.array(_interval(self.hits[places], sizes))).tolist(), strict=True))
        found = (100 * self.hits[places] / sizes).tolist()
        series = [
            Series(tr("Found"), found, heights, "ranges", intervals=intervals, colour=0),
            Series(tr("By chance"), (100 * self.chances[places]).tolist(), heights, "ranges", colour=1),
        ]
        title = self.title
        if len(places) < len(self):
            title = tr("The {count} classes of “{column}” that part worst", count=len(places), column=self.column_title)
        labels = [shortened(self.classes[number], _LONGEST_NAME) for number in places.tolist()]
        names = {height: f"{label} · {share:.0f}%" for height, label, share in zip(heights, labels, found, strict=True)}
        across = tr("Nearest neighbour is of the same class (%)")
        return Chart(title, across, "", series, y_names=names, x_span=(-3, 103), rows=len(places))

    def method(self) -> str:
        rule = tr(
            "Each distinct vector that had a class was compared with its nearest other by cosine. Chance is the share "
            "expected with the classes shuffled. The intervals are Wilson's at 95% for half as many rows, since two "
            "rows are often each other's nearest."
        )
        return paragraph(rule, self.summary())


def _interval(hits: Array, total: Array | int) -> tuple[Array, Array]:
    """Give Wilson's 95% interval for a share. Mutual neighbours are right or wrong together, so half of them count."""
    share = hits / total
    pull = 1.96**2 / (total / 2)
    middle = (share + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return np.clip(middle - reach, 0, share), np.clip(middle + reach, share, 1)


def separation(space: Space, column: str | None = None, *, reporter: Reporter | None = None) -> Separation:
    """Measure how often a point's nearest neighbour has its class in a `column`, which by default is chosen."""
    classes = find_classes(space, column)
    vectors, given = labelled_vectors(space, classes, reporter or Reporter())
    nearest = given[vectors.neighbours[:, 0]]
    return Separation(
        excerpt=Excerpt.of(space, vectors.rows[:_SAMPLE]),
        column=classes.column,
        judged=len(vectors.rows),
        classes=classes.names,
        numeric=classes.numeric,
        sizes=np.bincount(given, minlength=len(classes.names)),
        mistakes=np.column_stack([vectors.first_rows, given, nearest])[given != nearest],
    )


@dataclass(frozen=True)
class SeparationSettings(Settings):
    column: str | None = column_setting("The column of classes. By default one is chosen.")


QUESTION = Question(
    name="separation",
    summary="Measure how well a column's classes part, and which are confused with which.",
    needs=Needs.SPACE,
    settings=SeparationSettings,
    compute=separation,
    finding=Separation,
    top=0,
)
