"""What every evaluation and comparison gives: a sentence, a table and a chart, described without Qt."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from explorer.base.html import html_table
from explorer.formats.tables import Cell

Style = Literal["line", "points", "bars", "level", "arrows", "cloud"]


@dataclass(frozen=True)
class Series:
    """Bars run across, at the heights `y`. A level is a dashed line to compare with. A cloud is a faint backdrop."""

    name: str  # one without a name stays out of the legend
    x: Sequence[float]
    y: Sequence[float]
    style: Style = "line"
    errors: Sequence[float] = ()  # above and below each point
    labels: Sequence[str] = ()  # of the points, most important first
    colour: int | None = None  # a place among the theme's categories. By default, the series' own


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


@dataclass(frozen=True)
class Report:
    summary: str
    facts: Mapping[str, Any]  # the summary's figures, for programs
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Finding(ABC):
    """A finding holds all that it shows, so it outlives its runs. Its fields are part of the saved format."""

    id: str = field(default_factory=lambda: secrets.token_hex(8), repr=False)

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

    def _repr_html_(self) -> str:
        report = self.report()
        return html_table(f"{self.title}. {report.summary}", report.header, report.rows)
