"""Makes the README's picture from the real window: python assets/screenshot.py, in the app's environment."""

import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from explorer.ui.application import start_window


def main(settings: str) -> None:
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
    window = start_window()
    window.resize(1360, 820)

    def settle() -> None:
        calm_since = time.monotonic()
        while time.monotonic() - calm_since < 1:
            QApplication.processEvents()
            time.sleep(0.01)
            calm_since = time.monotonic() if window.app.jobs.running else calm_since

    for model in ("ngram", "skipgram"):
        window.model.choices[model].click()
        window.model.train_button.click()
        settle()
    window.reveal(window.analogy)
    next(iter(window.analogy.examples.buttons.values())).click()
    settle()
    window.grab().save(str(Path(__file__).with_name("window.png")))
    window.app.close(patience=5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
