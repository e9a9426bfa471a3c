"""The list of runs, with renaming, deleting, reusing settings, continuing and mixing."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QWidget,
)

from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_duration, tr
from explorer.models.registry import MODELS
from explorer.runs.run import Run
from explorer.sources.resolve import shown_name
from explorer.ui.state.app import App
from explorer.ui.state.requests import REUSE_SETTINGS
from explorer.ui.state.runs import Training
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Label, Notice, button, column, row, tooltip

DETAIL = Qt.ItemDataRole.UserRole
_Index = QModelIndex | QPersistentModelIndex


class TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + MEDIUM + SMALL // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(option.palette.highlight())
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0, 1, 0, -1), 6, 6)
        box = option.rect.adjusted(MEDIUM, SMALL, -SMALL, -SMALL)
        metrics = option.fontMetrics  # by baselines, since a line with Chinese in it is higher than the font says
        for text, brush, baseline in (
            (index.data(), option.palette.text(), box.top() + metrics.ascent()),
            (index.data(DETAIL), option.palette.placeholderText(), box.bottom() + 1 - metrics.descent()),
        ):
            painter.setPen(brush.color())
            shown = metrics.elidedText(text or "", Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.left(), baseline, shown)
        painter.restore()


class RunsPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._runs = app.runs
        self._listed: list[Run | Training] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Runs"))
        self.list.setItemDelegate(TwoLines(self.list))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.setMinimumHeight(88)
        self._hint = Label(tr("Runs collect here. Training never overwrites one."), "muted", wrap=True)
        self.problem = Notice()
        self.undo_button = button(tr("Undo delete"), app.runs.undo_delete, "link")
        self.rename = self._action(tr("Rename"), "pencil-outline", lambda: self.list.editItem(self.list.currentItem()))
        self.reuse = self._action(
            tr("Reuse settings"), "tune-variant", lambda: app.ask(REUSE_SETTINGS, self._chosen()[0], False)
        )
        self.more = self._action(
            tr("Train more"), "fast-forward-outline", lambda: app.ask(REUSE_SETTINGS, self._chosen()[0], True)
        )
        self.mix = self._action(tr("Mix"), "call-merge", lambda: app.runs.mix(self._chosen()))
        self.delete = self._action(tr("Delete"), "trash-can-outline", lambda: app.runs.delete(self._chosen()))
        key = "⌘" if sys.platform == "darwin" else "Ctrl"
        self.mix.setToolTip(tr("Mix two or more language models. To select them, hold {key} as you click.", key=key))
        self.delete.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._tools = [QToolButton() for _ in self.list.actions()]
        for tool, action in zip(self._tools, self.list.actions(), strict=True):
            tool.setIconSize(QSize(18, 18))
            tool.setDefaultAction(action)
            tool.setAccessibleName(action.text())
        heading = row(Label(tr("Runs"), "heading"), STRETCH, *self._tools, spacing=0)
        self.setLayout(
            column(heading, self.problem, self._hint, self.list, self.undo_button, grow=self.list, spacing=SMALL)
        )

        self.list.currentRowChanged.connect(self._picked)
        self.list.itemSelectionChanged.connect(self._enable)
        self.list.itemChanged.connect(self._renamed)
        app.runs.listed.connect(self._show)
        app.runs.chosen.connect(self._show_current)
        app.jobs.ticked.connect(self._show_progress)
        self._show()

    def _action(self, text: str, icon: str, do: Callable[[], object]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: do())
        self._app.theme.decorate(action, icon)
        self.list.addAction(action)
        return action

    def _chosen(self) -> list[Run]:
        items = (self._listed[row] for row in sorted(index.row() for index in self.list.selectedIndexes()))
        return [item for item in items if isinstance(item, Run)]

    def _enable(self) -> None:
        runs = self._chosen()
        self.rename.setEnabled(len(self.list.selectedIndexes()) == 1)
        self.reuse.setEnabled(len(runs) == 1 and runs[0].model in MODELS)
        self.more.setEnabled(self.reuse.isEnabled() and runs[0].corpus.tokens > 0)
        self.mix.setEnabled(len(runs) > 1 and all(run.trained.next_token for run in runs))
        self.delete.setEnabled(bool(runs))

    def _show(self) -> None:
        self.problem.say("")
        self._listed = list(self._runs.items)
        with QSignalBlocker(self.list):
            while self.list.count() > len(self._listed):
                self.list.takeItem(self.list.count() - 1)
            while self.list.count() < len(self._listed):
                self.list.addItem(item := QListWidgetItem())
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            for place, run in enumerate(self._listed):
                _describe(self.list.item(place), run)
        self._hint.setVisible(not self._listed)
        for tool in self._tools:
            tool.setVisible(bool(self._listed))
        self.undo_button.setVisible(bool(self._runs.deleted))
        self._show_progress()
        self._show_current(reselect=not self.list.selectedIndexes())

    def _show_progress(self) -> None:
        renaming = self.list.state() == QAbstractItemView.State.EditingState
        with QSignalBlocker(self.list):
            for place, item in enumerate(self._listed):
                if isinstance(item, Training) and not renaming:  # new data would reset the editor
                    self.list.item(place).setData(DETAIL, _progress_of(item))

    def _show_current(self, reselect: bool = False) -> None:
        place = self._listed.index(self._runs.current) if self._runs.current in self._listed else -1
        if place != self.list.currentRow() or reselect:
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(place, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._enable()

    def _picked(self, place: int) -> None:
        if place >= 0:
            self.problem.say("")
            self._runs.choose(self._listed[place])

    def _renamed(self, item: QListWidgetItem) -> None:
        try:
            self._runs.rename(self._listed[self.list.row(item)], item.text())
            self.problem.say("")
        except LexiscopeError as error:
            self._show()
            self.problem.say(str(error))


def _describe(item: QListWidgetItem, run: Run | Training) -> None:
    item.setText(run.name)
    if isinstance(run, Run):
        parts = run.entry.details(run.options), tr("stopped") if run.stopped else "", shown_name(run.corpus.name)
        detail = " · ".join(filter(None, parts))
        item.setData(DETAIL, detail)
        item.setToolTip(tooltip(f"{tr(run.entry.label)}, {format_duration(run.seconds)}\n{detail}"))


def _progress_of(training: Training) -> str:
    job = training.job
    state = tr("Paused") if job.reporter.paused else tr("Training") if job.progress else tr("Waiting")
    return f"{state}, {job.progress.fraction:.0%}" if job.progress and job.progress.fraction else state
