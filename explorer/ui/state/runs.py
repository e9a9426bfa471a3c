"""The list of runs: finished ones, and those that are training or waiting to."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import LexiscopeError
from explorer.base.messages import labelled
from explorer.base.reporter import Event, Reporter
from explorer.base.settings import describe
from explorer.models.pretrained.gallery import full_name, label_of
from explorer.models.registry import DEFAULT_PRESET, MIXTURE, MODELS, PRETRAINED, READY_MADE, ModelEntry
from explorer.runs.adopting import pretrained, ready_made_name, run_to_join
from explorer.runs.mixing import mix
from explorer.runs.naming import telling_name
from explorer.runs.run import Run, unused_name
from explorer.runs.tracking import TrackedScore
from explorer.runs.training import Keeper, Record, Watcher, fit_run, has_counts_for, train, train_more
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus
from explorer.ui.jobs import Job, Jobs, Lane, explained
from explorer.ui.state.text import when_read

_UNDOABLE = 10  # deletions. Each holds on to its runs' memory


@dataclass(eq=False)
class Training:
    """A run that isn't finished. The list holds it in that run's place."""

    name: str
    entry: ModelEntry
    record: Record
    job: Job = field(init=False)
    snapshot: WordVectors | None = None
    checkpoint: Run | None = None
    named: bool = False  # by the user. Otherwise its run is named by what sets it apart

    def name_checkpoint(self) -> None:
        if self.checkpoint:
            self.checkpoint.name = self.name if self.named else f"{self.name} (checkpoint)"


class RunList(QObject):
    listed = Signal()  # runs came, went or were renamed
    remapped = Signal()  # a run has a new map
    tags_changed = Signal()  # of any run
    labels_changed = Signal()  # imported points are labelled by another column
    chosen = Signal()  # `current` is another
    plotted = Signal()  # the current training has a new point or note
    snapped = Signal()  # or a new snapshot
    checkpointed = Signal()  # a training has a new checkpoint
    finished = Signal(object, object)  # a Training, and the Run that is about to take its place
    failed = Signal(str)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self.items: list[Run | Training] = []
        self.current: Run | Training | None = None
        self.deleted: list[list[tuple[int, Run]]] = []  # each deletion that can be undone, with the runs' places
        self.score: TrackedScore | None = None  # what the next runs follow as they train
        self.gone: set[str] = set()  # the ids of all the runs that were ever deleted

    @property
    def runs(self) -> list[Run]:
        return [item for item in self.items if isinstance(item, Run)]

    @property
    def trainings(self) -> list[Training]:
        return [item for item in self.items if isinstance(item, Training)]

    def choose(self, item: Run | Training | None) -> None:
        if item is not self.current:
            self.current = item
            self.chosen.emit()

    def train(self, coming: "Future[Corpus]", entry: ModelEntry, preset: str, changes: dict[str, Any]) -> None:
        """Queue a run. The text may still be loading."""
        score = self.score
        earlier = self.runs

        def work(reporter: Reporter, watch: Watcher, keep: Keeper) -> Run:
            corpus = when_read(coming, reporter)
            options = entry.choose_settings(preset, corpus, changes)
            for run in reversed(earlier):
                if has_counts_for(run, corpus, entry, options):
                    return fit_run(corpus, entry, options, changes, run, reporter, watch, track=score)
            return train(
                corpus, entry.name, preset=preset, reporter=reporter, watch=watch, track=score, _keep=keep, **changes
            )

        self._queue(entry, Record(), work)

    def train_like(self, run: Run, coming: "Future[Corpus]") -> None:
        """Queue a run with this one's settings on another text. A mixture has no settings, and is passed over."""
        if run.model in MODELS:
            settings = run.settings
            given = {each.name: settings[each.name] for each in describe(run.entry.settings) if each.applies(settings)}
            self.train(coming, run.entry, DEFAULT_PRESET, given)

    def train_more(self, parent: Run, changes: dict[str, Any]) -> None:
        score = self.score

        def work(reporter: Reporter, watch: Watcher, keep: Keeper) -> Run:
            return train_more(parent, reporter=reporter, watch=watch, track=score, _keep=keep, **changes)

        self._queue(parent.entry, Record.after(parent), work)

    def mix(self, runs: Sequence[Run]) -> None:
        self._queue(MIXTURE, Record(), lambda reporter, watch, keep: mix(runs, reporter=reporter))

    def add_pretrained(self, coming: "Future[Corpus]", name: str) -> None:
        earlier = self.runs

        def work(reporter: Reporter, watch: Watcher, keep: Keeper) -> Run:
            corpus = when_read(coming, reporter)
            return pretrained(name, corpus, join=run_to_join(earlier, corpus), reporter=reporter)

        self._queue(PRETRAINED, Record(), work, label_of(full_name(name)))

    def add_ready_made(self, name: str) -> None:
        """Queue a model's ready-made vectors, unless they are on their way already."""
        if all(training.entry is not READY_MADE for training in self.trainings):
            label = ready_made_name(full_name(name))
            self._queue(READY_MADE, Record(), lambda reporter, watch, keep: pretrained(name, reporter=reporter), label)

    def _queue(
        self, entry: ModelEntry, record: Record, work: Callable[[Reporter, Watcher, Keeper], Run], name: str = ""
    ) -> None:
        training = Training(self._free_name(name or entry.label), entry, record)
        shown_before = self.current

        def heard(event: Event) -> None:
            record.add(event)
            if training is self.current:
                self.plotted.emit()

        def snapped(vectors: WordVectors) -> None:
            training.snapshot = vectors
            if training is self.current:
                self.snapped.emit()

        def failed(error: Exception) -> None:
            self._replace(training, None, shown_before)
            self.failed.emit(labelled(training.name, explained(error)))

        def kept(checkpoint: Run) -> None:
            training.checkpoint = checkpoint
            training.name_checkpoint()
            self.checkpointed.emit()

        def on_window_thread(callback: Callable[[Any], None]) -> Callable[[Any], None]:
            return lambda value: training.job.post(partial(callback, value))

        is_next = not self.trainings
        done = partial(self._finish, training)
        training.job = self._jobs.submit(
            Lane.TRAINING,
            lambda reporter: work(reporter, on_window_thread(snapped), on_window_thread(kept)),
            done,
            failed,
            heard=heard,
        )
        self.items.append(training)
        self.listed.emit()
        if is_next:
            self.choose(training)

    def _finish(self, training: Training, run: Run) -> None:
        run.name = training.name
        if run.model in MODELS and not training.named:
            run.name = telling_name(run, self.runs, (each.name for each in self.trainings if each.named))
        self.finished.emit(training, run)
        self._replace(training, run, run)

    def _replace(self, old: Run | Training, new: Run | None, shown_instead: Run | Training | None) -> None:
        place = self.items.index(old)
        self.items[place : place + 1] = [new] if new else []
        self.listed.emit()
        if self.current is old:
            self.choose(shown_instead if shown_instead in self.items else self._last)

    @property
    def _last(self) -> Run | Training | None:
        return self.items[-1] if self.items else None

    def _free_name(self, label: str) -> str:
        return unused_name(label, (item.name for item in self.items))

    def add(self, runs: Sequence[Run], replacing: bool = False) -> None:
        """Add runs from a file, beside the others or in their place."""
        if replacing:
            for training in self.trainings:
                training.job.cancel()
            self.items = []
            self.deleted = []
            self.gone = set()
        for run in filter(self._lacks, runs):
            run.name = self._free_name(run.name)
            self.items.append(run)
        self.listed.emit()
        self.choose(self._last)

    def supersede(self, old: Run, new: Run) -> None:
        """Put a run in the place of the one that it was made from, with that one's name."""
        new.name = old.name
        self.gone.add(old.id)
        self._replace(old, new, new)

    def _lacks(self, run: Run) -> bool:
        return all(other.id != run.id for other in self.runs)

    def update(self, runs: Sequence[Run]) -> None:
        """Take these runs' names, maps, tags and labels, and add the runs that are new. The same run stays on show."""
        by_id = {run.id: run for run in self.runs}
        label_columns = {run.id: run.label_column for run in self.runs}
        for run in runs:
            if listed := by_id.get(run.id):
                listed.take_edits(run)
            else:
                self.items.append(run)
        for training in self.trainings:
            training.name = unused_name(training.name, (item.name for item in self.items if item is not training))
        self.listed.emit()
        self.tags_changed.emit()
        if any(run.label_column != label_columns[run.id] for run in by_id.values()):
            self.labels_changed.emit()
        self.choose(self.current or self._last)

    def retagged(self) -> None:
        """Announce that a space's tags have been edited."""
        self.tags_changed.emit()

    def label_by(self, run: Run, column: str) -> None:
        if column != run.label_column:
            run.label_by(column)
            self.labels_changed.emit()

    def rename(self, item: Run | Training, name: str) -> None:
        name = " ".join(name.split())
        if not name or any(other.name == name and other is not item for other in self.items):
            raise LexiscopeError("Each run needs a name of its own. Choose another.")
        item.name = name
        if isinstance(item, Training):
            item.named = True
            item.name_checkpoint()
        self.listed.emit()

    def delete(self, runs: Sequence[Run]) -> None:
        self.deleted.append(
            [(place, item) for place, item in enumerate(self.items) if isinstance(item, Run) and item in runs]
        )
        del self.deleted[:-_UNDOABLE]
        self.gone.update(run.id for run in runs)
        for run in runs:
            self._replace(run, None, None)

    def undo_delete(self) -> None:
        if not self.deleted:
            return
        for place, run in self.deleted.pop():
            if self._lacks(run):  # another writer may have brought it back
                run.name = self._free_name(run.name)
                self.items.insert(place, run)
        self.listed.emit()
        self.choose(next(other for other in self.runs if other.id == run.id))

    def stop(self, training: Training) -> None:
        """Stop a training, which keeps what it has learned. One that hasn't begun leaves the list."""
        if training.job.progress:
            training.job.reporter.stop()
        else:
            training.job.cancel()
            self._replace(training, None, self.runs[-1] if self.runs else None)
