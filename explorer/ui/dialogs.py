"""The few choices that need a dialog, and the frame of the dialogs that show something."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QInputDialog,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from explorer.base.messages import paragraph, tr
from explorer.formats.vector_choice import Candidate
from explorer.text.shareable import Disclosure
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, Label, Notice, Part, button, column, row, scrolling

Answer = QMessageBox.StandardButton


class Sheet(QDialog):
    """A dialog that shows its parts in a column above a Close button. Its size is given in lines of text."""

    def __init__(self, parent: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        line = self.fontMetrics().height()
        self.resize(width * line, min(height * line, parent.height() - 40))

    def lay_out(self, *parts: Part, grow: QWidget, action: QWidget | None = None) -> None:
        buttons = row(STRETCH, *filter(None, [action]), button(tr("Close"), self.reject))
        self.setLayout(column(*parts, buttons, grow=grow, margin=LARGE))


def _run(dialog: QDialog) -> int:
    """Wait for the user's answer. The dialog can still be read until the event loop next runs."""
    answer = dialog.exec()
    dialog.deleteLater()
    return answer


def fill_in(parent: QWidget, title: str, hint: str, fields: Sequence[tuple[str, QWidget]], problem: str = "") -> bool:
    """Show some fields with their labels, and tell whether the user accepted what they then hold."""
    dialog = Sheet(parent, title, 34, 8 + 2 * len(fields) + (4 if problem else 0))
    form = QFormLayout()
    for label, field in fields:
        form.addRow(Label(label), field)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    area = scrolling(form)
    notice = Notice()
    dialog.setLayout(column(Label(hint, "muted", wrap=True), area, notice, buttons, grow=area, margin=LARGE))
    notice.say(problem)
    fields[0][1].setFocus()
    return bool(_run(dialog))


def _kind_of_file(suffix: str) -> str:
    return {
        ".lexi": tr("Workspaces"),
        ".csv": tr("Tables"),
        ".png": tr("Pictures"),
        ".arpa": tr("ARPA files"),
        ".txt": tr("Text files"),
        ".bin": tr("Binary files"),
        ".tsv": tr("Tab-separated files"),
        ".npy": tr("NumPy arrays"),
        ".svg": tr("Drawings"),
        ".pdf": tr("PDF documents"),
        ".gif": tr("Animations"),
        ".html": tr("Web pages"),
    }[suffix]


def _filters_for_opening() -> str:
    kinds = {
        "*": tr("All files"),
        "*.txt *.md *.html *.htm *.docx *.pdf *.epub *.srt *.vtt": tr("Texts"),
        "*.csv *.tsv *.xlsx *.xls *.ods *.jsonl *.json *.parquet *.arrow *.feather": tr("Tables"),
        "*.gz *.bz2 *.xz *.zip": tr("Packed files"),
        "*.npy *.npz *.safetensors *.parquet *.bin *.vec *.txt *.tsv *.arpa": tr("Vectors and n-grams"),
        "*.lexi": tr("Workspaces"),
    }
    return ";;".join(f"{name} ({patterns})" for patterns, name in kinds.items())


def _chosen(name: str) -> Path | None:
    """Make a path of a file dialog's answer, and remember its folder for the next dialog."""
    if not name:
        return None
    QSettings().setValue("folder", str(Path(name).parent))
    return Path(name)


def _last_folder() -> Path:
    return Path(str(QSettings().value("folder", str(Path.home()))))


def open_name(parent: QWidget, title: str) -> Path | None:
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_last_folder()), _filters_for_opening())[0])


def picture_name(parent: QWidget, title: str) -> Path | None:
    kinds = f"{tr('Pictures')} (*.png *.jpg *.jpeg *.gif *.bmp *.webp)"
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_last_folder()), kinds)[0])


def open_names(parent: QWidget, title: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(_last_folder()), _filters_for_opening())[0]
    return [path for path in map(_chosen, names) if path]


