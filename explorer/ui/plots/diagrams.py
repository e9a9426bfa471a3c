"""The widgets that hold diagrams, which are scaled to the font and to the room that there is."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.base.messages import tr
from explorer.explanations.chain_rule import Chain, power_of_ten
from explorer.explanations.count_table import MovedMass
from explorer.figures.diagrams.chain import draw_chains, term
from explorer.figures.diagrams.mass import draw_mass
from explorer.figures.diagrams.sketch import BODY, Sketch
from explorer.figures.export.figure import saved
from explorer.ui.theme import Theme

MARGIN = 8
_MOST = QSize(1320, 680)  # a page is never spread over more
_MOST_GROWTH = 1.75  # of the text over the widget's font, where there is room


class Diagram(QWidget):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(accessibleName=name, minimumSize=QSize(200, 120))
        self._theme = theme
        theme.changed.connect(self.update)

    def least_size(self) -> QSize:
        """Give the smallest page that the diagram can be laid out in, in a sketch's units."""
        raise NotImplementedError

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        raise NotImplementedError

    def scale_in(self, size: QSize) -> float:
        wanted = QFontInfo(self.font()).pixelSize() / BODY * _MOST_GROWTH
        least = self.least_size()
        return max(0.01, min(wanted, size.width() / least.width(), size.height() / least.height()))

    def draw(self, painter: QPainter, size: QSize) -> None:
        scale = self.scale_in(size)
        width = size.width() / scale
        height = size.height() / scale
        page = QRectF(0, 0, min(width, _MOST.width()) - 2 * MARGIN, min(height, _MOST.height()) - MARGIN)
        page.moveCenter(QPointF(width / 2, height / 2))
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._draw_page(Sketch(painter, self.font(), self._theme.colours), page)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, self.size())


class ChainDiagram(Diagram):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("The chain rule"))
        self.chains: Sequence[Chain] = ()
        self.remark = ""  # in the place of the equation

    def show_chains(self, chains: Sequence[Chain], remark: str = "") -> None:
        self.chains = chains
        self.remark = remark
        products = (" × ".join(map(term, each.factors)) + f" = {power_of_ten(each.log10)}" for each in chains)
        self.setAccessibleDescription(" ".join([*products, remark]).strip())
        self.update()

    @property
    def blank(self) -> bool:
        return not self.chains

    def least_size(self) -> QSize:
        return QSize(940 if self._theme.presenting else 640, 60 + 100 * max(1, len(self.chains)))

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        draw_chains(sketch, page, self.chains, self.remark)


class MassDiagram(Diagram):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Where the probability moves"))
        self._shown: tuple[MovedMass, Mapping[str, str], str] | None = None

    def show_mass(self, mass: MovedMass, titles: Mapping[str, str], chosen: str) -> None:
        self._shown = (mass, titles, chosen)
        self.update()

    def least_size(self) -> QSize:
        return QSize(900, 340)

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        if self._shown:
            draw_mass(sketch, page, *self._shown)
