"""What is being explored: the current run's vectors, their map, and the selected word."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.reporter import Reporter
from explorer.projection.umap_process import UmapProcess
from explorer.projection.word_map import LiveMap, WordMap, finish_map
from explorer.runs.run import Run
from explorer.text.vocabulary import Vocabulary
from explorer.ui.jobs import Jobs, Latest, explained
from explorer.ui.map.scene import Scene, make_scene
from explorer.ui.state.runs import RunList, Training
from explorer.vectors.word_vectors import WordVectors


class View(QObject):
    vectors_changed = Signal()
    map_changed = Signal(bool)  # True: the same words have moved. False: it is another map, or none
    status_changed = Signal()
    word_changed = Signal()
    vocabulary_changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList) -> None:
        super().__init__(jobs)
        self._runs = runs
        self.umap = UmapProcess(background=True)
        self.kind: str | None = None  # of vectors, where the run has it; otherwise its default
        self.vectors: WordVectors | None = None
        self.reason = ""  # why there are no vectors, or no finished map
        self.scene: Scene | None = None
        self.offered: Scene | None = None  # the finished map, held back because the user is exploring
        self.explored = False
        self.word: str | None = None
        self._shown: Run | Training | None = None
        self._live = LiveMap()
        self._vocabulary: Vocabulary | None = None
        self._mapped: WordVectors | None = None
        self.mapping, self.finishing = Latest(jobs, "map"), Latest(jobs, "umap")
        runs.chosen.connect(self._show_current)
        runs.snapped.connect(self._show_snapshot)
        runs.finished.connect(self._take_over)

    @property
    def run(self) -> Run | None:
        return self._shown if isinstance(self._shown, Run) else None

    def why_no_vectors(self, purpose: str) -> str:
        """What a panel that needs vectors says while there are none."""
        if self._shown is None:
            return f"Choose a model and click Train {purpose}."
        if isinstance(self._shown, Training):
            return "Its words will appear here once it has begun to learn."
        return self.reason or "Getting the word vectors…"

    def note_exploring(self) -> None:
        self.explored = True

    def select(self, word: str | None) -> None:
        self.word = word
        self.word_changed.emit()

    def choose_kind(self, kind: str) -> None:
        self.kind = kind
        self._shown = None
        self._show_current()

    def _take_over(self, training: Training, run: Run) -> None:
        if training is self._shown:  # its live layout goes on, rather than starting again
            self._shown = run

    def _show_current(self) -> None:
        current = self._runs.current
        self.mapping.cancel()
        self.finishing.cancel()
        self.offered, self.reason = None, ""
        if current is not self._shown:
            self._shown, self._live, self.explored, self.vectors, self.scene = (current, LiveMap(), False, None, None)
            self.vectors_changed.emit()
            self.map_changed.emit(False)
        if isinstance(current, Run):
            if self.kind not in current.vector_kinds:
                self.kind = None
            work = partial(_ready_vectors, current, self.kind)
            self.mapping.ask(work, partial(self._show_vectors, current), self._fail, "Vectors")
        elif current:
            self._show_snapshot()
        self.status_changed.emit()

    def _set_vectors(self, vectors: WordVectors) -> None:
        self.vectors, before, self._vocabulary = vectors, self._vocabulary, vectors.vocabulary
        if before not in (None, vectors.vocabulary):
            if self.word and self.word not in vectors:  # it belonged to another text
                self.select(None)
            self.vocabulary_changed.emit()
        self.vectors_changed.emit()

    def _show_snapshot(self) -> None:
        if not isinstance(self._shown, Training) or self._shown.snapshot is None:
            return
        if self._shown.snapshot is not self.vectors:
            self._set_vectors(self._shown.snapshot)
        if not self.mapping.busy and self.vectors is not self._mapped:
            self._mapped = vectors = self._shown.snapshot
            live = self._live
            work = lambda reporter: make_scene(live.follow(vectors, reporter, settle=False), vectors.words)  # noqa: E731
            self.mapping.ask(work, self._show_scene, self._fail)

    def _show_vectors(self, run: Run, vectors: WordVectors) -> None:
        kind, live = run.vector_kind(self.kind), self._live
        self._set_vectors(vectors)
        saved = run.maps.get(kind)

        def done(scene: Scene) -> None:
            run.maps[kind] = scene.word_map
            self._show_scene(scene)
            self.finish()

        work = lambda reporter: make_scene(saved or live.follow(vectors, reporter), vectors.words)  # noqa: E731
        self.mapping.ask(work, done, self._fail, "Map")

    def finish(self) -> None:
        """Have umap-learn make the finished map, if this one isn't."""
        run, vectors, scene = self.run, self.vectors, self.scene
        if run is None or vectors is None or scene is None or scene.word_map.finished:
            return
        kind = run.vector_kind(self.kind)

        def done(finished: Scene) -> None:
            self.offered = finished
            run.maps[kind] = finished.word_map
            if not self.explored:
                self.accept_offer()
            self.status_changed.emit()

        work = partial(_finished_scene, scene.word_map, vectors, self.umap)
        self.reason = ""
        self.finishing.ask(work, done, self._fail, "Map")
        self.status_changed.emit()

    def accept_offer(self) -> None:
        scene, self.offered = self.offered, None
        if scene:
            self._show_scene(scene)

    def retry(self) -> None:
        self._show_current()

    def _show_scene(self, scene: Scene) -> None:
        moved = self.scene is not None and len(self.scene.word_map) == len(scene.word_map)
        self.scene = scene
        self.map_changed.emit(moved)
        self.status_changed.emit()

    def _fail(self, error: Exception) -> None:
        self.reason = "The map was stopped." if isinstance(error, StoppedError) else explained(error)
        if self.vectors is None:
            self.vectors_changed.emit()
        self.status_changed.emit()


def _ready_vectors(run: Run, kind: str | None, reporter: Reporter) -> WordVectors:
    vectors = run.vectors_of(kind, reporter=reporter)
    _ = vectors.unit, vectors.vocabulary.index, run.corpus.fingerprint  # not on the window's thread later
    return vectors


def _finished_scene(live: WordMap, vectors: WordVectors, process: UmapProcess, reporter: Reporter) -> Scene:
    return make_scene(finish_map(live, vectors, process, reporter), vectors.words)
