"""A hit in its document."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from explorer.base.messages import tr
from explorer.questions.excerpts import Passage
from explorer.ui.theme import MEDIUM, Theme
from explorer.ui.widgets.basics import Elided, column


class DocumentView(QDialog):
    """It stays open beside the window, and shows each hit that is opened next."""

    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setWindowTitle(tr("The passage in its document"))
        self.name = Elided(role="title")
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(self.windowTitle())
        self.setLayout(column(self.name, self.text, margin=MEDIUM))
        self.resize(42 * self.fontMetrics().height(), 30 * self.fontMetrics().height())

    def show_passage(self, passage: Passage) -> None:
        marked = QTextCharFormat()
        marked.setBackground(QColor(self._theme.colours.accent))
        marked.setForeground(QColor(self._theme.colours.on_accent))
        self.name.setText(passage.document)
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        cursor.insertText(passage.before, QTextCharFormat())
        cursor.insertText(passage.word, marked)
        place = cursor.position()
        cursor.insertText(passage.after, QTextCharFormat())
        cursor.setPosition(place)
        self.show()
        self.text.setTextCursor(cursor)
        self.text.centerCursor()
