"""The open text is never replaced by a slip, and a text with no other copy is never lost in silence."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMessageBox

from explorer.ui.dialogs import Answer

NOTE = "Buy oats and milk. Ring the vet."


class Questions:
    def __init__(self):
        self.asked = []
        self.answer = Answer.No


@pytest.fixture
def questions(monkeypatch):
    questions = Questions()

    def answer(box):
        questions.asked.append(box.text())
        assert box.standardButton(box.defaultButton()) == Answer.No
        return questions.answer

    monkeypatch.setattr(QMessageBox, "exec", answer)
    return questions


def paste_text(user, path):
    QGuiApplication.clipboard().setText(NOTE)
    user.window.file_actions.paste()


def paste_file(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    QGuiApplication.clipboard().setMimeData(data)
    user.window.file_actions.paste()
    QGuiApplication.clipboard().clear()


def drop_text(user, path):
    data = QMimeData()
    data.setText(NOTE)
    button, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, button, keys))
    user.qtbot.wait(1)


@pytest.mark.parametrize("bring", [paste_text, paste_file, drop_text])
def test_pasted_or_dropped_text_replaces_the_open_one_only_after_a_yes(user, questions, write, bring):
    before = user.app.text.corpus
    bring(user, write(NOTE))
    user.settle()
    assert user.app.text.corpus is before
    assert len(questions.asked) == 1
    assert before.name in questions.asked[0]
    questions.answer = Answer.Yes
    bring(user, write(NOTE))
    user.settle()
    assert user.app.text.corpus.tokens == 7


def test_an_empty_window_takes_pasted_text_without_asking(user, questions):
    user.window.file_actions.new()
    paste_text(user, None)
    user.settle()
    assert questions.asked == []
    assert user.app.text.corpus.tokens == 7


def test_a_text_with_no_other_copy_is_given_up_only_after_a_yes(user, questions, topic_file):
    user.window.file_actions.use_text(NOTE)
    user.settle()
    user.open(topic_file)
    user.window.file_actions.new()
    assert not user.window.close()
    assert user.app.text.corpus.tokens == 7
    assert len(questions.asked) == 3
    assert all("would be lost" in question for question in questions.asked)
    user.train("ngram")
    user.open(topic_file)
    assert len(questions.asked) == 3
    assert user.app.text.corpus.name == topic_file.name
