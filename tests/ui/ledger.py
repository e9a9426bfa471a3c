"""Someone who opens, saves, quits and crashes at random beside a second writer, and keeps an account of the work.

The account knows each run, list, finding and step by a label. It is kept from what the user did and
was told, and is checked against the window and the files. The window benchmark takes the same walk.
"""

import random
import sys
import time
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

import explorer
from explorer import Reporter
from explorer.cli.console import Console
from explorer.cli.saving import Output
from explorer.ui import dialogs
from explorer.ui.export.to_file import export
from explorer.ui.window import MainWindow
from explorer.workspace import files
from explorer.workspace.tours import Step
from tests.texts import topic_text

MOVES = {
    **{"add_run": 10, "train": 3, "add_list": 6, "add_finding": 4, "add_step": 3, "rename": 4, "delete": 16, "undo": 2},
    **{"save": 12, "save_as": 5, "open": 12, "new": 2, "export": 2, "second_writer": 6},
    **{"rest": 3, "quit": 0.7, "kill": 0.7},
}
LONGEST_DELAY = 0.03  # seconds, added to each reading and writing, so that they overlap


def labels(workspace):
    found = [each.id for each in (*workspace.runs, *workspace.findings)]
    found += [each.words[0] for each in workspace.lists] + [step.caption for step in workspace.tour]
    assert len(found) == len(set(found)), f"something is there twice: {found}"
    return set(found)


def on_disk(path):
    return labels(files.load_workspace(path, Reporter())) if path else set()


@dataclass
class Save:
    path: Path
    holds: set
    overwrites: bool


