"""A step's formula, under the panels, and its picture, beside them."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from explorer.base.messages import tr
from explorer.figures.formulas import FormulaBox, parse_formula
from explorer.figures.step_pictures import picture_image
from explorer.ui.theme import SMALL

_GROWTH = 1.2  # of a formula's type, beside the window's


def draw_formula(painter: QPainter, formula: str, font: QFont, size: float, room: QRectF) -> None:
    """Draw a formula in the middle of the room, in smaller type if it is too large."""
    box = FormulaBox(parse_formula(formula), font, size)
    scale = min(1, room.width() / max(1, box.width), room.height() / (box.ascent + box.descent))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(room.center())
    painter.scale(scale, scale)
    box.draw(painter, QPointF(-box.width / 2, (box.ascent - box.descent) / 2))


def formula_height(formula: str, font: QFont, size: float) -> float:
    box = FormulaBox(parse_formula(formula), font, size)
    return min(box.ascent + box.descent, 4 * size)


class FormulaStrip(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Formula"))
        self.formula = ""
        self.hide()

    def show_formula(self, formula: str) -> None:
        self.formula = formula
        self.setAccessibleDescription(formula)
        self.setFixedHeight(round(formula_height(formula, self.font(), self._type_size())) + SMALL)
        self.setVisible(bool(formula.strip()))
        self.update()

    def _type_size(self) -> float:
        return _GROWTH * QFontInfo(QApplication.font()).pixelSize()  # a hidden widget may lag behind it

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.formula:
            self.show_formula(self.formula)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_formula(painter, self.formula, self.font(), self._type_size(), QRectF(self.rect()))


class PictureView(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Picture"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._picture = b""
        self.image = picture_image(b"")
        self.hide()

    def show_picture(self, picture: bytes) -> None:
        if picture != self._picture:
            self._picture = picture
            self.image = picture_image(picture)
            self.setVisible(not self.image.isNull())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect()
        box.setSize(self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        image = self.image
        widest = round(2 * box.width() * self.devicePixelRatioF())  # beyond which a painter skips thin lines
        if image.width() > widest > 0:
            image = image.scaledToWidth(widest, Qt.TransformationMode.SmoothTransformation)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, image)
