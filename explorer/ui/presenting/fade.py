"""A picture of the last view, which stays while the next one is worked out and then dissolves into it."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from explorer.ui.jobs import Jobs

_LONGEST_WAIT, _DISSOLVING = 0.5, 0.25  # seconds


class Fade(QWidget):
    def __init__(self, covered: QWidget, jobs: Jobs) -> None:
        super().__init__(covered)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._covered = covered
        self._jobs = jobs
        self._picture = QPixmap()
        self._covered_at = self._waited_until = 0.0
        self._opacity = 1.0
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._advance)
        self.hide()

    def cover(self) -> None:
        self._picture = self._covered.grab()
        self._opacity = 1.0
        self._covered_at = self._waited_until = time.monotonic()
        self.setGeometry(self._covered.rect())
        self.raise_()
        self.show()
        self._timer.start()

    def _advance(self) -> None:
        now = time.monotonic()
        answering = any(job.asked_at >= self._covered_at for job in self._jobs.running)
        if answering and self._opacity == 1 and now - self._covered_at < _LONGEST_WAIT:
            self._waited_until = now
            return
        self._opacity = 1 - (now - self._waited_until) / _DISSOLVING
        self.update()
        if self._opacity <= 0:
            self.lift()

    def lift(self) -> None:
        self._timer.stop()
        self._picture = QPixmap()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity)
            painter.drawPixmap(0, 0, self._picture)
