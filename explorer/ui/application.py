"""Starts and ends the process that shows the window."""

import ctypes
import gc
import os
import signal
import sys
from importlib.resources import files

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from explorer.base.cores import one_blas_thread
from explorer.ui.error_reports import Faults
from explorer.ui.jobs import Lane
from explorer.ui.language import use_language, wanted_language
from explorer.ui.precompile import start_compiling
from explorer.ui.window import MainWindow

_in_use: list[MainWindow] = []  # one window, whose place another takes when the language changes
_M_ARENA_MAX = -8  # glibc's setting for the number of heaps


def create_application() -> QApplication:
    application = QApplication.instance() or QApplication(["lexiscope"])
    assert isinstance(application, QApplication)
    application.setOrganizationName("Lexiscope")
    application.setApplicationName("Lexiscope")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(files("explorer.ui") / "icon.svg")))
    return application


def start_window(*names: str) -> MainWindow:
    if sys.platform == "linux":  # where each thread would keep the memory that it has freed in a heap of its own
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    _keep_responsive(create_application())
    use_language(wanted_language())
    window = MainWindow()
    if names:
        window.file_actions.open(*names)
    window.app.text.open_sample()  # until their text takes its place, if they have any
    window.model.train_button.setFocus()
    window.show()
    _put_to_use(window)
    return window


def _put_to_use(window: MainWindow) -> None:
    _in_use[:] = [window]
    window.replaced.connect(_put_to_use)
    window.app.autosave.look_for_leftovers()
    # BLAS is limited for good, since its idle threads spin on cores that training needs.
    window.app.jobs.submit(Lane.MAP, lambda _: one_blas_thread(), lambda _: window.app.maps.umap.start())


def _keep_responsive(application: QApplication) -> None:
    # Each call from Qt into Python waits this long for a busy worker to give up the interpreter.
    # Windows would round less than a millisecond down to nothing, and waiting threads would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    # Garbage is collected on this thread, the only one that may destroy widgets. A full collection
    # takes a good part of a second once torch is loaded, so it waits until the user looks away.
    gc.disable()
    collector = QTimer(application, interval=50)
    collector.timeout.connect(lambda: gc.collect(1))
    collector.start()

    def collect_if_away(state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive and not any(each.app.jobs.running for each in _in_use):
            gc.collect()

    application.applicationStateChanged.connect(collect_if_away)


def run_window(*names: str) -> int:
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Lexiscope")
    gc.freeze()  # what the imports made stays for good, so no collection need walk through it
    window = start_window(*names)

    def follow(current: MainWindow) -> None:
        nonlocal window
        window = current
        Faults(window, window.show_problem)
        window.replaced.connect(follow)

    follow(window)
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    compiling = start_compiling()
    status = QApplication.exec()
    if compiling:
        compiling.kill()  # what it has compiled is kept, and the next start goes on from there
    window.app.close(patience=0.5)  # long enough for a stopped save to clear up
    QSettings().sync()
    for stream in filter(None, (sys.stdout, sys.stderr)):  # pythonw has neither
        stream.flush()
    # A worker may be deep in a compile or an import, which can't be stopped, and tearing Python
    # down around it would crash. Everything is saved by now.
    os._exit(status)
