import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

import explorer
from explorer.ui import error_reports as faults_module
from explorer.ui.error_reports import ErrorReport, Faults, described
from explorer.ui.jobs import Jobs, Lane

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def said():
    return []


@pytest.fixture
def faults(qtbot, monkeypatch, said):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)  # to be put back
    qtbot.addWidget(window := QWidget())
    window.show()
    yield Faults(window, said.append)
    window.close()


@pytest.fixture
def jobs(faults):
    yield (jobs := Jobs(faults))
    assert jobs.close(patience=10)


def broken(*_):
    private = "dear diary"
    raise ValueError(f"{private} is wrong in {Path.home() / 'notes.txt'}")


@pytest.mark.parametrize("place", ["slot", "job", "answer", "thread"])
def test_an_error_anywhere_shows_a_report_to_copy(qtbot, faults, jobs, place):
    {
        "slot": lambda: QTimer.singleShot(0, broken),
        "job": lambda: jobs.submit(Lane.SCORING, broken, print),
        "answer": lambda: jobs.submit(Lane.SCORING, str, broken),
        "thread": threading.Thread(target=broken).start,
    }[place]()
    qtbot.waitUntil(lambda: faults.report is not None)
    assert (faults.report.isVisible(), faults.report.isModal()) == (True, False)
    qtbot.mouseClick(faults.report.copy_button, Qt.MouseButton.LeftButton)
    copied = QGuiApplication.clipboard().text()
    for part in (
        "ValueError",
        "in broken",
        f"Lexiscope {explorer.__version__}",
        "numpy",
    ):
        assert part in copied
    assert not [part for part in ("dear diary", str(Path.home()), str(Path(__file__).parent)) if part in copied]
    answers = []
    jobs.submit(Lane.SCORING, lambda _: 42, answers.append)
    qtbot.waitUntil(lambda: answers == [42] and not jobs.running)


def test_a_lane_outlives_a_panic(qtbot, faults, jobs):
    def panic(reporter):
        raise type("PanicException", (BaseException,), {})("out of bounds")

    answers = []
    jobs.submit(Lane.TEXT, panic, print, answers.append)
    jobs.submit(Lane.TEXT, lambda _: 42, answers.append)
    qtbot.waitUntil(lambda: len(answers) == 2 and faults.report is not None)
    assert "PanicException" in faults.report.text.toPlainText()


def test_a_users_mistake_gets_no_report(qtbot, faults, jobs, said):
    def refuse(*_):
        raise explorer.LexiscopeError("Choose another.")

    jobs.problem.connect(said.append)
    jobs.submit(Lane.SCORING, refuse, print)
    QTimer.singleShot(0, refuse)
    qtbot.waitUntil(lambda: said == ["Choose another."] * 2)
    assert faults.report is None


def test_errors_share_one_report_and_a_repeat_does_not_bring_it_back(qtbot, faults, said, monkeypatch):
    def happen(*slots):
        for slot in slots:
            QTimer.singleShot(0, slot)
        qtbot.wait(50)

    happen(broken, lambda: 1 / 0, broken)
    (report,) = faults.parent().findChildren(ErrorReport)
    assert report.text.toPlainText().count("Traceback") == 2
    report.close()
    happen(broken)
    assert (faults.report, said) == (None, [])
    monkeypatch.setattr(faults_module, "_QUIET", 0)
    happen(broken)
    assert (faults.report, ["unexpected error (ValueError" in line for line in said]) == (None, [True])


@pytest.mark.parametrize(
    ("file", "shown"),
    [(r"C:\Users\Li\a.py", r"~\a.py"), ("c:/users/li/a.py", "~/a.py"), (r"C:\Users\Lin\a.py", r"C:\Users\Lin\a.py")],
)
def test_a_windows_home_is_hidden_however_it_is_spelt(monkeypatch, file, shown):
    monkeypatch.setattr(os.path, "expanduser", lambda _: r"C:\Users\Li")
    with pytest.raises(ZeroDivisionError) as raised:
        exec(compile("1 / 0", file, "exec"))
    assert f'File "{shown}"' in described(raised.value)


def test_a_report_quotes_no_text_from_an_error_or_from_its_cause():
    word = "Rosebud"
    with pytest.raises(KeyError) as cause:
        {}[word]
    error = ValueError(word)
    error.__cause__ = cause.value
    error.add_note(word)
    report = described(error)
    assert word not in report
    assert report.index("KeyError") < report.index("ValueError")


PAINTING = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget
from explorer.ui import application
from explorer.ui.error_reports import ErrorReport

class Broken(QWidget):
    painted = 0
    def paintEvent(self, event):
        painter = QPainter(self)
        self.painted += 1
        QTimer.singleShot(0, self.update if self.painted < 50 else finish)
        raise KeyError(self.painted)

def finish():
    print([report.text.toPlainText().count("Traceback") for report in window.findChildren(ErrorReport)])
    QApplication.exit(0)

application.create_application()
window = application.MainWindow()
window.setCentralWidget(broken := Broken())
window.show()
application.start_window = lambda: window
application.run_window()
"""


def test_the_app_outlives_an_error_in_every_paint():
    ended = subprocess.run([sys.executable, "-c", PAINTING], capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stdout.split()[:1]) == (0, ["[1]"]), ended.stderr
    assert ended.stderr.count("KeyError:") == 1
