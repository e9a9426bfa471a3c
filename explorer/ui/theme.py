"""Applies a set of colours to the whole application: palette, style sheet and icons."""

import json
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QGuiApplication,
    QIcon,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QSplitter, QWidget

from explorer.base.files import cache_folder
from explorer.base.messages import translatable
from explorer.figures.colours import DARK, LIGHT, Colours, Look

MODES = {"system": translatable("Follow the system"), "light": translatable("Light"), "dark": translatable("Dark")}
SMALL, MEDIUM, LARGE = 4, 8, 12  # the spacing scale
_TYPE_PER_LINE = 10  # when presenting: pixels of type for each pixel of an ordinary line's width
_ASIDE = 0.7  # and the type that only the presenter reads, against the audience's

_Role = QPalette.ColorRole
_ROLES = {
    "window": (_Role.Window,),
    "surface": (_Role.Base, _Role.Button, _Role.ToolTipBase),
    "raised": (_Role.AlternateBase,),
    "border": (_Role.Mid,),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.HighlightedText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Accent, _Role.Link),
    "tint": (_Role.Highlight,),
}
_ICON_SIDE = 96  # pixels, which is enough for a button on stage. Qt scales it down
_GLYPH = 84


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def settle_layouts(widget: QWidget) -> None:
    """Update a widget's least size for the present type, or a splitter would round saved sizes up to the old one."""
    for each in (*reversed(widget.findChildren(QWidget)), widget):  # the innermost first
        if layout := each.layout():
            layout.invalidate()
            layout.activate()
        if isinstance(each, QSplitter):
            each.refresh()
        each.updateGeometry()


class Theme(QObject):
    changed = Signal()
    staged = Signal(bool)  # presenting has begun, or ended

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.mode = "system"
        self.colours: Colours = LIGHT
        self.weight = 1.0  # what the width of every drawn line is multiplied by
        self.zoom = 1.0  # the size of type, against the usual
        self._usual_font: QFont | None = None  # kept while presenting
        self._decorated: dict[QAbstractButton | QAction, tuple[str, str]] = {}
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _follow_system(self) -> None:
        self.apply(self.mode)

    @property
    def look(self) -> Look:
        return Look(self.colours, self.weight, self.zoom)

    @property
    def presenting(self) -> bool:
        return self._usual_font is not None

    def present(self, pixels: float | None) -> None:
        """Set type this high and lines to match, or with None go back to the usual ones."""
        usual = self._usual_font or QApplication.font()
        font = QFont(usual)
        usual_pixels = QFontInfo(usual).pixelSize()
        if pixels is None:
            self._usual_font = None
            self.zoom = self.weight = 1.0
        else:
            self._usual_font = usual
            self.zoom = max(1.0, pixels / usual_pixels)
            self.weight = max(1.5, pixels / _TYPE_PER_LINE)
            font.setPointSizeF(QFontInfo(usual).pointSizeF() * self.zoom)
        QApplication.setFont(font)
        self.apply(self.mode)  # under a style sheet, widgets take a new font only when that is set again
        self.staged.emit(self.presenting)

    def hide_on_stage(self, *widgets: QWidget) -> None:
        """Hide settings and tools that an audience needn't see. Nothing else may show or hide them."""
        for widget in widgets:
            self.staged.connect(widget.setHidden)

    def quieten_on_stage(self, *widgets: QWidget) -> None:
        """Give smaller type to controls that the presenter needs and the audience needn't read."""
        for widget in widgets:
            widget.setProperty("aside", True)

    def leave_off_slides(self, *widgets: QWidget) -> None:
        """Mark controls that mean nothing on paper. Buttons and drop-down lists are left off anyway."""
        for widget in widgets:
            widget.setProperty("control", True)

    def undress(self) -> None:
        """Remove the style sheet until the next `apply`. Under one, a widget is restyled whenever it is reparented."""
        application().setStyleSheet("")

    def palette(self) -> QPalette:
        palette = QPalette()
        for name, roles in _ROLES.items():
            for role in roles:
                palette.setColor(role, QColor(getattr(self.colours, name)))
        for role in _ROLES["text"]:
            palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(self.colours.muted))
        return palette

    def apply(self, mode: str) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.mode = mode if mode in MODES else "system"
        self.colours = DARK if mode == "dark" or (self.mode == "system" and system_is_dark) else LIGHT
        values = asdict(self.colours)
        for name, icon, colour in (("arrow", "chevron-down", "muted"), ("tick", "check-bold", "on_accent")):
            # A style sheet takes its pictures from files only.
            values[name] = (cache_folder() / f"{name}-{values[colour][1:]}.png").as_posix()
            self.icon(icon, colour).pixmap(48, 48).save(values[name])
        values |= {"sign": f"{round(16 * self.zoom)}px", "sign_room": f"{round(20 * self.zoom)}px"}
        values["underline"] = f"{round(2 * self.weight)}px"
        QApplication.setPalette(self.palette())
        sheet = Template(files("explorer.ui").joinpath("style.qss").read_text("utf-8")).substitute(values)
        if self.presenting:
            points = QFontInfo(QApplication.font()).pointSizeF() * max(_ASIDE, 1 / self.zoom)
            sheet += f'[aside="true"], [aside="true"] * {{ font-size: {points:.1f}pt; }}'
        self.undress()  # in place of another, Qt would restyle each widget once for every ancestor
        application().setStyleSheet(sheet)
        for target, (name, colour) in self._decorated.items():
            target.setIcon(self.icon(name, colour))
        self.changed.emit()

    def icon(self, name: str, colour: str = "text") -> QIcon:
        return _coloured_icon(name, getattr(self.colours, colour), self.colours.border)

    def decorate(self, target: QAbstractButton | QAction, name: str, colour: str = "text") -> None:
        """Give a button or an action an icon that follows the theme."""
        if self._decorated.get(target) != (name, colour):
            self._decorated[target] = name, colour
            target.setIcon(self.icon(name, colour))


@cache
def _icon_font() -> tuple[QFont, dict[str, str]]:
    """Load QtAwesome's Material Design font and code points. Importing QtAwesome would add a fifth to the start-up."""
    package = find_spec("qtawesome")
    assert package
    folder = Path(str(package.origin)).with_name("fonts")
    number = QFontDatabase.addApplicationFontFromData(next(folder.glob("materialdesignicons6*.ttf")).read_bytes())
    font = QFont(QFontDatabase.applicationFontFamilies(number))
    font.setPixelSize(_GLYPH)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, json.loads(next(folder.glob("materialdesignicons6*.json")).read_bytes())


def _icon_picture(name: str, colour: str) -> QPixmap:
    font, code_points = _icon_font()
    picture = QPixmap(_ICON_SIDE, _ICON_SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(code_points[name], 16)))
    return picture


@cache
def _coloured_icon(name: str, colour: str, when_disabled: str) -> QIcon:
    icon = QIcon(_icon_picture(name, colour))
    icon.addPixmap(_icon_picture(name, when_disabled), QIcon.Mode.Disabled)
    return icon
