"""What every evaluation and comparison gives: a sentence, a table and a chart, described without Qt."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from explorer.base.commands import flags, typed
from explorer.base.errors import LexiscopeError
from explorer.base.html import html_table
from explorer.base.messages import paragraph, tr
from explorer.formats.tables import Cell
from explorer.questions.provenance import Provenance
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus

Style = Literal["line", "points", "ranges", "bars", "level", "words", "cloud"]


class Lead(NamedTuple):
    """The passages that a point of a chart or a row of a table stands for."""

    words: str
    group: int | None = None  # None: all of them
    near: str = ""  # another word that must be close by


@dataclass(frozen=True)
class Series:
    """Bars run across, at the heights `y`, and ranges are points whose intervals do.

    A level is a dashed line to compare with, and a cloud is a faint backdrop. Words are a row of labels that begins
    at the one point.
    """

    name: str  # one without a name stays out of the legend
    x: Sequence[float]
    y: Sequence[float]
    style: Style = "line"
    errors: Sequence[float] = ()  # above and below each point
    labels: Sequence[str] = ()  # of the points, most important first
    colour: int | None = None  # a place among the theme's categories. By default, the series' own
    intervals: Sequence[tuple[float, float]] = ()  # in place of errors, where the two sides differ
    strong: Collection[str] = ()  # the labels to set in bold
    leads: Sequence[Lead] = ()  # for each point, or each of a row of words


@dataclass(frozen=True)
class Chart:
    title: str
    across: str  # with no names for its axes, a chart is a map, and has none
    up: str
    series: Sequence[Series]
    x_names: Mapping[float, str] = field(default_factory=dict)  # in place of the usual ticks
    y_names: Mapping[float, str] = field(default_factory=dict)
    log_x: bool = False
    log_y: bool = False
    whole_x: bool = False  # no ticks between the whole numbers
    y_span: Sequence[float] = ()  # the values that must be in view, if not all of them
    x_span: Sequence[float] = ()  # the ends of the axis, if they aren't to follow the data
    rows: int = 0  # that each need the height of a line of text


@dataclass(frozen=True)
class Report:
    summary: str
    facts: Mapping[str, Any]  # the summary's figures, for programs
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, eq=False, kw_only=True)
class Finding(ABC):
    """A finding holds all that it shows, so it outlives its runs. Its fields are part of the saved format."""

    id: str = field(default_factory=new_id, repr=False)
    provenance: Provenance | None = field(default=None, repr=False)  # format versions 1 and 2 didn't keep it

    @property
    @abstractmethod
    def title(self) -> str:
        """For a list of findings."""

    @abstractmethod
    def report(self, word: str | None = None) -> Report:
        """About one `word`, in the findings that know words. The others ignore it."""

    @abstractmethod
    def chart(self, word: str | None = None) -> Chart:
        """The same as a figure."""

    @abstractmethod
    def method(self) -> str:
        """Some sentences on what was computed."""

    @abstractmethod
    def command(self, provenance: Provenance) -> list[str]:
        """The arguments of the command that repeats it."""

    @property
    def methods(self) -> str:
        """A paragraph for a paper, and then the command that repeats the finding."""
        return self.methods_about(None)

    def methods_about(self, word: str | None) -> str:
        """With the result for one word, which only the findings that know words may be given."""
        method = paragraph(self.method(), self.report(word).summary if word else "")
        if self.provenance is None:
            return paragraph(method, tr("An earlier version made this result, and didn't record its settings."))
        command = typed(["lexiscope", *self.command(self.provenance), *flags({"word": word})])
        return paragraph(*self.provenance.sentences(), method, tr("This command repeats it:")) + "\n\n" + command

    def _repr_html_(self) -> str:
        report = self.report()
        return html_table(f"{self.title}. {report.summary}", report.header, report.rows)


@dataclass(frozen=True, eq=False, kw_only=True)
class TextFinding(Finding):
    """A finding that leads to passages. Its text is saved with it, except in a copy for sharing."""

    corpus: Corpus | None = field(default=None, repr=False)

    def with_its_text(self, heading: str) -> str:
        return f"{heading} · {shown_name(self.provenance.texts[0].name)}" if self.provenance else heading

    def text_or_refuse(self) -> Corpus:
        if self.corpus is None:
            raise LexiscopeError("This result was saved without its text. Open the text, and make the result again.")
        return self.corpus

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.title!r}>"
