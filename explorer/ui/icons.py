"""Material Design Icons, from the font that QtAwesome ships. Importing QtAwesome would add a fifth to the start-up."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

_SIDE = 96  # pixels, which is enough for a button on stage. Qt scales it down
_GLYPH = 84


@cache
def _font() -> tuple[QFont, dict[str, str]]:
    """With each icon's code point."""
    package = find_spec("qtawesome")
    assert package
    folder = Path(str(package.origin)).with_name("fonts")
    number = QFontDatabase.addApplicationFontFromData(next(folder.glob("materialdesignicons6*.ttf")).read_bytes())
    font = QFont(QFontDatabase.applicationFontFamilies(number))
    font.setPixelSize(_GLYPH)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, json.loads(next(folder.glob("materialdesignicons6*.json")).read_bytes())


def _picture(name: str, colour: str) -> QPixmap:
    font, code_points = _font()
    picture = QPixmap(_SIDE, _SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(code_points[name], 16)))
    return picture


@cache
def coloured_icon(name: str, colour: str, when_disabled: str) -> QIcon:
    icon = QIcon(_picture(name, colour))
    icon.addPixmap(_picture(name, when_disabled), QIcon.Mode.Disabled)
    return icon
