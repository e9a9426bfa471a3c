"""A whole map as a picture or an animation, for a command that has no window."""

import math
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from explorer.base.reporter import Reporter
from explorer.figures.export.animation import write_replay
from explorer.figures.export.map_figure import MapFigure, font_warning
from explorer.figures.export.pictures import ensure_application, write_figure
from explorer.figures.map.style import MapStyle
from explorer.projection.replay import Replay

_USUAL_AREA = 1400 * 1000  # pixels. A larger picture is this one made sharper, and a smaller one has fewer labels


def write_whole_map(
    style: MapStyle, replay: Replay | None, path: Path, sides: tuple[int, int], reporter: Reporter
) -> None:
    """With a `replay`, as a GIF."""
    ensure_application()
    font = QGuiApplication.font()
    font.setPixelSize(16 if len(style.scene) < 100 else 13)
    if warning := font_warning(style.scene.alphabet, font):
        reporter.post(warning)
    figure = MapFigure(style, font.toString())
    scale = max(1.0, math.sqrt(math.prod(sides) / _USUAL_AREA))
    if replay:
        write_replay(figure, replay, path, QSize(*sides), scale, reporter)
    else:
        write_figure(figure, path, QSize(*sides), scale=scale, reporter=reporter)
