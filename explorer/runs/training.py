"""Making runs by training, from a corpus or onwards from an earlier run."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.limits import format_bytes, free_memory
from explorer.base.messages import Message
from explorer.base.reporter import CurvePoint, Event, Progress, Reporter
from explorer.base.settings import Settings, describe
from explorer.models.capabilities import Model
from explorer.models.registry import DEFAULT_PRESET, MODELS, ModelEntry, find_model
from explorer.models.task import Preview, Task
from explorer.projection.replay import Recorder
from explorer.runs.run import Curves, Run
from explorer.runs.tracking import TrackedScore, Tracker, curve_values
from explorer.spaces.item_vectors import vectors_class
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus

Watcher = Callable[[WordVectors], None]
Keeper = Callable[[Run], None]  # of checkpoints

_CHECKPOINT = Message("This is the last checkpoint of a run that was cut short. Train more goes on from it.")


@dataclass
class Record:
    """The curves and notes that a job posts, as its run will keep them."""

    curves: Curves = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    offset: float = 0.0  # the epochs that the parent had trained

    @classmethod
    def after(cls, parent: Run | None) -> "Record":
        if parent is None or parent.trained.count_tables:
            return cls()
        curves = {name: list(points) for name, points in parent.curves.items() if name != "all-held-out"}
        return cls(curves, offset=max((points[-1][0] for points in curves.values()), default=0.0))

    def add(self, event: Event) -> None:
        if isinstance(event, CurvePoint):
            for name, y in curve_values(event).items():
                self.curves.setdefault(name, []).append((event.x + self.offset, y))
        elif isinstance(event, Message):
            self.notes.append(event)


@contextmanager
def within_memory() -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "memory" not in str(error).lower():  # torch's way to say it
            raise
        raise LexiscopeError(
            "There isn't enough memory for this model. Lower its size, or raise the minimum count."
        ) from error


def train(
    corpus: Corpus,
    model: str,
    *,
    preset: str = DEFAULT_PRESET,
    reporter: Reporter | None = None,
    watch: Watcher | None = None,
    track: TrackedScore | None = None,
    _keep: Keeper | None = None,
    **settings: Any,
) -> Run:
    """Train a model. `settings` override the preset's.

    `watch` gets copies of the vectors as they learn. `track` is a Measure to follow, as one more curve.
    """
    entry = find_model(model)
    options = entry.choose_settings(preset, corpus, settings)
    return fit_run(corpus, entry, options, settings, None, reporter or Reporter(), watch, _keep, track)


@dataclass(frozen=True)
class DryRun:
    settings: dict[str, Any]
    estimated_seconds: float | None  # only for settings that are known to be slow
    estimated_bytes: int
    preview: Preview | None

    @property
    def dropped(self) -> list[tuple[str, float]]:
        """Return the share of each of the most frequent words that subsampling will skip."""
        return list(self.preview.shares) if self.preview else []


def dry_run(corpus: Corpus, model: str, *, preset: str = DEFAULT_PRESET, **settings: Any) -> DryRun:
    """Return what `train` would do with the same arguments."""
    entry = find_model(model)
    options = entry.choose_settings(preset, corpus, settings)
    preview = entry.preview(corpus.vocabulary, options) if entry.preview else None
    return DryRun(
        options.values(),
        estimate_seconds(corpus, entry, options),
        round(memory_needed(corpus, entry, options)),
        preview,
    )


def train_more(
    run: Run,
    *,
    reporter: Reporter | None = None,
    watch: Watcher | None = None,
    track: TrackedScore | None = None,
    _keep: Keeper | None = None,
    **settings: Any,
) -> Run:
    """Make a new run that starts from this one's weights, or reuses its counts, with `settings` changed."""
    options = continued_settings(run, settings)
    return fit_run(run.corpus, run.entry, options, settings, run, reporter or Reporter(), watch, _keep, track)


def has_counts_for(run: Run, corpus: Corpus, entry: ModelEntry, options: Settings) -> bool:
    """Tell whether a training can reuse this run's counts. Another smoothing or a lower order needs no new ones."""
    counted = run.trained.count_tables
    return bool(counted and run.entry is entry and run.corpus is corpus and counted.order >= options.values()["order"])


def memory_needed(corpus: Corpus, entry: ModelEntry, options: Settings) -> float:
    """Estimate the bytes that training takes, beyond those of the corpus."""
    return sum(entry.memory(corpus, options).values()) if entry.memory else 0.0


