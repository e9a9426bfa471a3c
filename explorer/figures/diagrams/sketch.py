"""The marks that the diagrams are made of. Lengths are in units in which ordinary text is `BODY` high."""

import math
import re
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from explorer.base.arrays import Array
from explorer.figures.colours import Colours, mixed

SMALL, BODY, LARGE = 12, 14, 18
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
Role = Literal["plain", "given", "target", "noise", "idle"]

_SHADES = 16  # on each side of zero
_MOST_CELLS = 400
_SERIFS = ["Cambria", "STIX Two Text", "Times New Roman", "Liberation Serif", "DejaVu Serif"]
_DROPS = {"_{": 0.22, "^{": -0.4}  # below the line, in sizes of type
_RUN = re.compile(r"softmax|mask|tanh|loss|max|min|exp|cos|ln|[A-Za-zα-ω]|[^A-Za-zα-ω]+")


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")


def limit_of(values: Array) -> float:
    """Find the magnitude that gets the full colour, so that a few outliers don't make the rest pale."""
    return float(np.quantile(np.abs(values), 0.96)) or 1.0


class Sketch:
    def __init__(self, painter: QPainter, font: QFont, colours: Colours) -> None:
        self.painter, self.colours, self._font = painter, colours, font
        self.target = colours.categories[2]  # the word to be predicted, wherever it appears
        self._shades = [
            QColor(mixed(colours.raised, colours.accent if n > 0 else colours.contrast, abs(n) / _SHADES))
            for n in range(-_SHADES, _SHADES + 1)
        ]

    def _sized(self, size: float, bold: bool = False) -> QFont:
        font = QFont(self._font)
        font.setPixelSize(round(size))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that widths scale evenly
        return font

    def width(self, text: str, size: float = BODY, bold: bool = False) -> float:
        return QFontMetricsF(self._sized(size, bold)).horizontalAdvance(text)

    def text(
        self,
        box: QRectF,
        text: str,
        align: Qt.AlignmentFlag = LEFT,
        size: float = BODY,
        colour: str = "",
        bold: bool = False,
    ) -> None:
        """Write one line. It is made a little smaller to fit, and only then shortened."""
        smallest = max(9, size - 3)
        while size > smallest and self.width(text, size, bold) > box.width():
            size -= 1
        metrics = QFontMetricsF(font := self._sized(size, bold))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
        spare = (box.width() - metrics.horizontalAdvance(text)) * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour or self.colours.text))
        self.painter.drawText(QPointF(box.left() + spare, box.center().y() + 0.35 * size), text)

    def caption(self, box: QRectF, text: str, align: Qt.AlignmentFlag = LEFT) -> None:
        self.text(box, text, align, SMALL, self.colours.muted)

    def paragraph(self, box: QRectF, text: str, size: float = BODY, colour: str = "") -> None:
        flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
        while size > 9 and QFontMetricsF(self._sized(size)).boundingRect(box, flags, text).height() > box.height():
            size -= 1
        self.painter.setFont(self._sized(size))
        self.painter.setPen(QColor(colour or self.colours.text))
        self.painter.drawText(box, flags, text)

    def formula(self, box: QRectF, text: str, align: Qt.AlignmentFlag = LEFT, size: float = LARGE) -> None:
        """Write a formula, with letters in italics, _{…} lowered and ^{…} raised. It isn't for a user's text."""
        runs = []
        for part in re.split(r"([_^]\{.*?\})", text):
            drop = size * _DROPS.get(part[:2], 0)
            for run in _RUN.findall(part[2:-1] if drop else part):
                font = self._sized(0.7 * size if drop else size)
                font.setFamilies(_SERIFS)
                font.setItalic(len(run) == 1 and run.isalpha() and run not in "ΣΠ")
                runs.append((run, font, QFontMetricsF(font).horizontalAdvance(run), drop))
        whole = sum(advance for _, _, advance, _ in runs)
        if whole > box.width() and size > 9:
            self.formula(box, text, align, size - 1)
            return
        x = box.left() + (box.width() - whole) * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
        self.painter.setPen(QColor(self.colours.text))
        for run, font, advance, drop in runs:
            self.painter.setFont(font)
            self.painter.drawText(QPointF(x, box.center().y() + 0.3 * size + drop), run)
            x += advance

    def box(self, box: QRectF, fill: str = "", edge: str = "", radius: float = 6) -> None:
        self.painter.setPen(QPen(QColor(edge), 1.2) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(box, radius, radius)

    def word(self, box: QRectF, text: str, role: Role = "plain", size: float = BODY) -> None:
        colours = self.colours
        fill, edge, ink = {
            "plain": (colours.raised, "", colours.text),
            "given": (colours.tint, colours.accent, colours.text),
            "target": (self.target, self.target, colours.on_accent),
            "noise": (colours.surface, colours.faint, colours.text),
            "idle": ("", colours.border, colours.muted),
        }[role]
        self.box(box, fill, edge, min(6, box.height() / 3))
        self.text(box.adjusted(4, 0, -4, 0), text, CENTRE, min(size, box.height() - 3), ink, role == "target")

    def line(self, *points: QPointF, colour: str = "", width: float = 1.3) -> None:
        ink = QColor(colour or self.colours.faint)
        self.painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        self.painter.drawPolyline(list(points))

    def shape(self, *points: QPointF, colour: str) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawPolygon(QPolygonF(list(points)))

    def arrow(self, *points: QPointF, colour: str = "", width: float = 1.3) -> None:
        tip = points[-1]
        way = points[-1] - points[-2]
        along = way * ((4.5 + 1.5 * width) / (math.hypot(way.x(), way.y()) or 1))
        across = QPointF(-along.y(), along.x()) / 2
        self.line(*points[:-1], tip - along, colour=colour, width=width)
        self.shape(tip, tip - along + across, tip - along - across, colour=colour or self.colours.faint)

    def bar(self, box: QRectF, share: float, colour: str) -> None:
        track = QRectF(box.left(), box.center().y() - 4, box.width(), 8)
        self.box(track, self.colours.raised, radius=3)
        if share > 0:
            track.setWidth(max(2, min(1, share) * box.width()))
            self.box(track, colour, radius=3)

    def strip(self, box: QRectF, values: Array, limit: float, upright: bool = False) -> None:
        """Draw a vector as a row or a column of colours, with as many of its values as can be told apart."""
        shown = values[: min(_MOST_CELLS, int((box.height() if upright else box.width()) / 1.2))]
        self._cells(box, shown, 1 if upright else len(shown), limit)

    def grid(self, box: QRectF, values: Array, limit: float) -> None:
        """Draw a vector folded into rows."""
        shown = values[:_MOST_CELLS]
        ideal = math.sqrt(len(shown) * box.width() / box.height())
        near = range(max(1, math.floor(ideal * 0.7)), math.ceil(ideal * 1.4) + 1)
        self._cells(box, shown, min(near, key=lambda n: (-len(shown) % n, abs(n - ideal))), limit)

    def _cells(self, box: QRectF, values: Array, columns: int, limit: float) -> None:
        wide = box.width() / columns
        high = box.height() / math.ceil(len(values) / columns)
        gap = 1 if min(wide, high) > 6 else 0
        shades = np.rint(np.clip(np.nan_to_num(values) / limit, -1, 1) * _SHADES).astype(int) + _SHADES
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or seams show between the cells
        for number, shade in enumerate(shades.tolist()):
            row, column = divmod(number, columns)
            cell = QRectF(box.left() + column * wide, box.top() + row * high, wide - gap, high - gap)
            self.painter.fillRect(cell, self._shades[shade])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def key(self, box: QRectF) -> None:
        """Draw the key to the colours of a vector."""
        self.caption(QRectF(box.left(), box.top(), 12, box.height()), "−")
        self.strip(QRectF(box.left() + 14, box.center().y() - 4, box.width() - 28, 8), np.linspace(-1, 1, 17), 1)
        self.caption(QRectF(box.right() - 12, box.top(), 12, box.height()), "+", RIGHT)
