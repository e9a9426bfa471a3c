"""The columns of a text's documents, each with a menu that changes its type."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal

from explorer.base.messages import tr, translated
from explorer.tables import table
from explorer.tables.column import TYPES
from explorer.ui.widgets.basics import Choice
from explorer.ui.widgets.tables import Table

_MOST_COLUMNS = 100
_ROWS_IN_VIEW = 6
_TYPE = 1  # its place in a row


@dataclass(frozen=True)
class ColumnFacts:
    name: str
    kind: str
    missing: int
    examples: str


def facts_of(columns: table.Table) -> list[ColumnFacts]:
    """Describe each column. This goes through every row, so a worker calls it."""
    return [
        ColumnFacts(column.name, column.kind, int(column.missing.sum()), column.examples(" · "))
        for column in columns.columns[:_MOST_COLUMNS]
    ]


class ColumnTypes(Table):
    chosen = Signal(str, str)  # a column's name and its new type

    def __init__(self) -> None:
        headers = tr("Column"), tr("Type"), tr("Missing"), tr("Examples")
        super().__init__(tr("Column types"), headers, spaced=True)
        self.menus: dict[str, Choice] = {}
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setMaximumSectionSize(30 * self.fontMetrics().height())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def show_columns(self, columns: Sequence[ColumnFacts]) -> None:
        self.setRowCount(0)
        self.fill([(each.name[:24], "", f"{each.missing:,}", each.examples) for each in columns])
        self.menus = {each.name: self._menu(each) for each in columns}
        for place, menu in enumerate(self.menus.values()):
            self.setCellWidget(place, _TYPE, menu)
            self.setColumnWidth(_TYPE, menu.sizeHint().width())
            self.verticalHeader().setDefaultSectionSize(menu.sizeHint().height())
        rows = min(len(columns), _ROWS_IN_VIEW) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 2 * self.frameWidth())
        self.setVisible(bool(columns))

    def _menu(self, column: ColumnFacts) -> Choice:
        menu = Choice(tr("Type of {column}", column=column.name), translated(TYPES))
        menu.show_value(column.kind)
        menu.activated.connect(lambda: self.chosen.emit(column.name, menu.value))
        return menu
