"""The names of a map's regions, which give way to the labels as the view closes in."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from explorer.figures.colours import Colours, mixed
from explorer.figures.map.camera import Camera
from explorer.figures.map.label_boxes import bold
from explorer.figures.map.scene import Scene, label
from explorer.projection.region_names import Region
from explorer.projection.regions import HUES

_HALO, _HALO_OPACITY = 5.0, 215  # pixels, and out of 255
_RING = [(across, down) for across in range(-2, 3) for down in range(-2, 3) if abs(across) + abs(down) in (1, 3)]
_WIDEST_WORD = 7  # lines' heights
_SHIFTS = (0, 0), (0, -0.6), (0, 0.6), (-1.5, 0), (1.5, 0), (0, -1.2), (0, 1.2)  # in lines


@dataclass(frozen=True)
class _Name:
    region: Region
    lines: tuple[str, ...]
    box: QRectF  # from the region's middle


class RegionNames:
    """The names are arranged for the whole map, and then keep their places, so that none jumps about."""

    def __init__(self, scene: Scene, font: QFont, colours: Colours, as_vectors: bool = False) -> None:
        self._scene = scene
        self._colours = colours
        self._as_vectors = as_vectors
        self._fonts = bold(font, 1.16), font
        self._metrics = [QFontMetricsF(font) for font in self._fonts]
        self._size = QSize()
        self._names = list[_Name]()
        self._halos: dict[tuple[tuple[str, ...], float], QImage] = {}
        self._shown: list[tuple[_Name, QRectF]] = []

    def _box(self, lines: tuple[str, ...]) -> QRectF:
        width = max(metrics.horizontalAdvance(line) for metrics, line in zip(self._metrics, lines, strict=False))
        height = sum(metrics.height() for metrics in self._metrics[: len(lines)]) - 3 * (len(lines) - 1)
        return QRectF(-width / 2 - _HALO, -height / 2 - 1, width + 2 * _HALO, height + 2)

    def _arrange(self, size: QSize) -> None:
        camera = Camera.fitting(self._scene.bounds, size)
        taken = list[QRectF]()
        self._size = QSize(size)
        self._names = []
        line = self._metrics[0].height()
        room = QRectF(0, 0, size.width(), size.height())
        longest = 3 if min(size.height(), size.width() / 1.5) > 19 * line else 2
        for region in self._scene.regions[: max(3, int(size.height() * size.width() / line**2 / 40))]:
            first, *others = map(label, region.labels)
            if max(map(self._metrics[1].horizontalAdvance, (first, *others))) > _WIDEST_WORD * line:
                others = []  # they are items' titles, and a second line of those would bury the map
            middle = camera.point(*region.middle, size)
            wordings = [(first, " · ".join(others[: n - 1])) for n in range(longest, 1, -1) if others] + [(first,)]
            for lines, (across, down) in ((lines, shift) for lines in wordings for shift in _SHIFTS):
                box = self._box(lines).translated(across * line, down * line)
                placed = box.translated(middle)
                if room.contains(placed) and not any(map(placed.adjusted(-4, -2, 4, 2).intersects, taken)):
                    taken.append(placed)
                    self._names.append(_Name(region, lines, box))
                    break

    def place(self, camera: Camera, size: QSize, covered: list[QRectF]) -> list[QRectF]:
        """Give the boxes of the names that `paint` will draw. None lies under those that are `covered`."""
        if size != self._size:
            self._arrange(size)
        self._shown = []
        boxes = list[QRectF]()
        for name in self._names:
            box = name.box.translated(camera.point(*name.region.middle, size))
            if not any(map(box.intersects, covered + boxes)):
                self._shown.append((name, box))
                boxes.append(box)
        return boxes

    def _baselines(self, lines: tuple[str, ...]) -> list[tuple[QPointF, QFont, str]]:
        width = self._box(lines).width()
        top = 1.0
        found = []
        for line, font, metrics in zip(lines, self._fonts, self._metrics, strict=False):
            found.append((QPointF((width - metrics.horizontalAdvance(line)) / 2, top + metrics.ascent()), font, line))
            top += metrics.height() - 3
        return found

    def _halo(self, lines: tuple[str, ...], ratio: float) -> QImage:
        """Stamp the text in a ring around its place. On screen that looks like its outline, and is far quicker."""
        if (lines, ratio) not in self._halos:
            image = QImage((self._box(lines).size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(ratio)
            image.fill(0)
            with QPainter(image) as painter:
                painter.setPen(QColor(self._colours.surface))
                for start, font, line in self._baselines(lines):
                    painter.setFont(font)
                    for across, down in _RING:
                        painter.drawText(start + QPointF(across, down), line)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(image.rect(), QColor(0, 0, 0, _HALO_OPACITY))
            self._halos[lines, ratio] = image
        return self._halos[lines, ratio]

    def _outline(self, painter: QPainter, lines: tuple[str, ...], corner: QPointF) -> None:
        path = QPainterPath()
        colour = QColor(self._colours.surface)
        for start, font, line in self._baselines(lines):
            path.addText(corner + start, font, line)
        colour.setAlpha(_HALO_OPACITY)
        painter.strokePath(path, QPen(colour, _HALO, j=Qt.PenJoinStyle.RoundJoin))

    def paint(self, painter: QPainter, ratio: float, coloured: bool) -> None:
        colours = self._colours
        for name, box in self._shown:
            corner = QPointF(box.topLeft().toPoint())
            if self._as_vectors:
                self._outline(painter, name.lines, corner)
            else:
                painter.drawImage(corner, self._halo(name.lines, ratio))
            hue = colours.categories[name.region.number % HUES]
            painter.setPen(QColor(mixed(hue, colours.text, 0.5) if coloured else colours.text))
            for start, font, line in self._baselines(name.lines):
                painter.setFont(font)
                painter.drawText(corner + start, line)
