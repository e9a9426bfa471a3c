"""A pool of light around the selected word, for an audience."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from explorer.figures.colours import Colours

TYPE_SIZE = 1.5  # of the word in the light, against its neighbours


def paint_spotlight(painter: QPainter, centre: QPointF, size: QSize, colours: Colours, veil: bool) -> None:
    """With a `veil`, all that lies outside it fades."""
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
        (1, shade, 0.66 * veil),
    ):
        colour = QColor(name)
        colour.setAlphaF(opacity)
        light.setColorAt(reach, colour)
    painter.fillRect(whole, light)
