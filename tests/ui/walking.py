"""Someone who clicks and types at random. The window benchmark takes the same walk, for longer."""

import random
import sys
import threading
import time
from collections import Counter

from PySide6.QtCore import QEvent, QPoint, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QWidget,
)

import explorer
from explorer.ui.map.canvas import MapCanvas
from tests.texts import topic_text

TYPED = (
    *"cat dog king bus field road eats 2 3 16 0 -1 1e9 unheard <b>x</b> =1+1 ___".split(),
    *("", "cat, dog, bus", "cat - dog + bus", "The cat eats a dog.", "The ___ eats a dog", "<1920; >1930", '"'),
)
KEYS = "Escape Left Right Up Down PageDown PageUp Return Tab Delete Plus Minus".split()
CONTROLS = QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QAbstractItemView, QTabBar, QSlider, MapCanvas
MOST_RUNS = 6
LEFT = Qt.MouseButton.LeftButton


def write_files(folder):
    """A text, a table, baskets, Chinese, vectors, a workspace and some junk."""
    lines, pick = topic_text(600).splitlines(), random.Random(0)
    contents = {
        "text.txt": "\n".join(lines),
        "years.csv": "year,text\n" + "".join(f"{1900 + n % 50},{line}\n" for n, line in enumerate(lines)),
        "baskets.csv": "".join(",".join(f"item {n}" for n in pick.sample(range(40), 4)) + "\n" for _ in lines),
        "chinese.txt": "今天天气晴朗，适合户外爬山。\n我们明天去公园散步。\n" * 50,
        "empty.txt": "",
        "junk.lexi": "PK\3\4 and no more",
    }
    for name, text in contents.items():
        (folder / name).write_text(text, encoding="utf-8")
    run = explorer.train(explorer.load_corpus(folder / "text.txt"), "skipgram", dimensions=16, threads=1)
    explorer.export_vectors(run, folder / "vectors.bin", format="word2vec-binary")
    explorer.save_runs([run], folder / "saved.lexi")
    return sorted(path for path in folder.iterdir() if path.is_file())


def _soon(dialog, answer):
    """Not at once, since the answer may ask a further question. And like a user, never once the dialog has closed."""
    QTimer.singleShot(0, dialog, lambda: dialog.isVisible() and answer())