class Ledger:
    def __init__(self, folder, seed, moves=MOVES):
        self.folder, self.random, self.moves, self.done = folder, random.Random(seed), moves, Counter()
        (text := folder / "text.txt").write_text(topic_text(200))
        corpus = explorer.load_corpus(text, holdout=0)
        self.run = explorer.train(corpus, "cbow", dimensions=4, threads=1, trainings=1, epochs=1)
        self.finding = explorer.difference(self.run, self.run)
        self.paths = [folder / f"{name}.lexi" for name in "abcd"]
        for path in self.paths:
            explorer.save_runs([self.a_run()], path)
        self.must = {path: on_disk(path) for path in self.paths}  # what each file has to hold
        self.may = {path: set(self.must[path]) for path in self.paths}  # and all that it is allowed to
        self.overwritten = Counter()  # how often that has begun or ended, for each file
        self.deleted_ever, self.expected = set(), set()
        self.writers, self.pool, self.errors = [], ThreadPoolExecutor(2), []

    def label(self):
        self.done["labels"] += 1
        return f"label-{self.done['labels']}"

    def a_run(self):
        return replace(self.run, id=self.label(), name=self.random.choice("xyz"), maps={})

    def walk(self, steps, until_seen=()):
        """What happens depends on the threads' timing too, so it goes on for a while if something hasn't been seen."""

        def slowly(function):
            return lambda *given: (time.sleep(random.random() * LONGEST_DELAY), function(*given))[1]

        with ExitStack() as stack:
            stack.enter_context(patch.object(dialogs, "ask_to_save", self.answer))
            stack.enter_context(patch.object(dialogs, "save_name", self.choose_name))
            stack.enter_context(patch.object(sys, "excepthook", lambda _, error, __: self.errors.append(error)))
            for name in ("write_archive", "open_archive"):
                stack.enter_context(patch.object(files, name, slowly(getattr(files, name))))
            stack.callback(self.pool.shutdown)
            self.start()
            stack.callback(self.end)
            for taken, name in enumerate(self.random.choices(list(self.moves), list(self.moves.values()), k=5 * steps)):
                if taken >= steps and all(self.done[each] for each in until_seen):
                    break
                self.done[name] += 1
                getattr(self, name)()
                self.wait(self.random.choice((0, 0, 0.005, 0.02)))
            self.rest()

    def start(self):
        self.window = MainWindow()
        self.app, self.file_actions, document = self.window.app, self.window.file_actions, self.window.app.document
        self.app.maps.umap.close()  # the live layout is enough here
        self.window.show()
        self.path, self.held, self.own, self.deleted, self.given_up = None, set(), set(), set(), set()
        self.saves, self.exports, self.wanted, self.chosen = deque(), [], None, None
        save = document.save
        document.save = lambda path: (self.asked_to_save(path), save(path))
        document.saved.connect(self.saved)
        document.opened.connect(self.opened)
        self.app.runs.finished.connect(lambda _, run: self.made(run.id))
        self.app.jobs.problem.connect(lambda text: self.errors.append(AssertionError(text)) if text else None)

    def end(self):
        assert self.app.close(patience=60)
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds):
        until = time.monotonic() + seconds
        while True:
            QApplication.processEvents()
            if self.errors:
                raise self.errors[0]
            if not self.window.isVisible():
                self.closed()
            if time.monotonic() >= until:
                return
            time.sleep(0.001)

    def until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "the window is stuck"
            self.wait(0.002)

    # What the window says and asks.

    def answer(self, parent, training):
        answer = self.random.choice((dialogs.Answer.Save,) * 2 + (dialogs.Answer.Discard, dialogs.Answer.Cancel))
        self.given_up = set(self.held) if answer == dialogs.Answer.Discard else set()
        return answer

    def choose_name(self, parent, title, suggested):
        if not suggested.endswith(".lexi"):
            return self.exports[-1]
        self.chosen = self.random.choice([*self.paths, None])
        return self.chosen

    def asked_to_save(self, path):
        destination = self.saves[-1].path if self.saves else self.path
        assert path == (self.chosen or destination), "it saves to a file that the user didn't mean"
        self.saves.append(Save(path, set(self.held), overwrites=path != destination))
        self.overwritten[path] += path != destination
        self.chosen = None

    def saved(self, path, merged):
        save = self.saves.popleft()
        assert path == save.path
        self.must[path] = save.holds | (set() if save.overwrites else self.must[path] - self.deleted)
        self.overwritten[path] += save.overwrites
        self.own |= set() if save.overwrites else self.may[path]
        self.may[path] |= self.own
        self.path, self.expected = path, set()
        self.done["merges"] += merged

    def left(self):
        assert not self.saves, "a save was dropped"
        lost = self.held - self.given_up - on_disk(self.path)
        assert not lost, f"lost without a question: {lost}"

    def opened(self):
        self.left()
        self.path, self.held = self.app.document.path, self.shown()
        assert self.path == self.wanted, "it isn't the file that was asked for last"
        assert self.expected <= self.held <= self.may.get(self.path, set())
        self.own, self.deleted, self.given_up = set(self.held), set(), set()

    def closed(self):
        self.left()
        assert all(path.exists() for path in self.exports), "an export was dropped"
        self.done["closings"] += 1
        self.end()
        self.start()

    def shown(self):
        return labels(self.app.document.workspace())

    # The moves.

    def made(self, label):
        self.held.add(label)
        self.own.add(label)
        return label

    def add_run(self):
        self.app.runs.add([run := self.a_run()])
        self.made(run.id)

    def train(self):
        if self.app.text.corpus and not self.app.runs.trainings:
            self.window.model.choices["ngram"].click()
            self.window.model.train_button.click()

    def add_list(self):
        self.app.lists.add(self.random.choice("xyz"), [self.made(self.label())])

    def add_finding(self):
        self.app.findings.add(replace(self.finding, id=self.made(self.label())))

    def add_step(self):
        self.app.tour.splice(0, 0, Step(caption=self.made(self.label())))

    def rename(self):
        for run in self.app.runs.runs[:1]:
            self.app.runs.rename(run, self.label())

    def delete(self):
        app, before, pick = self.app, self.shown(), self.random
        kinds = [
            (app.runs.runs, lambda place: app.runs.delete([app.runs.runs[place]])),
            (app.lists.all, app.lists.delete),
            (app.findings.all, lambda place: app.findings.delete(app.findings.all[place])),
            (app.tour.steps, lambda place: app.tour.splice(place, 1)),
        ]
        for _ in range(1 + len(before) // 12):  # so that the files stay small
            if not (choices := [(delete, len(items)) for items, delete in kinds if items]):
                break
            delete, count = pick.choices(choices, [count for _, count in choices])[0]
            delete(pick.randrange(count))
            kinds = [kind for kind in kinds if kind[1] is not delete]
        gone = before - self.shown()
        self.deleted |= gone
        self.deleted_ever |= gone
        for holding in (self.held, *(save.holds for save in self.saves)):
            holding -= gone

    def undo(self):
        before = self.shown()
        self.app.runs.undo_delete()
        for label in self.shown() - before:
            self.made(label)

    def save(self):
        self.window.menus.save_action.trigger()

    def save_as(self):
        self.file_actions.save(ask_name=True)

    def open(self):
        self.wanted, self.given_up = self.random.choice(self.paths), set()
        self.expected = set(self.must[self.wanted])
        self.file_actions.open(str(self.wanted))

    def new(self):
        self.wanted, self.given_up, self.expected = None, set(), set()
        self.window.menus.new_action.trigger()

    def export(self):
        self.exports.append(self.folder / f"{self.label()}.csv")
        export(self.window, self.app, "", "a.csv", lambda path, _: (time.sleep(LONGEST_DELAY), path.touch()))

    def quit(self):
        self.given_up = set()
        self.window.close()

    def second_writer(self):
        """As `lexiscope train --out` saves."""
        path, run = self.random.choice([*self.paths, self.path or self.paths[0]]), self.a_run()
        self.may[path].add(run.id)
        at_risk = any(save.path == path and save.overwrites for save in self.saves)
        writing = self.pool.submit(lambda: Output(str(path), Console(as_json=True)).add(run, None))
        self.writers.append((writing, path, run.id, None if at_risk else self.overwritten[path]))

    def hear_writers(self):
        for writing, path, label, overwritten in self.writers:
            writing.result()
            if overwritten == self.overwritten[path] and label not in self.deleted_ever:
                self.must[path].add(label)
        self.writers = []

    def rest(self):
        self.until(lambda: not self.app.document.writes.busy and not any(job.title for job in self.app.jobs.running))
        self.hear_writers()
        assert not self.saves
        assert self.held <= self.shown() <= self.own | self.may.get(self.path, set())
        assert self.window.windowTitle().startswith(self.path.name if self.path else "Lexiscope")
        assert self.window.isWindowModified() or self.held <= on_disk(self.path), "unsaved work isn't marked"
        for path in self.paths:
            assert self.must[path] <= on_disk(path) <= self.may[path], f"{path.name} doesn't hold what it should"
        assert not list(self.folder.glob(".*"))

    def kill(self):
        """Once the autosave has caught up. Any save or opening is cut short, and nothing is tidied."""
        self.until(lambda: not self.app.autosave._saving.busy)
        assert self.app.jobs.close(patience=60)
        self.app.autosave._autosave.leave()
        self.hear_writers()
        for path in {save.path for save in self.saves}:
            found, own = on_disk(path), [save for save in self.saves if save.path == path]
            assert self.must[path] - self.deleted <= found or any(s.overwrites and s.holds <= found for s in own)
            self.must[path], self.may[path] = found, self.may[path] | self.own | self.may.get(self.path, set())
        path, held, own, deleted = self.path, self.held, self.own, self.deleted
        self.end()
        self.start()
        self.app.autosave.look_for_leftovers()
        self.until(lambda: not self.app.jobs.running)
        if not self.window.recovery.isVisible():
            assert held <= on_disk(path), "unsaved work isn't offered"
            return
        self.app.document.opened.disconnect(self.opened)
        self.window.recovery.recover_button.click()
        self.until(lambda: not self.window.recovery.isVisible() and not self.app.autosave._saving.busy)
        self.app.document.opened.connect(self.opened)
        assert self.app.document.path == path
        assert held <= self.shown(), f"not recovered: {held - self.shown()}"
        self.path, self.held, self.own, self.deleted = path, held, own | self.may.get(path, set()), deleted
        self.done["recoveries"] += 1
