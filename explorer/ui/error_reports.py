"""Errors that are the program's fault: each gets a report to copy, once, and the app stays up."""

import os
import platform
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.base.messages import tr
from explorer.base.version import VERSION
from explorer.ui.about import libraries
from explorer.ui.dialogs import Sheet
from explorer.ui.jobs import EXPECTED, explained
from explorer.ui.widgets.basics import Label, button

_QUIET = 30.0  # seconds for which an error that repeats isn't mentioned again


def described(error: BaseException) -> str:
    """List the kind and the traceback of the error and of its causes, without the home folder or the code's folder.

    Their messages are left out, because a message may quote the user's text.
    """
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    text = ""
    for each in reversed(chain):
        frames = "".join(traceback.format_tb(each.__traceback__))
        text += f"Traceback (most recent call last):\n{frames}{type(each).__name__}\n"
    for folder in sorted({*sys.path, str(Path(__file__).parents[2])} - {""}, key=len, reverse=True):
        text = text.replace(f'File "{folder}{os.sep}', 'File "')
    if home := os.path.expanduser("~").rstrip("\\/"):  # noqa: PTH111, as Path.home raises if there is none
        # A Windows path comes with either slash.
        pattern = r"[\\/]".join(map(re.escape, re.split(r"[\\/]", home)))
        text = re.sub(pattern + r"(?![\w-])", "~", text, flags=re.IGNORECASE)
    return text


def _versions() -> str:
    return (
        f"Lexiscope {VERSION}, Python {platform.python_version()}, Qt {qVersion()}\n"
        f"{platform.platform()}, {QGuiApplication.platformName()}\n"
        + ", ".join(f"{library.name} {library.version}" for library in libraries())
    )


class ErrorReport(Sheet):
    """Shows tracebacks to copy. It leaves the window usable, and the keyboard's focus where it was."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Unexpected error"), 46, 26)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        advice = tr(
            "Lexiscope hit an unexpected error. You can go on working, but save your runs to be safe. "
            "This report helps to fix it. It holds none of your text, and nothing is sent anywhere."
        )
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Error report"))
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy_button = button(tr("Copy report"), self._copy)
        self.lay_out(Label(advice, wrap=True), self.text, grow=self.text, action=self.copy_button)
        self._tracebacks: list[str] = []

    def add(self, description: str) -> None:
        self._tracebacks.append(description)
        self.text.setPlainText("\n".join([*self._tracebacks, _versions()]))
        self.copy_button.setText(tr("Copy report"))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy_button.setText(tr("Copied"))


class Faults(QObject):
    """Reports each uncaught exception, from any thread. `say` shows one line in the window."""

    # Both are queued: an error may come from another thread, or from the middle of painting.
    _found = Signal(str)
    _mentioned = Signal(str)

    def __init__(self, window: QWidget, say: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window, self._say = window, say
        self.report: ErrorReport | None = None
        self._told_at: dict[object, float] = {}
        self._found.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._mentioned.connect(self._mention, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._hear
        threading.excepthook = lambda raised: self._hear(raised.exc_type, raised.exc_value, raised.exc_traceback)

    def _hear(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if error is None or isinstance(error, SystemExit | KeyboardInterrupt):
            return
        # The same error is one from the same line, whatever its message says this time.
        place = kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        traceback.clear_frames(trace)  # one may hold a painter, and Qt crashes if that outlives its paint event
        told_at = self._told_at.get(place)
        now = time.monotonic()
        if isinstance(error, EXPECTED):
            self._mentioned.emit(explained(error))
        elif told_at is None:
            self._told_at[place] = now
            self._found.emit(described(error))
            traceback.print_exception(error)
        elif now - told_at >= _QUIET and isinstance(error, Exception):
            self._told_at[place] = now
            self._mentioned.emit(explained(error))

    def _mention(self, text: str) -> None:
        self._say(text)

    def _show(self, description: str) -> None:
        if self.report is None:
            self.report = ErrorReport(self._window)
            self.report.finished.connect(self._forget)
        self.report.add(description)
        self.report.show()

    def _forget(self) -> None:
        if self.report:
            self.report.deleteLater()
            self.report = None