class Walker:
    """It keeps away from quitting, the language, downloads and the built-in tour, which trains on the sample."""

    def __init__(self, window, folder, files, settings, seed):
        self.window, self.app, self.folder, self.files, self.settings = window, window.app, folder, files, settings
        self.random, self.done, self.errors, self.longest = random.Random(seed), Counter(), [], (0.0, "")
        lessons = window.menus.lesson_action, window.menus.short_lesson_action, window.menus.own_lesson_action
        self.barred = *lessons, window.menus.quit_action, *window.menus.languages.values()
        QSettings().setValue("folder", str(folder))

    def walk(self, steps, pause=0.02):
        hooks, answering = (sys.excepthook, threading.excepthook), QTimer(interval=20)
        sys.excepthook = lambda kind, error, trace: (self.errors.append(error), sys.__excepthook__(kind, error, trace))
        threading.excepthook = lambda given: self.errors.append(given.exc_value)
        answering.timeout.connect(self.answer)
        answering.start()
        moves = self.use, self.turn, self.menu, self.key, self.train, self.stop, self.delete, self.open
        try:
            for move in self.random.choices(moves, (52, 16, 12, 6, 6, 3, 2, 3), k=steps):
                started, what = time.monotonic(), move()
                self.longest = max(self.longest, (time.monotonic() - started, f"{move.__name__} {what or ''}"))
                self.done[move.__name__] += 1
                self.wait(pause)
                if len(self.app.runs.runs) > MOST_RUNS:
                    self.app.runs.delete(self.app.runs.runs[:1])
        finally:
            answering.stop()
            sys.excepthook, threading.excepthook = hooks

    def wait(self, seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.002)

    def come_to_rest(self, patience):
        """Stop everything, as a user would. False if something goes on regardless."""
        deadline = time.monotonic() + patience
        while self.app.jobs.running and time.monotonic() < deadline:
            for job in self.app.jobs.running:
                job.reporter.stop()
            self.wait(0.05)
        return not self.app.jobs.running

    def answer(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
        modal = QApplication.activeModalWidget()
        for dialog in [modal] if modal else QApplication.topLevelWidgets():
            if isinstance(dialog, QFileDialog) and dialog.isVisible():
                saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
                name = f"out-{self.done.total()}.{dialog.defaultSuffix()}" if saving else self.random.choice(self.files)
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self.folder / name))
                refusing = dialog.fileMode() == QFileDialog.FileMode.Directory or self.random.random() < 0.2
                _soon(dialog, dialog.reject if refusing else dialog.accept)
            elif isinstance(dialog, QDialog) and dialog.isVisible():
                box = dialog.findChild(QDialogButtonBox) if dialog.isModal() else None
                _soon(dialog, self.random.choice(box.buttons()).click if box else dialog.reject)

    def showing(self, kinds):
        widgets = self.window.findChildren(QWidget)
        return [w for w in widgets if isinstance(w, kinds) and w.isVisible() and w.isEnabled() and not w.isWindow()]

    def spot(self, widget):
        return QPoint(self.random.randrange(max(1, widget.width())), self.random.randrange(max(1, widget.height())))

    def use(self):
        widget = self.random.choice(self.showing(CONTROLS))
        name = f"{type(widget).__name__} {widget.accessibleName()}"
        if isinstance(widget, QAbstractButton):
            name += widget.text()
            QTest.mouseClick(widget, LEFT)
        elif isinstance(widget, QComboBox):
            if widget.count():
                widget.setCurrentIndex(place := self.random.randrange(widget.count()))
                widget.activated.emit(place)
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            widget.setFocus()
            widget.selectAll()
            QTest.keyClicks(widget, self.random.choice(TYPED))
            QTest.keyClick(widget, Qt.Key.Key_Return)
        elif isinstance(widget, QAbstractItemView):
            place = self.spot(widget.viewport())
            place.setY(place.y() // (1 if isinstance(widget, QHeaderView) else 3))  # where the rows are
            QTest.mouseClick(widget.viewport(), LEFT, pos=place)
        else:
            keys = self.random.choice((Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier))
            QTest.mousePress(widget, LEFT, keys, place := self.spot(widget))
            for _ in range(self.random.choice((0, 3))):
                QTest.mouseMove(widget, place := self.spot(widget))
            QTest.mouseRelease(widget, LEFT, keys, place)
        return name

    def turn(self):
        if self.app.theme.presenting and self.random.random() < 0.4:
            self.window.stage.leave()
        elif bars := self.showing(QTabBar):
            bar = self.random.choice(bars)
            QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.random.randrange(bar.count())).center())

    def menu(self):
        actions, name = self.window.menuBar().actions(), ""
        while actions := [a for a in actions if a.isEnabled() and a.text() and a not in self.barred]:
            action = self.random.choice(actions)
            name, menu = action.text(), QMenu.menuInAction(action)
            if menu is None:
                action.trigger()
                break
            menu.aboutToShow.emit()
            actions = menu.actions()
        return name

    def key(self):
        name = self.random.choice(KEYS)
        QTest.keyClick(self.window.focusWidget() or self.window, getattr(Qt.Key, f"Key_{name}"))
        return name

    def train(self):
        name, panel = self.random.choice(list(self.settings)), self.window.model
        if len(self.app.runs.trainings) > 2:
            self.stop()
        panel.choices[name].click()
        panel.form.show_values(changes=self.settings[name])
        panel.train_button.click()
        return name

    def stop(self):
        """Whatever is in the way: the first training, and a study."""
        for training in self.app.runs.trainings[:1]:
            self.app.runs.stop(training)
        for job in self.app.findings.under_way:
            job.reporter.stop()

    def delete(self):
        self.window.runs.delete.trigger()

    def open(self):
        self.window.file_actions.open(str(path := self.random.choice(self.files)))
        return path.name
