"""Chooses a tour, and adds, captions, reorders and deletes its steps."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QAction, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QInputDialog, QListWidget, QPlainTextEdit, QToolButton, QWidget

from explorer.base.messages import tr
from explorer.figures.formulas import LONGEST_FORMULA
from explorer.figures.step_pictures import import_picture
from explorer.ui import dialogs
from explorer.ui.export.figure_menu import add_action
from explorer.ui.jobs import Lane
from explorer.ui.layout import PanelLayout
from explorer.ui.panels.runs import DETAIL, TwoLines
from explorer.ui.presenting.captions import LONGEST_CAPTION
from explorer.ui.presenting.stage import present_keys
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import (
    STRETCH,
    Choice,
    Label,
    button,
    column,
    holding,
    line_edit,
    row,
    tool_button,
    tooltip,
)
from explorer.workspace.tours import SLIDE, Step


class StepList(QListWidget):
    """Lists a tour's steps, several of which can be selected and dragged together."""

    dragged = Signal(object, int)  # some places, and where the first of them now is
    undo_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The tour's steps"))
        self.setItemDelegate(TwoLines(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def choose(self, places: range) -> None:
        for place in range(self.count()):
            self.item(place).setSelected(place in places)

    def dropEvent(self, event: QDropEvent) -> None:
        places = self.chosen
        self.blockSignals(True)
        super().dropEvent(event)
        self.blockSignals(False)
        if places and self.chosen:
            self.dragged.emit(places, self.chosen[0])

    def event(self, event: QEvent) -> bool:
        """Take the Undo key for steps. Elsewhere in the window it is about runs."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self.undo_asked.emit()
            event.accept()
            return True
        return super().event(event)


def _text_box(name: str, lines: int) -> QPlainTextEdit:
    made = QPlainTextEdit(placeholderText=name, tabChangesFocus=True)
    made.setAccessibleName(name)
    made.setFixedHeight(lines * made.fontMetrics().height() + 16)
    return made


class TourEditor(QWidget):
    closed = Signal()

    def __init__(self, app: App, panels: PanelLayout, player: TourPlayer) -> None:
        super().__init__()
        self._app, self._tour, self._panels, self._player = app, app.tour, panels, player
        self._showing = False
        self.tours = Choice(tr("Tour"), {})
        self.list = StepList()
        self.lead = Choice(tr("What the step shows when presenting"), {})
        self.lead.setToolTip(tooltip(tr("When presenting, one panel has the screen. Choose which.")))
        self.title = line_edit(tr("Title"), tr("Title"))
        self.caption = _text_box(tr("Caption"), 4)
        self.notes = _text_box(tr("Speaker's notes"), 2)
        self.chapter = line_edit(tr("Chapter"), tr("Chapter"))
        self.formula = line_edit(tr("Formula"), tr("Formula"))
        self.formula.setMaxLength(LONGEST_FORMULA)
        example = r"P(w_i) = \frac{e^{\theta_i}}{\sum_j e^{\theta_j}}"
        self.formula.setToolTip(tooltip(tr("Type it as in TeX, such as {example}", example=example)))
        self.picture_button = tool_button(app.theme, "image-plus-outline", tr("Add a picture…"), self._add_picture)
        self.no_picture_button = tool_button(
            app.theme, "image-remove-outline", tr("Remove the picture"), lambda: self._set_picture(player.step, b"")
        )
        self._hint = Label(
            tr("Set up a view, then add it as a step. {keys} presents.", keys=present_keys()), "muted", wrap=True
        )
        self.add_button = button(tr("Add this view"), self.add, "primary")
        self.text_button = button(tr("Add text"), self._add_text, tip=tr("Add a step with a title and text alone"))
        self.up = self._action(tr("Move up"), "arrow-up", partial(self._move_by, -1), "Ctrl+Up")
        self.down = self._action(tr("Move down"), "arrow-down", partial(self._move_by, 1), "Ctrl+Down")
        self.retake = self._action(tr("Update to this view"), "camera-retake-outline", self._retake, "Ctrl+U")
        self.delete = self._action(tr("Delete the steps"), "trash-can-outline", self._delete, "Del", "Backspace")
        self.undo = self._action(tr("Undo"), "undo", self._undo)
        self._lay_out()

        self.tours.activated.connect(lambda: self._tour.open(self.tours.value))
        self.list.currentRowChanged.connect(self._picked)
        self.list.clicked.connect(lambda index: self._picked(index.row()))
        self.list.itemSelectionChanged.connect(self._enable)
        self.list.activated.connect(lambda: self.caption.setFocus())
        self.list.dragged.connect(self._move)
        self.list.undo_asked.connect(self.undo.trigger)
        for line in (self.title, self.chapter, self.formula):
            line.textEdited.connect(self._typed)
        for box in (self.caption, self.notes):
            box.textChanged.connect(self._typed)
        self.lead.activated.connect(lambda: player.lead_with(self.lead.value))
        player.moved.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        tool = partial(tool_button, self._app.theme)
        self.tools = {action: QToolButton() for action in self.list.actions()}
        for action, each in self.tools.items():
            each.setDefaultAction(action)
            each.setAccessibleName(action.text())
        self.new_button = tool("plus", tr("New tour"), self._tour.open_new)
        rename = tool("pencil-outline", tr("Rename the tour"), self._rename)
        self.close_button = tool("close", tr("Close the tour's editor"), self.closed.emit)
        choosing = row(self.tours, self.new_button, rename, self.close_button, grow=self.tours, spacing=0)
        heading = row(Label(tr("The tour's steps"), "heading"), STRETCH, *self.tools.values(), spacing=0)
        self._leading = holding(row(Label(tr("Presents")), self.lead, grow=self.lead))
        adding = row(self.add_button, self.text_button, grow=self.add_button, spacing=SMALL)
        pictures = self.picture_button, self.no_picture_button
        self._extras = holding(
            column(self.formula, row(self.chapter, *pictures, grow=self.chapter, spacing=SMALL), spacing=SMALL)
        )
        texts = self.title, self.caption, self.notes, self._extras
        parts = choosing, heading, self._hint, self.list, *texts, self._leading, adding
        self.setLayout(column(*parts, grow=self.list, spacing=SMALL))

    def _action(self, text: str, icon: str, do: Callable[[], object], *keys: str) -> QAction:
        action = add_action(self.list, text, do, keys)
        self._app.theme.decorate(action, icon)
        return action

    def add(self) -> None:
        self._player.add()
        self.caption.setFocus()

    def _add_text(self) -> None:
        self._player.add(Step.slide())
        self._panels.show_tabs([SLIDE])
        self.title.setFocus()

    def _add_picture(self) -> None:
        if path := dialogs.picture_name(self, tr("Add a picture…")):
            done = partial(self._set_picture, self._player.step)
            self._app.jobs.submit(Lane.IDENTIFYING, lambda _: import_picture(path), done, title=tr("Picture"))

    def _set_picture(self, step: Step | None, picture: bytes) -> None:
        """Give the picture to the step that it was chosen for, which may no longer be on show."""
        for place, each in enumerate(self._tour.steps):
            if each is step:
                self._tour.splice(place, 1, replace(each, picture=picture))

    def _rename(self) -> None:
        name, accepted = QInputDialog.getText(self, tr("Rename the tour"), tr("Name"), text=self.tours.currentText())
        if accepted and name.strip():
            self._tour.rename(name[:100])

    def _picked(self, place: int) -> None:
        if not self._showing and place >= 0:
            self._player.go_to(place)

    def _move_by(self, steps: int) -> None:
        self._move(self.list.chosen, self.list.chosen[0] + steps)

    def _move(self, places: list[int], to: int) -> None:
        self._tour.move(places, to)
        self._player.go_to(to)
        self.list.choose(range(to, to + len(places)))

    def _retake(self) -> None:
        self._player.update()
        self._app.told.emit(tr("The step now has this view."))

    def _delete(self) -> None:
        places = self.list.chosen
        self._tour.delete(places)
        self._player.go_to(places[0])
        self.list.choose(range(self.list.currentRow(), self.list.currentRow() + 1))

    def _undo(self) -> None:
        self._player.go_to(self._tour.undo())

    def _typed(self) -> None:
        if not self._showing and self._player.step and self._player.place is not None:
            written = replace(
                self._player.step,
                caption=self.caption.toPlainText()[:LONGEST_CAPTION],
                notes=self.notes.toPlainText(),
                title=self.title.text(),
                chapter=self.chapter.text(),
                formula=self.formula.text(),
            )
            self._tour.write(self._player.place, written)

    def _show(self) -> None:
        steps = self._tour.steps
        place = self._player.place
        step = self._player.step or Step()
        self._showing = True
        self.tours.offer(self._tour.names)
        self.tours.show_value(self._tour.name)
        while self.list.count() > len(steps):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(steps) - self.list.count()))
        for number, each in enumerate(steps):
            words = " ".join((each.title or each.caption)[:LONGEST_CAPTION].split()) or tr("No caption")
            self.list.item(number).setText(f"{number + 1}. {words}")
            self.list.item(number).setData(DETAIL, self._player.describe(each))
        if (current := -1 if place is None else place) != self.list.currentRow() or not self.list.chosen:
            self.list.setCurrentRow(current, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        for box, text in ((self.caption, step.caption[:LONGEST_CAPTION]), (self.notes, step.notes)):
            if text != box.toPlainText():
                box.setPlainText(text)
                box.moveCursor(box.textCursor().MoveOperation.End)
                box.verticalScrollBar().setValue(0)
            box.setEnabled(place is not None)
        for line, text in ((self.title, step.title), (self.chapter, step.chapter), (self.formula, step.formula)):
            if text != line.text():
                line.setText(text)
                line.setCursorPosition(0)
        self._extras.setEnabled(place is not None)
        self.no_picture_button.setVisible(bool(step.picture))
        self.lead.offer({tab.name: str(tab.title) for tab in self._panels.tabs.values() if tab.name in step.tabs})
        self.lead.show_value(step.tabs[0] if step.tabs else None)
        self._showing = False
        self._hint.setVisible(not steps)
        self.title.setVisible(step.is_slide)
        self._leading.setVisible(self.lead.count() > 1)
        self.retake.setEnabled(place is not None and not step.is_slide)
        self._enable()

    def _enable(self) -> None:
        places = self.list.chosen
        self.delete.setEnabled(bool(places))
        self.up.setEnabled(bool(places) and places[0] > 0)
        self.down.setEnabled(bool(places) and places[0] + len(places) < len(self._tour.steps))
        self.undo.setEnabled(self._tour.can_undo)
