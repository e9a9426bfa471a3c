"""What is being explored: the current run's vectors, the selected word, and which words may be ranked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.runs.run import Run
from explorer.spaces.word_vectors import WordVectors
from explorer.text.names import name_rows
from explorer.text.vocabulary import DEFAULT_MIN_COUNT, MinCount, Vocabulary
from explorer.ui.jobs import Jobs, Lane, Latest, explained
from explorer.ui.state.runs import RunList, Training


class View(QObject):
    vectors_changed = Signal()  # they are None in between those of two runs
    word_changed = Signal()
    vocabulary_changed = Signal()
    ranking_changed = Signal()

    def __init__(self, jobs: Jobs, runs: RunList) -> None:
        super().__init__(jobs)
        self._runs = runs
        self.kind: str | None = None  # of vectors, where the run has it; otherwise its default
        self.vectors: WordVectors | None = None
        self.reason = ""  # why there are no vectors
        self.word: str | None = None
        self.min_count: MinCount = DEFAULT_MIN_COUNT
        self.name_rows: Sequence[int] = ()  # of the finished run in view
        self._only_names = False
        self._shown: Run | Training | None = None
        self._vocabulary: Vocabulary | None = None
        self._request = Latest(jobs, Lane.MAP)
        runs.chosen.connect(self._show_current)
        runs.snapped.connect(self._show_snapshot)
        runs.finished.connect(self._take_over)

    @property
    def run(self) -> Run | None:
        return self._shown if isinstance(self._shown, Run) else None

    def why_no_vectors(self, invitation: str) -> str:
        """What a panel that needs vectors says while there are none. `invitation` is for when there is no run."""
        if self._shown is None:
            return invitation
        if isinstance(self._shown, Training):
            return tr("Its words will appear here once it has begun to learn.")
        return self.reason or tr("Getting the word vectors…")

    def select(self, word: str | None) -> None:
        self.word = word
        self.word_changed.emit()

    @property
    def among(self) -> Sequence[int] | None:
        """The rows that neighbours are limited to, if they are."""
        return self.name_rows if self._only_names and self.name_rows else None

    def rank_by(self, min_count: MinCount) -> None:
        if min_count != self.min_count:
            self.min_count = min_count
            self.ranking_changed.emit()

    def limit_to_names(self, only_names: bool) -> None:
        if only_names != self._only_names:
            self._only_names = only_names
            self.ranking_changed.emit()

    def choose_kind(self, kind: str | None) -> None:
        self.kind = kind
        self._shown = None
        self._show_current()

    def show(self, run: Run, kind: str | None) -> None:
        """With its default vectors, if it lacks that kind."""
        kind = kind if kind in run.vector_kinds else None
        if run is not self._runs.current:
            self.kind = kind
            self._runs.choose(run)
        elif run.vector_kinds and run.vector_kind(kind) != run.vector_kind(self.kind):
            self.choose_kind(kind)

    def _take_over(self, training: Training, run: Run) -> None:
        if training is self._shown:  # its live layout goes on, rather than starting again
            self._shown = run

    def _show_current(self) -> None:
        current, self.reason = self._runs.current, ""
        self._request.cancel()
        if isinstance(current, Run) and self.kind not in current.vector_kinds:
            self.kind = None
        if current is not self._shown:
            self._shown = current
            self.vectors = None
            self.name_rows = ()
            self.vectors_changed.emit()
        if isinstance(current, Run):
            self._request.ask(
                partial(_ready_vectors, current, self.kind), self._set_finished, self._fail, tr("Vectors")
            )
        elif current:
            self.kind = None  # snapshots are of the default kind
            self._show_snapshot()

    def _set_finished(self, found: tuple[WordVectors, Sequence[int]]) -> None:
        vectors, self.name_rows = found
        self._set_vectors(vectors)

    def _set_vectors(self, vectors: WordVectors) -> None:
        self.vectors, before, self._vocabulary = vectors, self._vocabulary, vectors.vocabulary
        if before not in (None, vectors.vocabulary):
            if self.word and vectors.vocabulary.row_of(self.word) is None:  # it belonged to another text
                self.select(None)
            self.vocabulary_changed.emit()
        self.vectors_changed.emit()

    def _show_snapshot(self) -> None:
        if isinstance(self._shown, Training) and (snapshot := self._shown.snapshot) not in (None, self.vectors):
            assert snapshot is not None
            self._set_vectors(snapshot)

    def _fail(self, error: Exception) -> None:
        self.reason = tr("Getting the vectors was stopped.") if isinstance(error, StoppedError) else explained(error)
        self.vectors = None
        self.vectors_changed.emit()


def _ready_vectors(run: Run, kind: str | None, reporter: Reporter) -> tuple[WordVectors, Sequence[int]]:
    """With the rows of the text's names."""
    vectors = run.vectors_of(kind, reporter=reporter).titled
    _ = (
        vectors.unit,
        vectors.members,
        vectors.vocabulary.index,
        run.corpus.fingerprint,
        vectors.vocabulary.row_of("\n"),
    )  # not on the window's thread later
    return vectors, name_rows(run.corpus) if run.corpus.tokens else []
