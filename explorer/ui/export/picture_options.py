"""The dialog that asks for a picture's format, size and background."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSettings, QSize
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.ui.export.pictures import LONGEST_SIDE, MOST_MEGAPIXELS, SHORTEST_SIDE, check_size
from explorer.ui.theme import LARGE, MEDIUM
from explorer.ui.widgets.basics import STRETCH, Choice, Label, column


@dataclass(frozen=True)
class Options:
    suffix: str
    size: QSize
    scale: float  # of text and lines, against their size on screen
    light: bool  # in the light colours, whatever the theme


def _number(name: str, least: int, most: int, step: int) -> QSpinBox:
    made = QSpinBox(minimum=least, maximum=most, singleStep=step)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    made.setAccessibleName(name)
    return made


class OptionsDialog(QDialog):
    """At any size the picture is laid out as it is `shown`, only sharper. The size of its text changes that."""

    def __init__(self, parent: QWidget, title: str, suffixes: Sequence[str], shown: QSize, dark: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._shown, self._resized = shown.expandedTo(QSize(SHORTEST_SIDE, SHORTEST_SIDE)), False
        formats = {
            ".png": tr("PNG, for slides and the web"),
            ".svg": tr("SVG, for editing"),
            ".pdf": tr("PDF, for print"),
            ".gif": tr("Animated GIF"),
        }
        self.format = Choice(tr("Format"), {suffix: formats[suffix] for suffix in suffixes})
        self.format.show_value(str(QSettings().value("figure-format", "")))
        self.across = _number(tr("Width in pixels"), SHORTEST_SIDE, 99_999, 100)
        self.down = _number(tr("Height in pixels"), SHORTEST_SIDE, 99_999, 100)
        self.text_size = _number(tr("Text size in percent"), 25, 400, 10)
        self.text_size.setValue(100)
        self.proportional, self.light = QCheckBox(tr("Keep the proportions")), QCheckBox(tr("Light background"))
        self.note = Label(role="muted", wrap=True)
        self.buttons = QDialogButtonBox()
        self.export_button = self.buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.export_button.setDefault(True)
        self._lay_out(dark)

        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.format.activated.connect(self._suggest_size)
        self.across.valueChanged.connect(lambda: self._follow(self.across))
        self.down.valueChanged.connect(lambda: self._follow(self.down))
        self.proportional.clicked.connect(lambda: self._follow(self.across))
        self._suggest_size()

    def _lay_out(self, dark: bool) -> None:
        form = QFormLayout()
        form.setSpacing(MEDIUM)
        for field in (self.format, self.across, self.down, self.proportional, self.text_size, self.light):
            if isinstance(field, QCheckBox):
                field.setAccessibleName(field.text())
                field.setChecked(True)
                form.addRow("", field)
            else:
                form.addRow(field.accessibleName(), field)
        form.setRowVisible(self.light, dark)
        self.light.setChecked(dark)
        self.note.setMinimumSize(22 * self.fontMetrics().height(), 5 * self.fontMetrics().height())
        self.setLayout(column(form, self.note, STRETCH, self.buttons, margin=LARGE, spacing=LARGE))

    def _suggest_size(self) -> None:
        if not self._resized:
            self._show_size(self._shown * (3 if self.format.value == ".png" else 1))
        self._check()

    def _show_size(self, size: QSize) -> None:
        for field, value in ((self.across, size.width()), (self.down, size.height())):
            if field.value() != value:  # setting the one being typed in would move its cursor
                field.blockSignals(True)
                field.setValue(value)
                field.blockSignals(False)

    def _follow(self, edited: QSpinBox) -> None:
        self._resized = True
        if self.proportional.isChecked():
            side = self._shown.width() if edited is self.across else self._shown.height()
            self._show_size(self._shown * (edited.value() / side))
        self._check()

    def _check(self) -> None:
        options, problem = self.options(), ""
        try:
            check_size(options.size.width(), options.size.height(), options.suffix)
        except LexiscopeError as error:
            problem = str(error)
        notes = {
            ".png": tr(
                "A PNG may have {side} pixels on a side, and {most} million in all.",
                side=LONGEST_SIDE,
                most=MOST_MEGAPIXELS[".png"],
            ),
            ".gif": tr("It plays the training from start to end, rests, and begins again."),
        }
        usual = tr("It is sharp at any size, and its words are text that can be searched and copied.")
        self.note.setText(problem or notes.get(options.suffix, usual))
        self.note.set_role("problem" if problem else "muted")
        self.export_button.setEnabled(not problem)

    def options(self) -> Options:
        size = QSize(self.across.value(), self.down.value())
        fitting = min(size.width() / self._shown.width(), size.height() / self._shown.height())
        return Options(self.format.value, size, fitting * self.text_size.value() / 100, self.light.isChecked())


def ask_for_options(parent: QWidget, title: str, suffixes: Sequence[str], shown: QSize, dark: bool) -> Options | None:
    dialog = OptionsDialog(parent.window(), title, suffixes, shown, dark)
    chosen = dialog.options() if dialog.exec() else None
    dialog.deleteLater()
    if chosen and len(suffixes) > 1:
        QSettings().setValue("figure-format", chosen.suffix)
    return chosen
