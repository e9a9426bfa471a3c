"""Opens the window of an installed Lexiscope and clicks Train, as a newcomer would. Fails unless a map follows."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import explorer
from explorer.ui.application import start_window

assert Path(explorer.__file__).resolve().is_relative_to(Path(sys.prefix).resolve()), explorer.__file__
problems: list[object] = []
sys.excepthook = lambda kind, error, trace: (problems.append(error), sys.__excepthook__(kind, error, trace))
window = start_window()
app = window.app
app.jobs.problem.connect(problems.append)
app.runs.failed.connect(problems.append)


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        assert not problems, problems
        QApplication.processEvents()
        time.sleep(0.01)


def labels() -> int:
    painter = window.map.canvas.painter
    return len(painter.labelled) if painter else 0


try:
    assert not window.windowIcon().pixmap(16).isNull()
    wait_for(lambda: app.text.corpus and window.model.train_button.isEnabled())
    window.model.more_button.click()
    epochs = window.model.form.fields["epochs"]
    epochs.selectAll()
    QTest.keyClicks(epochs, "1")
    QTest.keyClick(epochs, Qt.Key.Key_Return)
    window.model.train_button.click()
    wait_for(lambda: app.runs.runs and not app.maps.mapping.busy and labels() > 10)
    assert app.runs.runs[0].settings["epochs"] == 1
    assert not problems, problems
    print(f"The window trained {app.runs.runs[0].name}. {window.map.status.text()}", flush=True)
finally:
    app.close(patience=0.5)
os._exit(0)  # as the app does: a worker may still be compiling
