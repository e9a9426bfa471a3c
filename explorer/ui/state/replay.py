"""Where the replay of a run's training stands. The map and the loss curve both follow it."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.projection.replay import Replay
from explorer.runs.mapping import make_replay, why_no_replay
from explorer.ui.jobs import Jobs, Lane, Latest
from explorer.ui.state.maps import Maps
from explorer.ui.state.view import View

_FRAMES_A_SECOND = 2.0


class Replayer(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, view: View, maps: Maps) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._view = view
        self._maps = maps
        self._request = Latest(jobs, Lane.MAP)
        self.replay: Replay | None = None
        self.frame = self.epoch = 0.0
        self.positions: Array | None = None  # or None while the replay is closed
        self._stepped_at = 0.0
        self._timer = QTimer(self, interval=25)
        self._timer.timeout.connect(self._step)
        maps.changed.connect(self._forget)

    @property
    def obstacle(self) -> str:
        """The reason why there is nothing to replay, or "" if there is something."""
        run = self._view.run
        scene = self._maps.scene
        if run is None or scene is None or scene.point_map.kept is None:
            return tr("Training can be replayed once it has finished, and has its map.")
        if self._maps.shown is not self._maps.whole:
            return tr("The replay is of the whole map. Go back to that first.")
        return why_no_replay(run, self._view.space_key)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def opened(self) -> bool:
        return self.positions is not None or self._request.busy

    def open(self) -> None:
        run = self._view.run
        scene = self._maps.scene
        if run and scene and not self.obstacle:
            self._maps.note_exploring()
            known = self.replay
            work = lambda reporter: known or make_replay(run, scene.point_map, reporter)  # noqa: E731
            self._request.ask(work, self._start, self._fail, tr("Replay"))
        self.changed.emit()

    def _start(self, replay: Replay) -> None:
        self.replay = replay
        self.seek(0)
        self.play()

    def _fail(self, error: Exception) -> None:
        self.close()
        self._jobs.report(error)

    def close(self) -> None:
        self._request.cancel()
        self._timer.stop()
        self.positions = None
        self.changed.emit()

    def _forget(self) -> None:
        self.replay = None
        self.close()

    def play(self) -> None:
        """Start the replay, or pause it if it is playing."""
        if self.playing:
            self._timer.stop()
        elif self.replay:
            if self.frame >= len(self.replay.epochs) - 1:
                self.frame = 0.0
            self._stepped_at = time.monotonic()
            self._timer.start()
        self.changed.emit()

    def seek(self, frame: float) -> None:
        self._timer.stop()
        self._go(frame)

    def seek_epoch(self, epoch: float) -> None:
        if self.replay:
            self.seek(self.replay.frame_at(epoch))

    def _step(self) -> None:
        before = self._stepped_at
        self._stepped_at = time.monotonic()
        self._go(self.frame + (self._stepped_at - before) * _FRAMES_A_SECOND)

    def _go(self, frame: float) -> None:
        if self.replay:
            self.frame = min(frame, len(self.replay.epochs) - 1)
            if self.frame < frame:
                self._timer.stop()
            self.epoch, self.positions = self.replay.at(self.frame)
            self.changed.emit()
