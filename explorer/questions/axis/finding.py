"""Some words' positions between two poles, in the whole text or in each group of documents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import paragraph, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, setting
from explorer.formats.tables import Cell
from explorer.questions.axis.positions import FOLDS, WIDENING, Axis, by_group, margins
from explorer.questions.finding import Chart, Lead, Report, Series
from explorer.questions.group_charts import values_by_group
from explorer.questions.groups import Grouping, GroupSettings, Into, column_setting, group_documents, shown_group
from explorer.questions.leads import Leading
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question, vectors_setting
from explorer.questions.shareable import Shareable
from explorer.runs.run import Run
from explorer.spaces.arithmetic import quoted
from explorer.spaces.word_lists import few_words, split_words

_MOST_DRAWN = 40  # words, without groups


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Positions(Leading):
    start: str
    end: str
    words: tuple[str, ...]
    grouping: Grouping = field()
    counts: Array  # (words, groups)
    positions: Array  # (words, groups, 3): with the two ends of the interval
    vectors: str = ""  # their kind, if it was chosen

    def __post_init__(self) -> None:
        shape = len(self.words), len(self.grouping.groups)
        if not self.words or (self.counts.shape, self.positions.shape) != (shape, (*shape, 3)):
            raise ValueError("the positions don't fit the words")

    @property
    def title(self) -> str:
        words = ", ".join([*self.words[:8], "…"] if len(self.words) > 8 else self.words)
        return tr("{words}: from {start} (−) to {end} (+)", words=words, start=self.start, end=self.end)

    @property
    def summary(self) -> str:
        said = [self._about(word, of_word[:, 0]) for word, of_word in zip(self.words, self.positions, strict=True)]
        bars = tr("The bars are 95% intervals. Where they overlap widely, the difference may be chance.")
        return paragraph(*(said if self.grouping.column else []), bars)

    def _about(self, word: str, positions: Array) -> str:
        if np.isnan(positions).all():
            return tr("“{word}” doesn't occur in these documents.", word=word)
        first, last = (shown_group(self.grouping.names[find(positions)]) for find in (np.nanargmin, np.nanargmax))
        template = "“{word}” is nearest to {start} in {first}, and nearest to {end} in {last}."
        return tr(template, word=word, start=self.start, end=self.end, first=first, last=last)

    def report(self, word: str | None = None) -> Report:
        rows: list[list[Cell]] = []
        for row, group in np.ndindex(self.counts.shape):
            count = int(self.counts[row, group])
            position = self.positions[row, group].tolist()
            rows.append([self.words[row], self.grouping.names[group], count, *position])
        return Report(self.summary, self.grouping.facts(), ("word", "group", "count", "position", "low", "high"), rows)

    def chart(self, word: str | None = None) -> Chart:
        measure = tr("Cosine")
        if self.grouping.column:
            return values_by_group(self.grouping.titled(self.title), measure, self.words, self.grouping, self.positions)
        order = np.argsort(self.positions[:_MOST_DRAWN, 0, 0])
        words = [self.words[place] for place in order]
        x, low, high = self.positions[order, 0].T.tolist()
        names = dict(enumerate(words, 0))
        intervals = list(zip(low, high, strict=True))
        leads = [Lead(word) for word in words]
        points = Series("", x, list(names), "ranges", intervals=intervals, leads=leads)
        return Chart(
            self.title, measure, "", [points], y_names={float(y): w for y, w in names.items()}, rows=len(words)
        )

    def method(self) -> str:
        position = tr(
            "A word's position is the cosine of its vector with the direction from “{start}” to “{end}”. A vector was "
            "taken to be a linear function of the word's mean context (Khodak et al. 2018).",
            start=self.start,
            end=self.end,
        )
        if not self.grouping.column:
            template = (
                "The approximate 95% intervals are from a jackknife over {folds} parts of the text, widened {times} "
                "times to match the variation that was measured between trainings on separate halves of other texts."
            )
            return position + " " + tr(template, folds=FOLDS, times=WIDENING)
        grouped = tr(
            "That gives its position in each group, from its contexts there. The 95% intervals allow for the "
            "variation between documents, with the axis held fixed."
        )
        return paragraph(self.grouping.method(), position, grouped)

    def shared_fields(self, allowed: Shareable) -> dict[str, Any] | None:
        poles = re.findall(r'[^\s,，+"]+', f"{self.start} {self.end}")
        places = allowed.places(self.words)
        if not places or not allowed.may_go(*poles):
            return None
        return self.fields("start", "end", "vectors") | {
            "words": tuple(self.words[place] for place in places),
            "grouping": allowed.grouping(self.grouping),
            "counts": self.counts[places],
            "positions": self.positions[places],
        }


def axis(
    run: Run,
    start: str | Sequence[str],
    end: str | Sequence[str],
    words: str | Sequence[str],
    column: str | None = None,
    groups: Sequence[str] = (),
    *,
    into: Into = None,
    where: str | None = None,
    vectors: str | None = None,
    reporter: Reporter | None = None,
) -> Positions:
    """Place words between two poles, each a word or several. With a `column`, place them in each group."""
    reporter = reporter or Reporter()
    corpus = run.corpus
    if where and not column:
        raise LexiscopeError("A filter needs groups here, as the vectors are of the whole text. Give a column too.")
    grouping = group_documents(corpus, column, groups, into, where)
    space = run.vectors_of(vectors, reporter=reporter)
    start, end = (pole if isinstance(pole, str) else ", ".join(map(quoted, pole)) for pole in (start, end))
    listed = split_words(words) if isinstance(words, str) else words
    rows = np.array([space.find(word) for word in (few_words(listed) if column or not listed else listed)])
    direction = Axis(space, start, end)
    if column:
        found = [by_group(corpus, space, direction, row, grouping, reporter) for row in rows.tolist()]
        counts = np.array([each for each, _ in found])
        positions = np.array([each for _, each in found])
    else:
        counts = space.vocabulary.whole_counts[rows, None]
        widths = margins(corpus, space, [direction], rows, reporter)
        positions = (direction.positions(rows)[:, None] + widths * (0, -1, 1))[:, None]
    return Positions(
        provenance=Provenance.of_runs([run]),
        corpus=corpus,
        start=start,
        end=end,
        words=tuple(space.label(row) for row in rows),
        grouping=grouping,
        counts=counts,
        positions=positions,
        vectors=vectors or "",
    )


@dataclass(frozen=True)
class AxisSettings(GroupSettings):
    words: tuple[str, ...] = setting((), "Words", "The words to place.", argument=Argument(positional=True))
    vectors: str | None = vectors_setting()
    start: str = setting(
        "", "From", "A pole, with commas between its words.", argument=Argument("from", "WORDS", required=True)
    )
    end: str = setting(
        "", "To", "A pole, with commas between its words.", argument=Argument("to", "WORDS", required=True)
    )
    column: str | None = column_setting(required=False)


QUESTION = Question(
    name="axis",
    summary="Where words lie between two poles, in all or by group.",
    needs=Needs.RUN,
    settings=AxisSettings,
    compute=axis,
    finding=Positions,
)
