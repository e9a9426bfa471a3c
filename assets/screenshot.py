"""Makes the manual's pictures from the real window: python assets/screenshot.py, in the app's environment."""

import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QWidget

from explorer.analysis.findings import Lead
from explorer.sources.conditions import Condition
from explorer.ui.application import start_window
from explorer.ui.state.groups import GroupChoice
from explorer.ui.window import MainWindow


def settle(window: MainWindow) -> None:
    calm_since = time.monotonic()
    while time.monotonic() - calm_since < 1:
        QApplication.processEvents()
        time.sleep(0.01)
        calm_since = time.monotonic() if window.app.jobs.running else calm_since


def save(window: MainWindow, widget: QWidget, name: str) -> None:
    settle(window)
    widget.grab().save(str(Path(__file__).with_name(name)))


def questions(window: MainWindow) -> None:
    panel, groups, work = window.questions, window.app.groups, window.panels.splitters["work"]
    groups.choose(GroupChoice("party", conditions=(Condition("year", ">", "1945"),)))
    window.resize(1360, 520)
    window.reveal(panel.trends)
    panel.trends.words.setText("freedom, liberty")
    panel.trends.start_button.click()
    save(window, work, "trend.png")

    window.resize(1360, 900)
    window.reveal(panel.keywords)
    panel.keywords.start_button.click()
    settle(window)
    panel.keywords.follow(Lead("freedom", panel.keywords.listed.findText("Republican")))
    save(window, work, "keywords.png")

    window.panels.widen()
    window.resize(1360, 620)
    groups.choose(GroupChoice("year", "6"))
    window.reveal(panel.change)
    settle(window)
    panel.change.start_button.click()
    settle(window)
    panel.change.pick("power")
    save(window, work, "change.png")


def front_page(window: MainWindow) -> None:
    window.resize(1360, 820)
    for model in ("ngram", "skipgram"):
        window.model.choices[model].click()
        window.model.train_button.click()
        settle(window)
    window.reveal(window.analogy)
    next(iter(window.analogy.examples.buttons.values())).click()
    save(window, window, "window.png")


def main(settings: str, names: list[str]) -> None:
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
    for pictures in (front_page, questions):
        if pictures.__name__ in names or not names:
            window = start_window()
            settle(window)
            pictures(window)
            window.app.close(patience=5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder, sys.argv[1:])
