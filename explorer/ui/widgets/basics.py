"""Labels, buttons and layouts. Qt guesses whether text is HTML, so every label here is told that it isn't."""

import html
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from explorer.ui.theme import MEDIUM, Theme
from explorer.ui.wording import Text, bind

STRETCH = None


def native_keys(keys: str) -> str:
    """Spell a shortcut as this keyboard has it: on a Mac, Ctrl+P is ⌘P."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def set_tip(widget: QWidget, tip: Text) -> None:
    bind(widget, lambda text: widget.setToolTip(tooltip(text)), tip)


def set_name(widget: QWidget, name: Text) -> None:
    """Give a control the name by which a screen reader knows it."""
    bind(widget, widget.setAccessibleName, name)


class Label(QLabel):
    def __init__(self, text: Text = "", role: str = "", wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setProperty("role", role)
        if wrap:
            self.setMinimumWidth(60)  # or one long word would widen the window
        bind(self, self.setText, text)

    def set_role(self, role: str) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.setStyleSheet(f"/* {role} */")  # which has Qt work out its look and padding anew


class Notice(Label):
    """A wrapped label that takes no room while it has nothing to say."""

    withdrawn = Signal(str)  # what it said before

    def __init__(self, role: str = "problem") -> None:
        super().__init__("", role, wrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.hide()

    def say(self, text: str) -> None:
        if self.text() not in ("", text):
            self.withdrawn.emit(self.text())
        self.setText(text)
        self.setToolTip(tooltip(text) if any(len(word) > 30 for word in text.split()) else "")
        self.setVisible(bool(text))


class Elided(Label):
    """A label of one line that is shortened to fit. Its tooltip has the whole text."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), shown)


class Choice(QComboBox):
    """A drop-down list of values with labels. `activated` tells of the user's choices alone.

    Only a list that is never offered anew may have messages for labels.
    """

    def __init__(self, name: Text, choices: Mapping[str, Text]) -> None:
        super().__init__(maxVisibleItems=16, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        set_name(self, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer({value: str(label) for value, label in choices.items()})
        for place, label in enumerate(choices.values()):
            bind(self, partial(self.setItemText, place), label)

    def offer(self, choices: Mapping[str, str]) -> None:
        if [(self.itemData(i), self.itemText(i)) for i in range(self.count())] != list(choices.items()):
            self.clear()
            for value, label in choices.items():
                self.addItem(label, value)
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 2 * MEDIUM)

    @property
    def value(self) -> str:
        return str(self.currentData())

    def show_value(self, value: str | None) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, super().minimumSizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change a setting


def button(text: Text, action: Callable[[], object], role: str = "", tip: Text = "") -> QPushButton:
    made = QPushButton()
    bind(made, lambda label: made.setText(label.replace("&", "&&")), text)
    made.setProperty("role", role)
    set_tip(made, tip)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action())
    return made


def line_edit(name: Text, placeholder: Text = "") -> QLineEdit:
    made = QLineEdit(maxLength=2000)
    set_name(made, name)
    bind(made, made.setPlaceholderText, placeholder)
    return made


def tool_button(theme: Theme, icon: str, name: Text, action: Callable[[], object]) -> QToolButton:
    made = QToolButton()
    set_name(made, name)
    bind(made, made.setToolTip, name)
    made.setIconSize(QSize(18, 18))
    made.clicked.connect(lambda: action())
    theme.decorate(made, icon)
    return made


Part = QWidget | QLayout | None


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], grow: Part, margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(0 if grow else 1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout


def row(*parts: Part, grow: Part = None, margin: int = 0, spacing: int = MEDIUM) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, grow, margin, spacing)


def column(*parts: Part, grow: Part = None, margin: int = 0, spacing: int = MEDIUM) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, grow, margin, spacing)


def begin_at(panel: QWidget, control: QWidget) -> None:
    """Choose the control that gets the keyboard first. With a focus proxy, Tab would skip those before it."""
    panel.setProperty("beginning", control)


def beginning_of(panel: QWidget) -> QWidget | None:
    control = panel.property("beginning")
    return control if control is not None and control.isVisible() and control.isEnabled() else None


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class _SnugArea(QScrollArea):
    """An area that asks for the whole height of its contents, and scrolls only when it can't have it."""

    def sizeHint(self) -> QSize:
        contents = self.widget()
        assert contents is not None
        return QSize(contents.minimumSizeHint().width(), contents.heightForWidth(self.viewport().width()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


def scrolling(layout: QLayout, snug: bool = False) -> QScrollArea:
    area = _SnugArea() if snug else QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holding(layout))
    return area


class Hint(Label):
    """A label in which an empty panel says how to fill it."""

    def __init__(self, text: Text = "") -> None:
        super().__init__(text, "muted", wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMargin(2 * MEDIUM)
