"""What the table says about one point, and what sets a selection of points apart."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.spaces.space import Space
from explorer.tables.contrast import what_sets_apart
from explorer.ui.jobs import Latest
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import STRETCH, Notice, button, column, row, set_name

_SHORT = 24  # characters. Shorter cells share a line
_LONGEST = 20_000  # characters of a cell. More would take too long to lay out
_TALLEST = 8  # lines, past which the card scrolls
_MOST_DIFFERENCES = 4


class PointCard(QWidget):
    """Shows every column of the selected point, and tags that point."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self.cells = QTextBrowser(tabChangesFocus=True)
        self.cells.document().setDocumentMargin(0)
        self.cells.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_name(self.cells, tr("Every column of the selected row"))
        self.tag_button = button("", self._toggle_tag, "chip")
        self.setLayout(column(self.cells, row(self.tag_button, STRETCH), spacing=2))
        self.cells.document().documentLayout().documentSizeChanged.connect(self._fit)
        for signal in (app.view.word_changed, app.view.vectors_changed, app.runs.tags_changed, app.theme.changed):
            signal.connect(self._show)
        self._show()

    def _show(self) -> None:
        view = self._app.view
        is_lecture = self._app.theme.presenting and view.space is view.vectors
        self.setVisible(view.row is not None and view.run is not None and not is_lecture)
        if view.space is None or view.row is None or view.run is None:
            return
        cells = [(each.name, each.cell(view.row) or "–") for each in view.space.table]
        self._write([(tr("Row"), str(view.row)), *cells])
        tag = self._app.selection.last_tag
        is_tagged = self._app.selection.all_have(tag, np.array([view.row]))
        short = self.fontMetrics().elidedText(tag, Qt.TextElideMode.ElideRight, 8 * self.fontMetrics().height())
        text = tr("Untag “{tag}”", tag=short) if is_tagged else tr("Tag as “{tag}”", tag=short)
        self.tag_button.setText(text.replace("&", "&&"))

    def _write(self, cells: list[tuple[str, str]]) -> None:
        """Write the short cells first, as one paragraph, so that no long text pushes them out of sight."""
        muted = QTextCharFormat()
        muted.setForeground(QColor(self._app.theme.colours.muted))
        self.cells.clear()
        cursor = QTextCursor(self.cells.document())
        cursor.beginEditBlock()
        for name, cell in sorted(cells, key=lambda each: max(len(each[1]), _SHORT)):
            if len(cell) > _SHORT:
                cursor.insertBlock()
            elif not cursor.atStart():
                cursor.insertText("    ")
            cursor.insertText(name + "\N{NO-BREAK SPACE}", muted)
            cursor.insertText(cell if len(cell) <= _LONGEST else cell[:_LONGEST] + "…", QTextCharFormat())
        cursor.endEditBlock()
        self.cells.moveCursor(QTextCursor.MoveOperation.Start)

    def _fit(self) -> None:
        wanted = int(self.cells.document().size().height()) + 2
        self.cells.setFixedHeight(min(wanted, _TALLEST * self.fontMetrics().height()))

    def _toggle_tag(self) -> None:
        selection = self._app.selection
        selection.toggle_tag(selection.last_tag, np.array([self._app.view.row]))


class SetApart(Notice):
    """Says in a few lines what sets the selected rows apart from the others that they were chosen from."""

    def __init__(self, app: App) -> None:
        super().__init__("note")
        self._app = app
        self._request = Latest(app.jobs)
        app.selection.changed.connect(self._ask)
        app.selection.filter_changed.connect(self._ask)
        self._ask()

    def _ask(self) -> None:
        space = self._app.view.space
        selection = self._app.selection
        scene = self._app.maps.scene
        if space is None or len(selection.rows) < 2:
            self._request.cancel()
            self.say("")
        else:
            mapped = scene.point_map.rows if scene else None
            self._request.ask(partial(_described, space, selection.rows, selection.shown, mapped), self.say)


def _described(space: Space, rows: Array, shown: Array | None, mapped: Array | None, reporter: Reporter) -> str:
    """A lasso can reach only what is mapped and not filtered out, so other rows would make a false contrast."""
    among = np.ones(len(space), bool)
    if mapped is not None:
        is_mapped = np.zeros(len(space), bool)
        is_mapped[mapped] = True
        if is_mapped[rows].all():
            among &= is_mapped
    if shown is not None and shown[rows].all():
        among &= shown
    others = int(among.sum()) - len(rows)
    if not others:
        return ""
    differences = what_sets_apart(space.own_table, rows, among)[:_MOST_DIFFERENCES]
    if not differences:
        return tr("No column clearly sets these {count} apart from the other {others}.", count=len(rows), others=others)
    heading = tr("What sets these {count} apart from the other {others}:", count=len(rows), others=others)
    return "\n".join([heading, *(f"• {each.line}" for each in differences)])