def how_many(parent: QWidget) -> int:
    """Ask how many vectors to import. The answer is 0 if the user cancels."""
    question = tr("How many of its first rows? They are usually the most frequent words.")
    rows, agreed = QInputDialog.getInt(parent, tr("Import vectors"), question, 100_000, 1, 10**8, 10_000)
    return rows if agreed else 0


def encoding_name(parent: QWidget, file_name: str) -> str:
    """Ask for a file's encoding. The answer is "" if the user cancels."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Encoding"))
    dialog.setLabelText(tr("“{name}” isn't valid UTF-8. Which encoding is it in?", name=file_name))
    dialog.setComboBoxItems(["cp1252", "gb18030", "cp950", "cp1250", "cp1251", "utf-8"])
    dialog.setComboBoxEditable(True)
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    return dialog.textValue().strip() if _run(dialog) else ""


def which_vectors(parent: QWidget, file_name: str, candidates: Sequence[Candidate]) -> str:
    """Ask which array or column holds the vectors. The answer is "" if the user cancels."""
    names = {tr("{name}, {count} dimensions", name=each.name, count=each.dimensions): each.name for each in candidates}
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Import vectors"))
    dialog.setLabelText(tr("“{name}” has several sets of vectors. Which do you want to open?", name=file_name))
    dialog.setComboBoxItems(list(names))
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    return names[dialog.textValue()] if _run(dialog) else ""


def typed_text(parent: QWidget) -> str:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Paste a text"))
    dialog.setLabelText(tr("Paste or type the text to train on:"))
    dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
    for field in dialog.findChildren(QPlainTextEdit):
        field.setAccessibleName(tr("Text"))
        field.setTabChangesFocus(True)  # or the keyboard could never reach the buttons
    return dialog.textValue() if _run(dialog) else ""


def folder_name(parent: QWidget) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, tr("Open a folder of texts"), str(_last_folder())))


def save_name(parent: QWidget, title: str, suggested: str) -> Path | None:
    suffix = Path(suggested).suffix
    dialog = QFileDialog(parent, title, str(_last_folder()), f"{_kind_of_file(suffix)} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(re.sub(r'[/\\:*?"<>|]', "-", suggested))  # Windows allows none of these
    return _chosen(dialog.selectedFiles()[0]) if _run(dialog) else None


def _ask(parent: QWidget, question: str, answers: Answer, details: str = "") -> Answer:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Lexiscope", question, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(details)
    box.setDefaultButton(Answer.No)  # if it has that button
    return Answer(_run(box))


def _agrees(parent: QWidget, question: str) -> bool:
    return _ask(parent, question, Answer.Yes | Answer.No) == Answer.Yes


def ask_to_save(parent: QWidget, training: bool) -> Answer:
    warning = tr("Training is still under way. Save stops it and keeps what it has learned.") if training else ""
    details = paragraph(warning, tr("Runs, maps, lists and results that aren't saved will be lost."))
    return _ask(parent, tr("Save the workspace first?"), Answer.Save | Answer.Discard | Answer.Cancel, details)


def ask_to_replace(parent: QWidget, names: str) -> bool:
    return _agrees(parent, tr("This export also writes {names}. Replace what is there now?", names=names))


def ask_to_replace_text(parent: QWidget, name: str, is_only_copy: bool) -> bool:
    cost = (
        tr("It is in no file and no run, so it would be lost.") if is_only_copy else tr("Your runs stay as they are.")
    )
    return _agrees(parent, paragraph(tr("Replace the open text, “{name}”?", name=name), cost))


def ask_to_drop_text(parent: QWidget) -> bool:
    return _agrees(parent, tr("The pasted text is in no file and no run, so it would be lost. Go on without it?"))


def ask_to_share(parent: QWidget, disclosure: Disclosure) -> bool:
    return _ask(parent, disclosure.text(), Answer.Save | Answer.Cancel) == Answer.Save
