"""Sentences against runs: a row for each pair, and a cell for each token, coloured by its surprisal."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.base.messages import Message, format_probability, paragraph, tr
from explorer.explanations.chain_rule import ScoredLine
from explorer.runs.sentences import TokenScore
from explorer.ui.theme import Theme
from explorer.ui.widgets.basics import tooltip
from explorer.ui.widgets.tables import Table

LEADING = 2  # columns before the tokens
MOST_TOKENS = 80  # that get a cell; the totals count them all
_MOST_BITS = 16  # of surprisal that the colours tell apart
_SHADE = Qt.ItemDataRole.UserRole  # a token's surprisal from 0 to 1, or NaN if it is unknown
_Index = QModelIndex | QPersistentModelIndex


class _Cell(QStyledItemDelegate):
    """Paints a cell as two lines: a name, and a figure under it."""

    def __init__(self, grid: "ScoreGrid", theme: Theme) -> None:
        super().__init__(grid)
        self._theme = theme

    @property
    def _widest(self) -> int:
        return round(200 * self._theme.zoom)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        widest = max(option.fontMetrics.horizontalAdvance(line) for line in (index.data() or "").split("\n"))
        return QSize(min(widest, self._widest) + round(14 * self._theme.zoom), 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours = self._theme.colours
        box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        shade = index.data(_SHADE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if shade is not None:
            painter.setBrush(QColor(colours.raised) if math.isnan(shade) else _between(colours.surprise, shade))
            if option.state & QStyle.StateFlag.State_Selected:
                painter.setPen(QPen(QColor(colours.accent), 2 * self._theme.weight))
            elif math.isnan(shade):
                painter.setPen(QPen(QColor(colours.danger), self._theme.weight, Qt.PenStyle.DashLine))
            else:
                painter.setPen(Qt.PenStyle.NoPen)
            painter.drawRoundedRect(box, 5, 5)
        metrics = option.fontMetrics
        inner = box.adjusted(2, 2, -2, -2)
        baselines = inner.top() + metrics.ascent(), inner.bottom() - metrics.descent()  # Chinese lines are higher
        painter.setPen(QColor(colours.text))
        for line, baseline, opacity in zip((index.data() or "").split("\n"), baselines, (1, 0.72), strict=False):
            shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, self._widest + 1)
            spare = 0 if shade is None else (inner.width() - metrics.horizontalAdvance(shown)) / 2
            painter.setOpacity(opacity)
            painter.drawText(QPointF(inner.left() + spare, baseline), shown)
        painter.restore()


def _between(stops: Sequence[str], share: float) -> QColor:
    channels = np.array([QColor(stop).toTuple() for stop in stops]).T
    return QColor(*(round(np.interp(share, np.linspace(0, 1, len(stops)), channel)) for channel in channels))


def _bits(token: TokenScore) -> float:
    return math.inf if token.probability == 0 else -math.log2(token.probability)


class ScoreGrid(Table):
    token_chosen = Signal(object, int)  # a Row, and a position in it

    def __init__(self, theme: Theme) -> None:
        super().__init__(Message("The probability of each token"))
        self.rows: list[ScoredLine] = []
        self.columns: list[list[int]] = []  # of each row's tokens
        self.setItemDelegate(_Cell(self, theme))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 8)
        self.setMaximumHeight(100)
        self.itemSelectionChanged.connect(self._chosen)

    def show_rows(self, rows: list[ScoredLine]) -> None:
        self.clearSelection()
        self.rows = rows
        self.columns = _token_columns(rows)
        width = 1 + max((columns[-1] for columns in self.columns), default=0)
        self.fill([[*_leading(row), *[""] * (width - LEADING)] for row in rows])
        for place, row in enumerate(rows):
            for column, token in zip(self.columns[place], row.score.tokens, strict=False):
                cell = self.cell(place, column)
                bits = _bits(token)
                cell.setText(f"{row.shown(token)}\n{format_probability(token.probability)}")
                cell.setData(_SHADE, math.nan if token.unknown else min(1.0, bits / _MOST_BITS))
                said = (
                    tr("Not in the vocabulary.")
                    if token.unknown
                    else tr("{bits} bits of surprisal.", bits=f"{bits:.1f}")
                )
                cell.setToolTip(tooltip(f"{row.shown(token)}\n{said} " + tr("Click to see why.")))
        self.resizeColumnsToContents()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())

    def position_at(self, row: int, column: int) -> int:
        """Find the position among the row's tokens of the one in this column, or -1 if there is none."""
        return self.columns[row].index(column) if column in self.columns[row] else -1

    def choose(self, row: int, position: int) -> None:
        if row < len(self.rows) and position < len(self.columns[row]):
            self.setCurrentCell(row, self.columns[row][position])

    def _chosen(self) -> None:
        for index in self.selectedIndexes():
            self.token_chosen.emit(self.rows[index.row()], self.position_at(index.row(), index.column()))


def _token_columns(rows: Sequence[ScoredLine]) -> list[list[int]]:
    """Give each row's tokens their columns. Under one sentence, tokens that begin at the same character line up."""

    def keys(row: ScoredLine) -> list[tuple[int, bool, int]]:
        """Order tokens by their start, with </s> after a full stop, and number those that share one character."""
        spans = row.score.spans[:MOST_TOKENS]
        return [(start, start == end, spans[:n].count((start, end))) for n, (start, end) in enumerate(spans)]

    by_sentence: dict[str, set[tuple[int, bool, int]]] = {}
    for row in rows:
        by_sentence.setdefault(row.sentence, set()).update(keys(row))
    orders = {sentence: sorted(found) for sentence, found in by_sentence.items()}
    return [[LEADING + orders[row.sentence].index(key) for key in keys(row)] for row in rows]


def _leading(row: ScoredLine) -> tuple[str, str]:
    score = row.score
    rank = f"#{row.rank}  " if row.rank else ""
    name = f"{rank}{row.run.name}\n"
    if score.pseudo_log10 is not None:
        return name + tr("fit from both sides"), f"log₁₀ PL\n{score.pseudo_log10:.2f}"
    if score.perplexity is None or score.log10_probability is None:
        return name + tr("context fit"), ""
    if math.isinf(score.perplexity):
        return name + tr("perplexity {value}", value="∞"), "log₁₀ P\n−∞"
    value = f"{score.perplexity:,.1f}" if score.perplexity < 1e7 else f"{score.perplexity:.1e}"
    return name + tr("perplexity {value}", value=value), f"log₁₀ P\n{score.log10_probability:.2f}"


def remark_on(row: ScoredLine) -> str:
    """Explain what a row's figures don't say themselves."""
    score = row.score
    unknown = ", ".join(dict.fromkeys(token.token for token in score.tokens if token.unknown))
    flagged = tr("Unknown: {words}, so the line isn't ranked.", words=unknown) if unknown else ""
    ranked = tr("#1 marks the line that each run prefers.") if row.rank else ""
    if score.pseudo_log10 is not None:
        template = (
            "Each piece is hidden in turn. The product of their fits is a pseudo-likelihood (PL), not a probability."
        )
        return paragraph(ranked, tr(template))
    if score.log10_probability is None:
        template = (
            "A context fit is a word's probability given those around it. "
            "Multiplying the fits doesn't give the sentence's probability."
        )
        return paragraph(flagged, ranked, tr(template))
    if any(token.is_unlisted for token in score.tokens):
        flagged = paragraph(flagged, tr("An unknown word counts as a ten-millionth of <unk>."))
    return paragraph(flagged, ranked)
