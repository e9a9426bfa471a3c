"""A map as a PNG file, drawn as the window draws it. It needs no display."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QImage, QPainter

from explorer.base import desktop
from explorer.base.files import replacing
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.word_map import WordMap
from explorer.text.chinese import HAN_RUN
from explorer.ui.colours import LIGHT
from explorer.ui.map.camera import Camera
from explorer.ui.map.colouring import colour_words
from explorer.ui.map.drawing import MapPainter
from explorer.ui.map.look import make_look
from explorer.ui.map.scene import make_scene
from explorer.vectors.word_vectors import WordVectors

_SIZE = QSize(1400, 1000)
_RATIO = 2.0


def font_warning(text: str, font: QFont) -> Message | None:
    """For Chinese text that would be drawn as boxes."""
    found = HAN_RUN.search(text)
    if found is None or QFontMetrics(font).inFontUcs4(ord("中")):
        return None
    return Message(
        "No font here has Chinese characters. To install one: {advice}", advice=desktop.advice([desktop.CHINESE_FONT])
    )


def save_image(image: QImage, path: Path) -> None:
    with replacing(path) as temporary:
        if not image.save(str(temporary), "PNG"):  # type: ignore[call-overload]
            raise OSError("the picture couldn't be stored")


def write_map_png(word_map: WordMap, vectors: WordVectors, path: Path, reporter: Reporter) -> None:
    if QGuiApplication.instance() is None:
        QGuiApplication(["lexiscope", *(["-platform", "offscreen"] if desktop.LINUX else [])])
    scene, font = make_scene(word_map, vectors), QGuiApplication.font()
    font.setPixelSize(13)
    if warning := font_warning(scene.alphabet, font):
        reporter.post(warning)
    image = QImage(_SIZE * _RATIO, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_RATIO)
    with QPainter(image) as painter:
        MapPainter(make_look(scene, colour_words(word_map, vectors, "region")), font, LIGHT).paint(
            painter, _SIZE, _RATIO, Camera.fitting(scene.bounds, _SIZE), word_map.positions
        )
    save_image(image, path)