def check_memory(corpus: Corpus, entry: ModelEntry, options: Settings) -> None:
    if entry.memory and (needed := memory_needed(corpus, entry, options)) > (free := free_memory()):
        parts = entry.memory(corpus, options)
        largest = max(parts, key=parts.__getitem__)
        raise LexiscopeError(
            "Training would need about {needed} of memory, and {free} is free. Lower {setting}, or use less text."
            if largest == "Order"
            else "Training would need about {needed} of memory, and {free} is free. "
            "Lower {setting}, or raise the text's Minimum count.",
            needed=format_bytes(needed),
            free=format_bytes(free),
            setting=Message(largest),
        )


def require_text(run: Run) -> None:
    if not run.corpus.tokens:
        raise LexiscopeError("“{name}” was saved without its text, so it can't be trained again.", name=run.name)


def continued_settings(run: Run, changes: Mapping[str, Any]) -> Settings:
    if run.model not in MODELS:
        raise LexiscopeError("“{name}” can't be trained further. Choose a run that was trained.", name=run.name)
    require_text(run)
    before = run.settings
    by_epochs = {"seconds": 0} if "epochs" in changes and "seconds" in before else {}
    options = run.entry.settings.from_values(
        {**before, **by_epochs, **run.entry.without_other_models_settings(changes)}
    )
    for setting in describe(type(options)):
        if setting.fixed and getattr(options, setting.name) != before[setting.name]:
            raise LexiscopeError(
                "{label} can't change when a run is continued. Leave it as it is, or train a new run.",
                label=Message(setting.label),
            )
    return options


def estimate_seconds(corpus: Corpus, entry: ModelEntry, options: Settings) -> float | None:
    """Estimate the time of settings that are known to be slow, or return None. Refuse those that won't fit."""
    check_memory(corpus, entry, options)
    estimate = getattr(entry.code, "estimate_seconds", None)
    with within_memory():
        return estimate(corpus, options) if estimate else None


def fit_run(
    corpus: Corpus,
    entry: ModelEntry,
    options: Settings,
    given: Mapping[str, Any],
    parent: Run | None,
    reporter: Reporter,
    watch: Watcher | None,
    keep: Keeper | None = None,
    track: TrackedScore | None = None,
) -> Run:
    """Train, and make the run. `given` has the settings that the user chose, to warn of any without effect."""
    if isinstance(track, str):
        raise LexiscopeError("Give the score to follow as a Measure, such as: track=explorer.Measure('blanks')")
    record = Record.after(parent)
    recorder = Recorder(record.offset)

    def run_of(trained: Model, stopped: bool, *notes: Message) -> Run:
        # A stopped count keeps the orders that it had reached.
        counted = trained.count_tables
        reached = replace(options, **{"order": counted.order}) if counted else options
        curves = {name: list(points) for name, points in list(record.curves.items())}  # the tracker adds one
        return Run(
            entry.label,
            entry,
            reached,
            corpus,
            trained,
            curves,
            notes=(*record.notes, *notes),
            seconds=reporter.clock() - started,
            stopped=stopped,
            parents=(parent.id,) if parent else (),
            snapshots=recorder.finish(),
        )

    if not (parent and has_counts_for(parent, corpus, entry, options)):
        check_memory(corpus, entry, options)
    with reporter.listening(record.add), within_memory(), ExitStack() as stack:
        values = options.values()
        for setting in describe(type(options)):
            if setting.name in given and not setting.applies(values):
                reporter.post(Message("{label} has no effect with the other settings.", label=Message(setting.label)))
        if unused := [name for name in given if name not in values]:
            reporter.post(Message("Not used by this model: {names}.", names=", ".join(unused)))
        reporter.post(Progress(Message("Getting ready")))
        entry.code.prepare(options)
        reporter.check()
        snapshot = (lambda matrix: watch(vectors_class(corpus)(corpus.vocabulary, matrix))) if watch else None
        checkpoint = (lambda model: keep(run_of(model, True, _CHECKPOINT))) if keep else None
        start_from = parent.trained if parent else None
        started = reporter.clock()
        task = Task(corpus, options, reporter, start_from, snapshot, recorder.record, checkpoint)
        if track:
            tracker = stack.enter_context(
                closing(Tracker(track, partial(Run, entry.label, entry, options, corpus), reporter))
            )
            task = replace(task, assess=tracker.assess)
        trained = entry.code.fit(task)
        run = run_of(trained, reporter.stopped)
        if track:
            tracker.finish(trained)
            run.curves = record.curves
            run.notes = tuple(record.notes)
    return run
