"""The selection's labels, which must all show although their points lie close together, and its spotlight."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QRadialGradient

from explorer.figures.colours import Colours
from explorer.figures.map.scene import label

SPOTLIT_SIZE = 1.5  # of the label in the spotlight, against its neighbours'
_SPOTS = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)


def bold(font: QFont, size: float = 1.0) -> QFont:
    made = resized(font, size)
    made.setBold(True)
    return made


def resized(font: QFont, size: float) -> QFont:
    made = QFont(font)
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
    """Give each label the nearest free spot around its dot, trying first its side: -1 for left, 1 for right."""
    label_boxes: dict[str, QRectF] = {}
    for text, point in points.items():
        metrics = QFontMetricsF(bold(font, strong_size) if text == strong else font)
        height = metrics.height() + 2
        width = metrics.horizontalAdvance(label(text)) + max(10, height / 2)
        gap = max(5, height / 4)
        spots = ((sides[text], 0), *_SPOTS) if sides else _SPOTS
        for ring, (across, down) in ((ring, spot) for ring in range(5) for spot in spots):
            box = QRectF(0, 0, width, height)
            box.moveCenter(
                point + QPointF(across * (width / 2 + gap + 1 + ring * height), down * (height * (ring + 0.5) + gap))
            )
            padded = box.adjusted(-1, -1, 1, 1)
            if (within is None or within.contains(box)) and not any(
                map(padded.intersects, [*taken, *label_boxes.values()])
            ):
                label_boxes[text] = box
                break
    return label_boxes


def selection_pills(
    points: Mapping[str, QPointF], font: QFont, view: QRectF, taken: Sequence[QRectF] = (), strong_size: float = 1.0
) -> dict[str, QRectF]:
    """Label the selected point, which is the first, and its neighbours. One out of view goes where its line leaves."""
    selected = next(iter(points), None)
    if selected is None or not view.contains(centre := points[selected]):
        return arrange_label_boxes(points, font, selected, taken=taken, strong_size=strong_size)
    anchors = {}
    for text, point in points.items():
        across = (point - centre).x()
        down = (point - centre).y()
        room_across = centre.x() - view.left() if across < 0 else view.right() - centre.x()
        room_down = centre.y() - view.top() if down < 0 else view.bottom() - centre.y()
        anchors[text] = centre + (point - centre) * min(
            1, room_across / (abs(across) + 1e-9), room_down / (abs(down) + 1e-9)
        )
    return arrange_label_boxes(anchors, font, selected, view, taken=taken, strong_size=strong_size)


def paint_pill(painter: QPainter, box: QRectF, text: str, font: QFont, colours: Colours, strong: bool = False) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.accent if strong else colours.tint))
    painter.drawRoundedRect(box, 5, 5)
    painter.setFont(bold(font) if strong else font)
    painter.setPen(QColor(colours.on_accent if strong else colours.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label(text))


def paint_spotlight(painter: QPainter, centre: QPointF, size: QSize, colours: Colours, veil: bool) -> None:
    """Paint a pool of light around the selected point. With a `veil`, all that lies outside it fades."""
    whole = QRectF(0, 0, size.width(), size.height())
    if not whole.contains(centre):  # the user has gone to look elsewhere
        return
    shade = min(colours.raised, colours.window, key=lambda name: QColor(name).lightness())
    light = QRadialGradient(centre, 0.62 * min(size.width(), size.height()))
    for reach, name, opacity in (
        (0, colours.accent, 0.42),
        (0.16, colours.accent, 0.14),
        (0.55, colours.accent, 0),
        (0.6, shade, 0),
        (1, shade, 0.66 if veil else 0),
    ):
        colour = QColor(name)
        colour.setAlphaF(opacity)
        light.setColorAt(reach, colour)
    painter.fillRect(whole, light)
