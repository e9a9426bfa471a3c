"""Which labels do the neighbours contradict? And without labels, which points lie apart from all others?"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, listed, paragraph, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.questions.classes import VOTERS, Classes, class_values, column_setting, find_classes, labelled_vectors
from explorer.questions.copies import distinct_vectors, rows_to_judge
from explorer.questions.finding import Chart
from explorer.questions.question import Needs, Question
from explorer.questions.row_findings import Columns, Excerpt, RowFinding, curve_series, ranked_curve
from explorer.spaces.space import Space, joined_columns

_WEIGHTS = 1 / (np.arange(VOTERS) + 3)  # of the neighbours' votes, the nearest first
_SMOOTHING = 0.03  # added to both shares, so that a label with no votes is still ranked by its rival's
_NEIGHBOURS = 10  # that say how isolated a point is
_LEAST_LISTED = 50  # isolated points
_MOSTLY_DOUBTED = 0.3  # of the rows. Past this, the classes overlap, and a doubt says little


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Outliers(RowFinding):
    """With a `column` this lists the doubtful labels, and without one the isolated points."""

    rows: Array  # the most doubtful or isolated first
    scores: Array  # the doubt, or the mean cosine distance to the neighbours
    bar: float  # past which a score stands out
    curve: Array  # of all rows' scores
    # The rest is for doubtful labels.
    classes: tuple[str, ...] = ()
    numeric: bool = False  # the classes are numbers
    labels: Array | None = None  # (rows, 2): the numbers of the given class and of the suggested one
    votes: Array | None = None  # (rows, 2): the share of the votes for each
    lone: tuple[str, ...] = ()  # classes that have one vector, which no neighbour could bear out

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def title(self) -> str:
        if self.column is None:
            return self._with_its_run(tr("Isolated {points}"))
        return self._with_its_run(tr("Doubtful labels under “{column}”", column=self.column_title))

    def facts(self) -> dict[str, Any]:
        return {"column": self.column, "judged": self.judged, "outliers": int((self.scores > self.bar).sum())}

    def summary(self) -> str:
        count = self.facts()["outliers"]
        if self.column is None:
            found = tr(
                "{Points} that lie far apart from the others: {count} of {judged}. The {listed} that are farthest "
                "from their neighbours are listed.",
                count=count,
                judged=self.judged,
                listed=len(self),
            )
            return paragraph(found, self._left_out(by_class=False))
        template = "For {count} of {judged} {points}, the neighbours favour another class under “{column}”."
        sentences = [tr(template, count=count, judged=self.judged, column=self.column_title)]
        if count > _MOSTLY_DOUBTED * self.judged:
            sentences.append(tr("That is so many that these vectors hardly part the classes. Don't trust the list."))
        elif count:
            sentences.append(tr("The first are the likeliest mistakes. Later ones may only lie between two classes."))
        if self.lone:
            sentences.append(tr("A class of one can't be judged: {names}.", names=listed(self.lone)))
        return paragraph(*sentences, self._left_out(by_class=True))

    def table(self, places: Array, typed: bool) -> Columns:
        rows = self.rows[places]
        scores = self.scores[places]
        table: Columns = {"row": rows.tolist()}
        if self.labels is None or self.votes is None:
            table["distance"] = scores.tolist()
            table["far_apart"] = (scores > self.bar).tolist()
        else:
            values = class_values(self.classes, typed and self.numeric)
            table["given"] = [values[number] for number in self.labels[places, 0].tolist()]
            table["suggested"] = [values[number] for number in self.labels[places, 1].tolist()]
            table["doubt"] = scores.tolist()
            table["votes_given"] = self.votes[places, 0].tolist()
            table["votes_suggested"] = self.votes[places, 1].tolist()
        return joined_columns(table, self.excerpt.cells_of(rows, typed))

    def chart(self, word: str | None = None) -> Chart:
        measure = tr("Distance from the neighbours") if self.column is None else tr("Doubt")
        return Chart(self.title, tr("Rank"), measure, curve_series(self.curve, self.bar, tr("Outliers")), log_x=True)

    def method(self) -> str:
        if self.column is None:
            rule = tr(
                "Isolation was the mean cosine distance to the ten nearest distinct vectors. A row lay far apart if "
                "that passed the upper quartile by three times the interquartile range."
            )
        else:
            rule = tr(
                "Each row's {count} nearest distinct vectors by cosine voted for their classes, the one at rank r "
                "with weight 1 / (r + 2). A class too small to fill those places was measured against the votes that "
                "it could get. The doubt is the strongest other class's part of the votes for the two.",
                count=VOTERS,
            )
        return paragraph(rule, self.summary())


def outliers(space: Space, column: str | None = None, *, reporter: Reporter | None = None) -> Outliers:
    """List the rows whose class in a `column` their neighbours contradict, or without one the isolated rows."""
    reporter = reporter or Reporter()
    if column is None:
        return _isolated(space, reporter)
    return _doubtful(space, find_classes(space, column), reporter)


def _doubtful(space: Space, classes: Classes, reporter: Reporter) -> Outliers:
    vectors, class_of_vector = labelled_vectors(space, classes, reporter)
    given = classes.of_row[vectors.rows]
    sizes = np.bincount(class_of_vector, minlength=len(classes.names))
    weights = _WEIGHTS[: vectors.neighbours.shape[1]]
    weights = weights / weights.sum()
    suggested = np.empty(len(given), np.int32)
    votes = np.empty((len(given), 2))
    for block in reporter.blocks(Message("Asking the neighbours"), len(given), 4096):
        voters = class_of_vector[vectors.neighbours[vectors.vector_of[block]]]  # (rows, neighbours)
        agrees = voters == given[block, None]
        backing = np.einsum("rij,j->ri", voters[:, :, None] == voters[:, None, :], weights)  # of each voter's class
        backing[agrees] = 0
        suggested[block] = voters[np.arange(len(voters)), backing.argmax(1)]
        votes[block, 0] = agrees @ weights
        votes[block, 1] = backing.max(1)
    # The others of a small class can fill only the first few places.
    fellows = sizes[given] - (class_of_vector[vectors.vector_of] == given)
    within_reach = np.cumsum(weights)[np.clip(fellows, 1, len(weights)) - 1]
    support = votes[:, 0] / within_reach
    doubts = (votes[:, 1] + _SMOOTHING) / (votes[:, 1] + support + 2 * _SMOOTHING)
    is_lone = (fellows == 0) & (sizes[given] > 0)
    doubts[is_lone] = 0
    order = np.argsort(-doubts, kind="stable")
    doubted = order[: np.count_nonzero(doubts > 0.5)]
    return Outliers(
        excerpt=Excerpt.of(space, vectors.rows[doubted]),
        column=classes.column,
        judged=len(vectors.rows),
        rows=vectors.rows[doubted],
        scores=doubts[doubted],
        bar=0.5,
        curve=ranked_curve(doubts[order]),
        classes=classes.names,
        numeric=classes.numeric,
        labels=np.column_stack([given, suggested])[doubted],
        votes=votes[doubted],
        lone=tuple(classes.names[number] for number in np.unique(given[is_lone]).tolist()),
    )


def _isolated(space: Space, reporter: Reporter) -> Outliers:
    vectors = distinct_vectors(space, rows_to_judge(space), _NEIGHBOURS, reporter)
    if len(vectors.first_rows) < 2:
        raise LexiscopeError("All of these vectors are the same, so none lies apart. Check how they were made.")
    distances = 1 - vectors.similarities.mean(1, dtype=np.float64)
    lower, upper = np.quantile(distances, [0.25, 0.75])
    bar = float(upper + 3 * (upper - lower))  # Tukey's outer fence
    scores = distances[vectors.vector_of]
    order = np.argsort(-scores, kind="stable")
    farthest = order[: max(_LEAST_LISTED, np.count_nonzero(scores > bar))]
    return Outliers(
        excerpt=Excerpt.of(space, vectors.rows[farthest]),
        column=None,
        judged=len(vectors.rows),
        rows=vectors.rows[farthest],
        scores=scores[farthest],
        bar=bar,
        curve=ranked_curve(scores[order]),
    )


@dataclass(frozen=True)
class OutlierSettings(Settings):
    column: str | None = column_setting("The column whose labels are checked. Without it, isolated points are listed.")


QUESTION = Question(
    name="outliers",
    summary="List the labels that their neighbours contradict, or the points that lie apart.",
    needs=Needs.SPACE,
    settings=OutlierSettings,
    compute=outliers,
    finding=Outliers,
    top=0,
)
