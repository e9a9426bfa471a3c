"""The few choices that need a dialog."""

import re
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLabel, QMessageBox, QPlainTextEdit, QWidget

from explorer.base.messages import paragraph, tr
from explorer.text.shareable import Disclosure

Answer = QMessageBox.StandardButton


def _kind(suffix: str) -> str:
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


def _opened() -> str:
    kinds = {
        "*": tr("All files"),
        "*.txt *.md *.html *.htm *.docx *.pdf *.epub *.srt *.vtt": tr("Texts"),
        "*.csv *.tsv *.xlsx *.xls *.ods *.jsonl *.json *.parquet *.arrow *.feather": tr("Tables"),
        "*.gz *.bz2 *.xz *.zip": tr("Packed files"),
        "*.bin *.vec *.txt *.tsv *.arpa": tr("Vectors and n-grams"),
        "*.lexi": tr("Workspaces"),
    }
    return ";;".join(f"{name} ({patterns})" for patterns, name in kinds.items())


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    QSettings().setValue("folder", str(Path(name).parent))
    return Path(name)


def _folder() -> Path:
    return Path(str(QSettings().value("folder", str(Path.home()))))


def open_name(parent: QWidget, title: str) -> Path | None:
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_folder()), _opened())[0])


def open_names(parent: QWidget, title: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(_folder()), _opened())[0]
    _chosen(names[0] if names else "")
    return [Path(name) for name in names]


def how_many(parent: QWidget) -> int:
    """0 if the user cancels."""
    question = tr("How many of its first rows? They are usually the most frequent words.")
    rows, agreed = QInputDialog.getInt(parent, tr("Import vectors"), question, 100_000, 1, 10**8, 10_000)
    return rows * agreed


def encoding_name(parent: QWidget, file_name: str) -> str:
    """Ask for a file's encoding. The answer is "" if the user cancels."""
    question = tr("“{name}” isn't valid UTF-8. Which encoding is it in?", name=file_name)
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Encoding"))
    dialog.setLabelText(question)
    dialog.setComboBoxItems(["cp1252", "gb18030", "cp950", "cp1250", "cp1251", "utf-8"])
    dialog.setComboBoxEditable(True)
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    name = dialog.textValue().strip() if dialog.exec() else ""
    dialog.deleteLater()
    return name


def typed_text(parent: QWidget) -> str:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Paste a text"))
    dialog.setLabelText(tr("Paste or type the text to train on:"))
    dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
    for field in dialog.findChildren(QPlainTextEdit):
        field.setAccessibleName(tr("Text"))
        field.setTabChangesFocus(True)  # or the keyboard could never reach the buttons
    text = dialog.textValue() if dialog.exec() else ""
    dialog.deleteLater()
    return text


def folder_name(parent: QWidget) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, tr("Open a folder of texts"), str(_folder())))


def save_name(parent: QWidget, title: str, suggested: str) -> Path | None:
    suffix = Path(suggested).suffix
    dialog = QFileDialog(parent, title, str(_folder()), f"{_kind(suffix)} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(re.sub(r'[/\\:*?"<>|]', "-", suggested))  # Windows allows none of these
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _chosen(name)


def ask_to_save(parent: QWidget, training: bool) -> Answer:
    answers = Answer.Save | Answer.Discard | Answer.Cancel
    details = [tr("Training is still under way. Save stops it and keeps what it has learned.")] * training
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Lexiscope", tr("Save the workspace first?"), answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(" ".join([*details, tr("Runs, maps, lists and results that aren't saved will be lost.")]))
    answer = Answer(box.exec())
    box.deleteLater()
    return answer


def ask_to_replace(parent: QWidget, names: str) -> bool:
    return _agrees(parent, tr("This export also writes {names}. Replace what is there now?", names=names))


def ask_to_replace_text(parent: QWidget, name: str, is_only_copy: bool) -> bool:
    question = tr("Replace the open text, “{name}”?", name=name)
    if is_only_copy:
        return _agrees(parent, paragraph(question, tr("It is in no file and no run, so it would be lost.")))
    return _agrees(parent, paragraph(question, tr("Your runs stay as they are.")))


def ask_to_drop_text(parent: QWidget) -> bool:
    return _agrees(parent, tr("The pasted text is in no file and no run, so it would be lost. Go on without it?"))


def ask_to_share(parent: QWidget, disclosure: Disclosure) -> bool:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Lexiscope", disclosure.text(), Answer.Save | Answer.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    agreed = box.exec() == Answer.Save
    box.deleteLater()
    return agreed


def _agrees(parent: QWidget, question: str) -> bool:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Lexiscope", question, Answer.Yes | Answer.No, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(Answer.No)
    agreed = box.exec() == Answer.Yes
    box.deleteLater()
    return agreed
