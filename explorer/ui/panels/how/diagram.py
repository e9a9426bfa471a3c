"""The widgets that hold the diagrams, and scale them to the font and to the room that there is."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontInfo, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from explorer.analysis.one_hot import Contrast
from explorer.analysis.walkthrough import Walkthrough
from explorer.base.messages import tr
from explorer.models.trace import TraceStep
from explorer.ui.panels.how import attention, counts, networks, one_hot, windows
from explorer.ui.panels.how.frame import STORY_HEIGHT, Summary, draw_footer, draw_header, draw_sentence
from explorer.ui.panels.how.sketch import BODY, Sketch
from explorer.ui.theme import Theme

# In the sketch's units. A page is never laid out in less than the first, nor spread over more than the second.
_LEAST, _MOST = QSize(940, 480), QSize(1320, 680)
_MARGIN = 8
_MOST_GROWTH = 1.75  # of the text over the widget's font, where there is room


class _Drawing(NamedTuple):
    draw: Callable[[Sketch, QRectF, Walkthrough, Any], None]
    summarise: Callable[[Walkthrough, Any], Summary]
    has_vectors: bool = True  # and so needs a key to their colours


# By the name that a model's entry in the registry gives.
_DRAWINGS = {
    "counts": _Drawing(counts.draw_counting, counts.summarise_counting, has_vectors=False),
    "feed-forward": _Drawing(networks.draw_feed_forward, networks.summarise_feed_forward),
    "recurrent": _Drawing(networks.draw_recurrence, networks.summarise_recurrence),
    "attention": _Drawing(attention.draw_attention, attention.summarise_attention, has_vectors=False),
    "window": _Drawing(windows.draw_window, windows.summarise_window),
}


class Diagram(QWidget):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._theme = theme
        self.setAccessibleName(name)
        self.setMinimumSize(200, 120)
        theme.changed.connect(self.update)

    @property
    def _spared(self) -> int:
        """On stage the presenter tells the story, and the diagram grows into its room."""
        return STORY_HEIGHT * self._theme.presenting

    def _told(self, summary: Summary) -> Summary:
        return summary._replace(story="") if self._spared else summary

    def scale_in(self, size: QSize) -> float:
        wanted = QFontInfo(self.font()).pixelSize() / BODY * _MOST_GROWTH
        return max(0.01, min(wanted, size.width() / _LEAST.width(), size.height() / (_LEAST.height() - self._spared)))

    def draw(self, painter: QPainter, size: QSize) -> None:
        scale = self.scale_in(size)
        width, height = size.width() / scale, size.height() / scale
        page = QRectF(0, 0, min(width, _MOST.width()) - 2 * _MARGIN, min(height, _MOST.height()) - _MARGIN)
        page.moveCenter(QPointF(width / 2, height / 2))
        painter.save()
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._draw_page(Sketch(painter, self.font(), self._theme.colours), page)
        finally:
            painter.restore()

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, self.size())


class ModelDiagram(Diagram):
    picked = Signal(int)  # the place of a word in the sentence

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("How the model works"))
        self.walk: Walkthrough | None = None
        self.step: TraceStep | None = None
        self.word_boxes: dict[int, QRectF] = {}  # on the screen
        self._drawn_words: dict[int, QRectF] = {}  # in the latest drawing, which may have been for a file
        self.setMouseTracking(True)

    def show_step(self, walk: Walkthrough | None, number: int = 0) -> None:
        self.walk, self.step = walk, walk.steps[number] if walk else None
        summary = _DRAWINGS[walk.diagram].summarise(walk, self.step) if walk else ()
        self.setAccessibleDescription(" ".join(summary))
        self.update()

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        walk, step = self.walk, self.step
        if walk is None or step is None:
            return
        draw_header(sketch, page, walk.title, walk.details, step.equations)
        air = (page.height() - _LEAST.height() + self._spared + _MARGIN) / 12
        sentence = QRectF(page.left(), page.top() + 60 + air, page.width(), 56)
        self._drawn_words = draw_sentence(sketch, sentence, walk, step)
        body = QRectF(
            QPointF(page.left(), sentence.bottom() + 4 + air), page.bottomRight() - QPointF(0, 76 - self._spared + air)
        )
        drawing = _DRAWINGS[walk.diagram]
        drawing.draw(sketch, body, walk, step)
        draw_footer(sketch, page, self._told(drawing.summarise(walk, step)), key=drawing.has_vectors)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._drawn_words, scale = {}, self.scale_in(self.size())
        super().paintEvent(event)
        self.word_boxes = {
            at: QRectF(box.topLeft() * scale, box.size() * scale) for at, box in self._drawn_words.items()
        }

    def _place_at(self, event: QMouseEvent) -> int | None:
        return next((place for place, box in self.word_boxes.items() if box.contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_word = self._place_at(event) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if on_word else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (place := self._place_at(event)) is not None:
            self.picked.emit(place)


class OneHotDiagram(Diagram):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("One-hot and dense vectors"))
        self.contrast: Contrast | None = None
        self._source = ""

    def show_contrast(self, contrast: Contrast | None, source: str = "") -> None:
        self.contrast, self._source = contrast, source
        self.setAccessibleDescription(" ".join(one_hot.summarise_contrast(contrast)) if contrast else "")
        self.update()

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        if self.contrast:
            draw_header(sketch, page, tr("One-hot and dense"), self._source, [one_hot.EQUATION])
            one_hot.draw_contrast(sketch, page.adjusted(0, 58, 0, self._spared - 78), self.contrast)
            draw_footer(sketch, page, self._told(one_hot.summarise_contrast(self.contrast)), key=True)
