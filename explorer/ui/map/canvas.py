"""The map on screen: pan, zoom, hover and click, with layouts and views that glide into place."""

import time
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from explorer.base.arrays import Array
from explorer.ui.map.drawing import Camera, MapPainter, Selection
from explorer.ui.map.scene import Scene
from explorer.ui.theme import Theme

_GLIDE = 0.45  # seconds
_MOST_ZOOM = 2000
_STEPS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_ZOOMS = {Qt.Key.Key_Plus: 1.6, Qt.Key.Key_Equal: 1.6, Qt.Key.Key_Minus: 1 / 1.6}


class Glide:
    """How far a movement that started at some moment has come, from 0 to 1."""

    def __init__(self, moving: bool = True) -> None:
        self._started = time.monotonic() - (0 if moving else _GLIDE)

    @property
    def share(self) -> float:
        linear = min(1.0, (time.monotonic() - self._started) / _GLIDE)
        return linear * linear * (3 - 2 * linear)


class MapCanvas(QWidget):
    picked = Signal(object)  # a word's id, or None for a click on nothing
    hovered = Signal(object)
    explored = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName("Map of the words")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 140)
        self._theme = theme
        self.painter: MapPainter | None = None
        self.selection: Selection | None = None
        self._aim: Camera | None = None  # None: whatever fits the whole map
        self._from_camera, self._camera_glide = Camera(0, 0, 1), Glide(False)
        self._from_positions, self._layout_glide = np.empty((0, 2), np.float32), Glide(False)
        self._hovered: int | None = None
        self._pressed: QPointF | None = None
        self._dragged = False
        self._frames = QTimer(self, singleShot=True)
        self._frames.timeout.connect(self.update)
        theme.changed.connect(self._restyle)

    def show_scene(self, scene: Scene | None, moved: bool) -> None:
        if scene and moved and self.painter:
            self._from_positions, self._layout_glide = self.positions(), Glide()
            self._glide_to(self._aim)
            self.painter.show(scene)
        else:
            self.painter = self._painter_for(scene) if scene else None
            self._aim, self.selection, self._hovered = None, None, None
            self._camera_glide = self._layout_glide = Glide(False)
        self.update()

    def _painter_for(self, scene: Scene) -> MapPainter:
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * (1.3 if len(scene.word_map) < 100 else 0.95))
        return MapPainter(scene, font, self._theme.colours)

    def _restyle(self) -> None:
        self.painter = self._painter_for(self.painter.scene) if self.painter else None
        self.update()

    def positions(self) -> Array:
        assert self.painter
        target, share = self.painter.scene.word_map.positions, self._layout_glide.share
        return target if share == 1 else self._from_positions + np.float32(share) * (target - self._from_positions)

    def _fitting(self) -> Camera:
        return Camera.fitting(self.painter.scene.bounds, self.size()) if self.painter else Camera(0, 0, 1)

    def camera(self) -> Camera:
        start, end, share = self._from_camera, self._aim or self._fitting(), self._camera_glide.share
        # The view's height changes evenly, which keeps the point that is zoomed into still.
        first, last = (np.array([each.x, each.y, 1 / each.scale, each.stretch]) for each in (start, end))
        x, y, height, stretch = (first + share * (last - first)).tolist()
        return Camera(x, y, 1 / height, stretch)

    def _glide_to(self, camera: Camera | None) -> None:
        self._from_camera = self.camera()
        self._aim, self._camera_glide = camera, Glide()
        self.update()

    def _jump_to(self, camera: Camera) -> None:
        self._aim, self._camera_glide = camera, Glide(False)
        self.explored.emit()
        self.update()

    def fit(self) -> None:
        self._glide_to(None)

    def fly_to(self, position: Array) -> None:
        x, y = position.tolist()
        aim = self._aim or self._fitting()
        self._glide_to(replace(aim, x=x, y=y, scale=max(aim.scale, 3 * self._fitting().scale)))
        self.explored.emit()

    def shows(self, position: Array) -> bool:
        x, y = (self._aim or self._fitting()).to_screen(position[None], self.size())[0].tolist()
        return bool(10 < x < self.width() - 10 and 20 < y < self.height() - 10)

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """At once around a point of the screen, or smoothly around the middle."""
        camera = self.camera() if around is not None else self._aim or self._fitting()
        whole = self._fitting().scale
        scale = min(_MOST_ZOOM * whole, max(whole / 2, camera.scale * factor))
        if around is None:
            self._glide_to(replace(camera, scale=scale))
            self.explored.emit()
        else:
            offset = around - QPointF(self.width() / 2, self.height() / 2)
            self._jump_to(replace(camera.moved(offset), scale=scale).moved(-offset))

    def pan(self, pixels: QPointF) -> None:
        self._jump_to(self.camera().moved(-pixels))

    def select(self, selection: Selection | None) -> None:
        self.selection = selection
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        started, moving = time.monotonic(), min(self._camera_glide.share, self._layout_glide.share) < 1
        with QPainter(self) as painter:
            if self.painter is None:
                painter.fillRect(self.rect(), QColor(self._theme.colours.surface))
                return
            self.painter.paint(
                painter, self.size(), self.devicePixelRatioF(), self.camera(), self.positions(), self.selection
            )
            if (
                self._hovered is not None
                and self._hovered < len(self.painter.screen)
                and self._hovered not in self.painter.pills
            ):
                painter.setPen(QPen(QColor(self._theme.colours.accent), 8, c=Qt.PenCapStyle.RoundCap))
                painter.drawPoint(QPointF(*self.painter.screen[self._hovered].tolist()))
                self.painter.paint_pill(
                    painter, self.painter.label_box(self._hovered).adjusted(-4, -2, 4, 0), self._hovered, False
                )
        if moving:  # rest for twice as long as the frame took, which leaves the processor to training
            self._frames.start(max(12, min(60, round(2000 * (time.monotonic() - started)))))

    def _hover(self, word: int | None) -> None:
        if word != self._hovered:
            self._hovered = word
            self.setCursor(Qt.CursorShape.ArrowCursor if word is None else Qt.CursorShape.PointingHandCursor)
            self.hovered.emit(word)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.RightButton:
            self._pressed, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            self._hover(self.painter.word_at(event.position()) if self.painter else None)
        elif self._dragged or (event.position() - self._pressed).manhattanLength() > 4:
            self.pan(event.position() - self._pressed)
            self._pressed, self._dragged = event.position(), True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and not self._dragged and self.painter:
            self.explored.emit()
            self.picked.emit(self.painter.word_at(event.position()))
        self._pressed = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(2, event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.pan(QPointF(*_STEPS[key]) * 60)
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key == Qt.Key.Key_Escape:
            self.picked.emit(None)
        else:
            super().keyPressEvent(event)
