"""Labels that must all show, although their words lie close together."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from explorer.figures.colours import Colours
from explorer.figures.map.scene import label

_SPOTS = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)


def bold(font: QFont, size: float = 1.0) -> QFont:
    made = QFont(font)
    made.setBold(True)
    if made.pixelSize() > 0:
        made.setPixelSize(round(made.pixelSize() * size))
    else:
        made.setPointSizeF(made.pointSizeF() * size)
    return made


def arrange_label_boxes(
    points: Mapping[str, QPointF],
    font: QFont,
    strong: str | None,
    within: QRectF | None = None,
    sides: Mapping[str, int] | None = None,
    taken: Sequence[QRectF] = (),
    strong_size: float = 1.0,
) -> dict[str, QRectF]:
    """Each takes the nearest free spot around its dot, trying first its own side: -1 for left, 1 for right."""
    label_boxes: dict[str, QRectF] = {}
    for word, point in points.items():
        metrics = QFontMetricsF(bold(font, strong_size) if word == strong else font)
        height = metrics.height() + 2
        width = metrics.horizontalAdvance(label(word)) + max(10, height / 2)
        gap = max(5, height / 4)
        spots = ((sides[word], 0), *_SPOTS) if sides else _SPOTS
        for ring, (across, down) in ((ring, spot) for ring in range(5) for spot in spots):
            box = QRectF(0, 0, width, height)
            box.moveCenter(
                point + QPointF(across * (width / 2 + gap + 1 + ring * height), down * (height * (ring + 0.5) + gap))
            )
            padded = box.adjusted(-1, -1, 1, 1)
            if (within is None or within.contains(box)) and not any(
                map(padded.intersects, [*taken, *label_boxes.values()])
            ):
                label_boxes[word] = box
                break
    return label_boxes


def selection_pills(
    points: Mapping[str, QPointF], font: QFont, view: QRectF, taken: Sequence[QRectF] = (), strong_size: float = 1.0
) -> dict[str, QRectF]:
    """The first point is the selected word's. A neighbour that is out of view is named where its line leaves."""
    selected = next(iter(points), None)
    if selected is None or not view.contains(centre := points[selected]):
        return arrange_label_boxes(points, font, selected, taken=taken, strong_size=strong_size)
    anchors = {}
    for word, point in points.items():
        across = (point - centre).x()
        down = (point - centre).y()
        room_across = centre.x() - view.left() if across < 0 else view.right() - centre.x()
        room_down = centre.y() - view.top() if down < 0 else view.bottom() - centre.y()
        anchors[word] = centre + (point - centre) * min(
            1, room_across / (abs(across) + 1e-9), room_down / (abs(down) + 1e-9)
        )
    return arrange_label_boxes(anchors, font, selected, view, taken=taken, strong_size=strong_size)


def paint_pill(painter: QPainter, box: QRectF, word: str, font: QFont, colours: Colours, strong: bool = False) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.accent if strong else colours.tint))
    painter.drawRoundedRect(box, 5, 5)
    painter.setFont(bold(font) if strong else font)
    painter.setPen(QColor(colours.on_accent if strong else colours.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label(word))
