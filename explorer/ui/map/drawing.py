"""Paints one frame of a map: dots, labels that don't overlap, and the selection."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QStaticText

from explorer.base.arrays import Array
from explorer.ui.colours import Colours
from explorer.ui.map.scene import Scene, is_wide, label

_MOST_LABELS = 1500
_MOST_STRETCH = 1.8
_GAP = 3  # pixels between a dot and its label


@dataclass(frozen=True)
class Camera:
    x: float  # the map's point at the middle of the view
    y: float
    scale: float  # pixels for one unit of the map, downwards
    stretch: float = 1.0  # how many more across: a map's axes mean nothing, and labels need the width

    @classmethod
    def fitting(cls, bounds: Array, size: QSize) -> "Camera":
        room = np.array([max(size.width() - 90, 40), max(size.height() - 44, 40)])
        across, down = (room / np.maximum(bounds[1] - bounds[0], 0.2)).tolist()
        x, y = bounds.mean(0).tolist()
        return cls(x, y - 8 / down, min(across, down), min(_MOST_STRETCH, max(1, across / down)))

    def to_screen(self, positions: Array, size: QSize) -> Array:
        screen = np.empty(positions.shape, np.float32)
        for axis, (middle, scale, length) in enumerate(
            ((self.x, self.scale * self.stretch, size.width()), (self.y, self.scale, size.height()))
        ):
            screen[:, axis] = (positions[:, axis] - middle) * scale + length / 2  # numpy is slow on rows of 2
        return screen

    def moved(self, pixels: QPointF) -> "Camera":
        return replace(self, x=self.x + pixels.x() / self.scale / self.stretch, y=self.y + pixels.y() / self.scale)


@dataclass(frozen=True, eq=False)
class Selection:
    """A word and its true neighbours. Any of them may be missing from the map, and is then placed."""

    words: Sequence[int]  # the selected one first
    placed: Array  # (words, 2) positions, for those that aren't mapped


class MapPainter:
    """Remembers the last frame's labels, to keep them steady."""

    def __init__(self, scene: Scene, font: QFont, colours: Colours) -> None:
        self.scene, self._font, self._colours = scene, font, colours
        self._bold = QFont(font)
        self._bold.setBold(True)
        self._metrics = metrics = QFontMetricsF(font)
        self._height = metrics.height()
        wide = next((metrics.horizontalAdvance(c) for c in scene.alphabet if is_wide(c)), 0)
        advances = np.array([wide if is_wide(c) else metrics.horizontalAdvance(c) for c in scene.alphabet], np.float32)
        self._widths = np.add.reduceat(advances[scene.letters], scene.starts) + np.float32(2)
        self._palette = [QColor(name) for name in colours.categories]
        self._texts: dict[int, QStaticText] = {}
        self.labelled = np.empty(0, np.int64)
        self.pills: dict[int, QRectF] = {}  # the labels of the selection
        self.screen = np.empty((0, 2), np.float32)
        self.show(scene)

    def show(self, scene: Scene) -> None:
        """Another layout of the same words."""
        self.scene = scene
        self._steady = False  # the labels are chosen afresh, or they would be an accident of earlier layouts
        self._hues = scene.word_map.regions % len(self._palette)
        self._dot_colours = np.array([colour.rgb() for colour in self._palette], np.uint32)[self._hues]

    def label_box(self, word: int) -> QRectF:
        x, y = self.screen[word].tolist()
        width = float(self._widths[word])
        return QRectF(x - width / 2, y - self._height - _GAP + 1, width, self._height)

    def paint(
        self,
        painter: QPainter,
        size: QSize,
        ratio: float,
        camera: Camera,
        positions: Array,
        selection: Selection | None = None,
    ) -> None:
        from explorer.ui.map import raster

        self.screen = camera.to_screen(positions, size)
        taken = np.zeros((size.height() // raster.CELL + 1, size.width() // raster.CELL + 1), np.uint8)
        points = self._place_selection(selection, camera, size) if selection else {}
        self.pills = self._arrange_pills(points)
        for box in self.pills.values():
            top, left, bottom, right = (
                max(0, int(edge / raster.CELL)) for edge in (box.top(), box.left(), box.bottom() + 6, box.right() + 3)
            )
            taken[top:bottom, left:right] = 1
        widths = self._widths
        if mapped := [word for word in points if word < len(widths)]:
            widths = widths.copy()
            widths[mapped] = np.nan  # they have pills instead
        chosen = np.empty(_MOST_LABELS, np.int64)
        count = raster.choose_labels(
            self.screen,
            widths,
            self._height + _GAP - 1,
            np.sort(self.labelled) if self._steady else self.labelled[:0],
            taken,
            chosen,
        )
        self.labelled, self._steady = chosen[:count], True

        # Dots grow as there is more room for each.
        spacing = camera.scale * math.sqrt(8 * camera.stretch / len(positions))
        radius = min(3.6, max(0.6, 0.62 * math.sqrt(spacing)))
        pixels = np.full(
            (math.ceil(size.height() * ratio), math.ceil(size.width() * ratio)),
            QColor(self._colours.surface).rgb(),
            np.uint32,
        )
        raster.draw_dots(self.screen, self._dot_colours, radius, 0.25 if points else 0.55, taken, ratio, pixels)
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        painter.drawImage(0, 0, image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_labels(painter, radius, dimmed=bool(points))
        if points:
            self._paint_selection(painter, points)

    def _paint_labels(self, painter: QPainter, radius: float, dimmed: bool) -> None:
        painter.setOpacity(0.45 if dimmed else 1)
        places, hues = self.screen[self.labelled], self._hues[self.labelled]
        for hue in np.unique(hues).tolist():
            painter.setPen(QPen(self._palette[hue], 2 * radius + 1.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPointsNp(*np.ascontiguousarray(places[hues == hue].T))
        painter.setFont(self._font)
        painter.setPen(QColor(self._colours.text))
        if len(self._texts) > 10 * _MOST_LABELS:
            self._texts.clear()
        corners = places - np.column_stack(
            [self._widths[self.labelled] / 2 - 1, np.full(len(places), self._height + _GAP - 1)]
        )
        for word, (x, y) in zip(self.labelled.tolist(), corners.round().astype(int).tolist(), strict=True):
            if word not in self._texts:
                self._texts[word] = QStaticText(label(self.scene.words[word]))
                self._texts[word].setTextFormat(Qt.TextFormat.PlainText)
            painter.drawStaticText(x, y, self._texts[word])
        painter.setOpacity(1)

    def _place_selection(self, selection: Selection, camera: Camera, size: QSize) -> dict[int, QPointF]:
        placed = camera.to_screen(selection.placed, size)
        return {
            word: QPointF(*(self.screen[word] if word < len(self.screen) else placed[place]).tolist())
            for place, word in enumerate(selection.words)
        }

    def _arrange_pills(self, points: dict[int, QPointF]) -> dict[int, QRectF]:
        """Neighbours lie close together, so each label takes the nearest free spot around its dot."""
        pills: dict[int, QRectF] = {}
        height = self._height + 2
        for word, point in points.items():
            width = (
                QFontMetricsF(self._font if pills else self._bold).horizontalAdvance(label(self.scene.words[word])) + 10
            )
            spots = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
            for ring, (across, down) in ((ring, spot) for ring in range(4) for spot in spots):
                box = QRectF(0, 0, width, height)
                box.moveCenter(
                    point + QPointF(across * (width / 2 + 6 + ring * height), down * (height / 2 + 5 + ring * height))
                )
                if not any(box.adjusted(-1, -1, 1, 1).intersects(other) for other in pills.values()):
                    pills[word] = box
                    break
        return pills

    def _paint_selection(self, painter: QPainter, points: dict[int, QPointF]) -> None:
        accent, (selected, centre) = QColor(self._colours.accent), next(iter(points.items()))
        line = QColor(accent)
        line.setAlpha(110)
        for word, point in points.items():
            painter.setPen(QPen(line, 1.2))
            painter.drawLine(centre, point)
            if word in self.pills:
                painter.setPen(QPen(line, 1, Qt.PenStyle.DotLine))
                painter.drawLine(point, self.pills[word].center())
            painter.setPen(QPen(accent, 9 if word == selected else 6, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(point)
        for word, box in self.pills.items():
            self.paint_pill(painter, box, word, strong=word == selected)

    def paint_pill(self, painter: QPainter, box: QRectF, word: int, strong: bool) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._colours.accent if strong else self._colours.tint))
        painter.drawRoundedRect(box, 5, 5)
        painter.setFont(self._bold if strong else self._font)
        painter.setPen(QColor(self._colours.on_accent if strong else self._colours.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label(self.scene.words[word]))

    def word_at(self, point: QPointF) -> int | None:
        """The word whose label is under the point, or else the nearest dot within reach."""
        for word, box in self.pills.items():
            if box.contains(point):
                return word
        across, down = (self.screen[self.labelled] - (point.x(), point.y())).T
        hit = (np.abs(across) < self._widths[self.labelled] / 2) & (down > 0) & (down < self._height + _GAP)
        if hit.any():
            return int(self.labelled[hit][0])
        distances = np.abs(self.screen.view(np.complex64)[:, 0] - np.complex64(complex(point.x(), point.y())))
        return int(distances.argmin()) if len(distances) and distances.min() < 9 else None
