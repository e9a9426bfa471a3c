"""The commands that read a text or make a run."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.files import rescue_file
from explorer.base.memory import format_bytes
from explorer.base.messages import format_duration
from explorer.base.reporter import Reporter
from explorer.cli.arguments import all_runs
from explorer.cli.console import Console, columns
from explorer.cli.flags import given_settings
from explorer.models.registry import MODELS
from explorer.runs import mixing, training
from explorer.runs.exchange import find_foreign
from explorer.runs.run import Run, unused_name
from explorer.text.corpus import Corpus
from explorer.text.loading import load_corpus
from explorer.text.settings import TextSettings
from explorer.vectors.word_vectors import WordVectors
from explorer.workspace.autosave import Autosave
from explorer.workspace.files import Workspace, find_run, load_runs, save_runs, save_workspace, workspace_to_extend

_WATCH_INTERVAL = 1.0  # seconds


def _load(options: Namespace, console: Console) -> Corpus:
    settings = given_settings(options, TextSettings)
    with suppress(LexiscopeError):  # reading it as text will say what is wrong
        if find_foreign(options.text):
            console.note("This looks like another tool's model, not a text. To use it as one: lexiscope import")
    found = load_corpus(
        sys.stdin.buffer if options.text == ["-"] else options.text,
        valid=options.valid,
        test=options.test,
        reporter=console.reporter,
        **settings,
    )
    for warning in found.warnings:
        console.show(warning)
    return found


def corpus(options: Namespace, console: Console) -> None:
    found = _load(options, console)
    if options.dump:
        for sentence in found:
            console.reporter.check()
            print(("\t" if found.has_items else " ").join(sentence))
        return
    facts: dict[str, Any] = {"tokens": found.tokens, "sentences": found.sentences, "vocabulary": len(found.vocabulary)}
    facts |= {
        name: getattr(found.settings, name) for name in ("encoding", "layout", "tokenizer", "min_count", "holdout")
    }
    facts["documents"] = len(found.documents)
    for name in ("text_column", "user_column", "item_column", "time_column"):
        facts |= {name: value} if (value := getattr(found.settings, name)) else {}
    rows = [(name, f"{value:,}" if isinstance(value, int) else str(value or "–")) for name, value in facts.items()]
    if phrases := found.vocabulary.phrases():
        rows.append(("phrases", f"{len(phrases):,}: " + ", ".join(f"{word} ({n:,})" for word, n in phrases[:12])))
    rows.append(("begins", " | ".join(found.sentence(0, 16))))
    facts |= {
        "warnings": [str(warning) for warning in found.warnings],
        "phrases": [{"word": word, "count": count} for word, count in phrases],
    }
    console.result(facts, columns(rows))


def _model_settings(options: Namespace) -> dict[str, Any]:
    return given_settings(options, *(entry.settings for entry in MODELS.values()))


def train(options: Namespace, console: Console) -> None:
    entry, changes = MODELS[options.model], _model_settings(options)
    entry.choose_settings(options.preset, None, changes)  # a mistake shows before the text is read
    out = None if options.dry_run else _Output(options.out, console)
    text = _load(options, console)
    watch = _watcher(options.watch, text, console)
    plan = training.dry_run(text, entry.name, preset=options.preset, **changes)
    _warn_of_wait(plan.estimated_seconds, console)
    if out is None:
        _show_plan(plan, console)
        return
    _train_into(
        out, partial(training.train, text, entry.name, preset=options.preset, **changes), watch, options, console
    )


def train_more(options: Namespace, console: Console) -> None:
    out, changes = _Output(options.file, console, must_exist=True), _model_settings(options)
    parent = find_run(out.workspace.runs, options.run)
    watch = _watcher(options.watch, parent.corpus, console)
    settings = training.continued_settings(parent, changes)
    _warn_of_wait(training.estimate_seconds(parent.corpus, parent.entry, settings), console)
    _train_into(out, partial(training.train_more, parent, **changes), watch, options, console)


def _train_into(
    out: "_Output", fit: Callable[..., Run], watch: "_Watcher | None", options: Namespace, console: Console
) -> None:
    """If this process is killed, the window offers the last checkpoint."""
    with Autosave() as autosave:

        def keep(checkpoint: Run) -> None:
            try:
                autosave.keep(Workspace([checkpoint]), Reporter())
            except LexiscopeError as error:
                console.note(f"No checkpoint was kept: {error}")

        run = fit(reporter=console.reporter, watch=watch, _keep=keep)
        if watch:
            watch(run.vectors, final=True)
        out.add(run, options.name)


def import_file(options: Namespace, console: Console) -> None:
    out = _Output(options.out, console)
    out.add(find_run(all_runs(options, console), None), options.name)


def mix(options: Namespace, console: Console) -> None:
    out = _Output(options.file, console, must_exist=True)
    runs = [find_run(out.workspace.runs, name) for name in options.runs]
    out.add(mixing.mix(runs, reporter=console.reporter), options.name)


def _warn_of_wait(seconds: float | None, console: Console) -> None:
    if seconds is not None:
        console.note(f"This will take about {format_duration(seconds)}. Ctrl-C stops and keeps what was learned.")


def _show_plan(plan: training.DryRun, console: Console) -> None:
    lines = columns((name, str(value)) for name, value in plan.settings.items())
    lines.append(f"memory: about {format_bytes(plan.estimated_bytes)}")
    if plan.preview:
        lines += ["", str(plan.preview.caption), *columns((word, f"{share:.0%}") for word, share in plan.dropped)]
    dropped = [{"word": word, "share": share} for word, share in plan.dropped]
    console.result(
        {
            "settings": plan.settings,
            "estimated_seconds": plan.estimated_seconds,
            "estimated_bytes": plan.estimated_bytes,
            "dropped": dropped,
        },
        lines,
    )


class _Watcher:
    def __init__(self, words: list[str], console: Console) -> None:
        self._words, self._console, self._due = words, console, 0.0

    def __call__(self, vectors: WordVectors, final: bool = False) -> None:
        if final or time.monotonic() >= self._due:
            self._due = time.monotonic() + _WATCH_INTERVAL
            for word in self._words:
                self._console.note(f"{word}: " + ", ".join(found.word for found in vectors.neighbours(word, 6)))


def _watcher(words: list[str], text: Corpus, console: Console) -> _Watcher | None:
    known = [text.vocabulary.words[text.vocabulary.find(word)] for word in words]
    return _Watcher(known, console) if known else None


class _Output:
    """The workspace that a new run goes to. It is checked before training, not after."""

    def __init__(self, name: str, console: Console, must_exist: bool = False) -> None:
        self._path, self._console = Path(name), console
        if must_exist and not self._path.exists():
            load_runs(self._path)  # which says so
        self.workspace = workspace_to_extend(self._path, console.reporter)
        self._version = self._stamp()

    def _stamp(self) -> int | None:
        return self._path.stat().st_mtime_ns if self._path.exists() else None

    def add(self, run: Run, name: str | None) -> None:
        reporter = Reporter(self._console.show)  # the console's own may have been stopped
        try:
            if self._stamp() != self._version:  # another command added a run meanwhile
                self.workspace = workspace_to_extend(self._path, reporter)
            runs = self.workspace.runs
            run.name = unused_name((name or "").strip() or run.name, (other.name for other in runs))
            save_workspace(replace(self.workspace, runs=[*runs, run]), self._path, reporter)
        except LexiscopeError as error:
            rescue = rescue_file()
            save_runs([run], rescue, reporter=reporter)
            raise LexiscopeError("{cause} The new run is in “{path}”.", cause=str(error), path=str(rescue)) from error
        data = summary(run)
        measured = "" if data["held_out"] is None else f" Held-out {run.entry.y_axis.lower()}: {data['held_out']:.5g}."
        verb = "Stopped “{}” after" if run.stopped else "Trained “{}” in"
        made = f"{verb.format(run.name)} {format_duration(run.seconds)}" if run.seconds else f"Imported “{run.name}”"
        self._console.result(data, [f"{made}.{measured} Saved in {self._path}."])


def summary(run: Run) -> dict[str, Any]:
    return {
        "name": run.name,
        "model": run.model,
        "corpus": run.corpus.name,
        "seconds": run.seconds,
        "settings": run.settings,
        "stopped": run.stopped,
        "held_out": run.held_out,
        "notes": [str(note) for note in run.notes],
    }
