"""What is opened goes where it belongs, and a problem goes when its cause does."""

import pytest
from PySide6.QtGui import QGuiApplication

from explorer.base.errors import LexiscopeError
from explorer.ui import dialogs

LOG = "user,item,time\n" + "".join(f"u{n % 9},{100 + n % 7},{1_600_000_000 + n}\n" for n in range(120))
TITLES = "item,title\n" + "".join(f"{100 + n},Film number {n}\n" for n in range(7))
VECTORS = "año 0.5 1.0\nday 0.4 0.9\nweek -0.3 0.2\n"


@pytest.mark.parametrize("is_read", [True, False])
def test_titles_that_follow_a_log_become_its_titles(user, write, is_read):
    log = write(LOG, "log.csv")
    user.app.text.open(str(log))
    if is_read:
        user.settle()
    user.open(write(TITLES, "films.csv"))
    assert user.window.text.name.text() == "log.csv"
    assert "Film number" in user.window.text.preview.text()


@pytest.mark.parametrize(
    "content",
    [LOG, "id,text\n" + "".join(f"{100 + n},{'The tide turns at noon. ' * 9}\n" for n in range(7)), "The tide turns."],
    ids=["log", "documents", "text"],
)
def test_anything_else_replaces_the_log(user, write, content):
    user.open(write(LOG, "log.csv"))
    user.open(write(content, "other.txt"))
    assert user.window.text.name.text() == "other.txt"


def test_the_window_asks_for_the_encoding_of_a_vector_file(user, write, monkeypatch):
    monkeypatch.setattr(dialogs, "encoding_name", lambda parent, name: "cp1252")
    user.open(write(VECTORS.encode("cp1252"), "a.vec"))
    assert user.app.runs.runs[0].vectors.words[0] == "año"
    assert not user.window.problem.isVisible()


@pytest.mark.parametrize("next_step", ["train", "import"])
def test_a_refused_file_is_forgotten_once_the_user_goes_on(user, write, next_step):
    user.open(write(b"", "empty.txt"))
    assert user.window.text.problem.isVisible()
    if next_step == "train":
        user.train("ngram")
    else:
        user.open(write(VECTORS, "a.vec"))
    assert not user.window.text.problem.isVisible()


def test_a_failed_training_is_forgotten_with_its_text(user, write):
    user.app.runs.failed.emit("The text is too short.")
    user.window.show_problem(user.window.model.problem.text())  # as on stage
    user.app.text.open(str(write("The tide turns.")))
    user.settle()
    assert not user.window.model.problem.isVisible()
    assert not user.window.problem.isVisible()


def test_an_empty_clipboard_is_no_problem_once_it_has_text(user):
    QGuiApplication.clipboard().clear()
    user.window.file_actions.paste()
    assert user.window.problem.isVisible()
    QGuiApplication.clipboard().setText("The tide turns.")
    user.until(lambda: not user.window.problem.isVisible())


def test_a_failed_autosave_is_no_problem_once_one_succeeds(user):
    user.app.autosave._failed(LexiscopeError("The disk is full."))
    assert user.window.problem.isVisible()
    user.train("ngram")
    user.until(lambda: not user.window.problem.isVisible())


def test_solving_one_problem_leaves_a_later_one(user):
    user.app.jobs.complain("First.", user.app.text.changed)
    user.window.show_problem("Second.")
    user.app.text.changed.emit()
    assert user.window.problem.text() == "Second."


def test_a_new_workspace_has_no_problems(user, write):
    user.open(write(b"PK\x03\x04 cut short", "a.lexi"))
    assert user.window.problem.isVisible()
    user.window.file_actions.new()
    user.settle()
    assert not user.window.problem.isVisible()
