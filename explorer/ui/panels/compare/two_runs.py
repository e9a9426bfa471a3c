"""Two runs side by side: their maps move together, and what is pointed at or selected on one shows on both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QWidget

from explorer.base.arrays import Array
from explorer.base.messages import Message, paragraph, tr
from explorer.figures.map.colouring import BY_COLUMN, colour_points, only, palette
from explorer.figures.map.scene import Mark, make_scene
from explorer.figures.map.style import MapStyle, make_style
from explorer.projection.point_map import PointMap
from explorer.projection.settings import LIVE
from explorer.questions.difference.finding import Difference
from explorer.questions.difference.question import QUESTION
from explorer.spaces.space import Space
from explorer.tables.column import CATEGORIES, Column, Rules
from explorer.tables.table import Table as TypedTable
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Lane, Latest
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import MOST_ROWS
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import WordList, exportable_chart
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, column, row, tooltip
from explorer.ui.widgets.tables import Table

_LONGEST_MARK = 16  # characters of a name on the maps
_ROWS_APART = 7  # the sparseness of the labels of imported points, which would bury their colours
_LIST_LINES = 19  # the most width of the lists at the left, in heights of a line


class ChangedList(WordList[Difference]):
    """Follows the window's selection by row, since the same point may have another row in each run."""

    def __init__(self, app: App, fill: Callable[[Difference], None]) -> None:
        super().__init__(app, fill)
        self._picked = ""  # for when the window shows neither run

    def rows_in_view(self, finding: Difference) -> Array | None:
        """Give each place's row in the space on show, if that is one of two whose rows were matched."""
        run = self._view.run
        if finding.matching is None or run is None or self._view.space is None or run.id not in finding.run_ids:
            return None
        return np.asarray(finding.matching.rows[finding.run_ids.index(run.id)])

    def _select(self, finding: Difference, place: int) -> None:
        if (rows := self.rows_in_view(finding)) is not None:
            self._view.select_row(int(rows[place]))
        elif finding.matching:
            self._picked = finding.compared[place]
            self.changed.emit()
        else:
            super()._select(finding, place)

    def _selected_place(self, finding: Difference) -> int | None:
        if (rows := self.rows_in_view(finding)) is not None:
            return next(iter(np.flatnonzero(rows == self._view.row).tolist()), None)
        return finding.place_of(self._picked) if finding.matching else super()._selected_place(finding)


class TwoRunsPage(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Two runs"))
        explanation = Message("Choose two runs and click Start, to see where they agree about {a_point}'s neighbours.")
        self._app = app
        self._drawing = Latest(app.jobs)
        self._highlighting = Latest(app.jobs)
        self._following = False
        self._styles: list[MapStyle] = []  # with nothing selected
        self._group: Array = np.empty(0, np.int64)  # the selected places
        self.form = QuestionForm(app, QUESTION)
        self.words = ChangedList(app, self._list_words)
        self.classes = Table(tr("The classes in both runs"))
        self.maps = MapCanvas(app.theme, tr("The first run's map")), MapCanvas(app.theme, tr("The second run's map"))
        self.lists = (
            Table(tr("Neighbours in the first run"), spaced=True),
            Table(tr("Neighbours in the second run"), spaced=True),
        )
        self._names = Elided(role="title"), Elided(role="title")
        self.words.table.set_headers([tr("Differs most"), tr("Shared")])
        self.words.table.horizontalHeader().setMaximumSectionSize((_LIST_LINES - 4) * self.fontMetrics().height())
        self.classes.horizontalHeader().setMaximumSectionSize(_LIST_LINES // 2 * self.fontMetrics().height())
        self.classes.select_by_row()
        self.classes.hide()
        self.classes.row_picked.connect(self._pick_class)
        body = row(column(self.words, self.classes), spacing=LARGE)
        for side, (canvas, table) in enumerate(zip(self.maps, self.lists, strict=True)):
            offer_figure(canvas, app, "map")
            canvas.setMinimumWidth(150)
            body.addLayout(column(self._names[side], canvas, table, grow=canvas, spacing=SMALL), 1)
            canvas.picked.connect(self._pick_on_map)
            canvas.hovered.connect(self.maps[1 - side].point_out)
            canvas.lassoed.connect(self._lassoed)
            canvas.explored.connect(partial(self._follow, side))
            table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # which keeps a row's number
            table.cellActivated.connect(partial(self._pick_neighbour, table))
            table.cellClicked.connect(partial(self._pick_neighbour, table))
        self.chart = exportable_chart(app, tr("Both maps"), "two-runs")
        self.chart.setParent(self)  # it is only exported
        self.chart.hide()
        self.chart.resize(900, 460)
        self.study = Study(app, QUESTION, explanation, self.chart, self.form.prepare, self._show, Lane.TRAINING)
        self.study.fill(self, row(self.form, self.study.start_button, STRETCH), body)
        app.selection.changed.connect(self._follow_selection)

    def _list_words(self, finding: Difference) -> None:
        self.words.table.fill([(word, f"{share:.0%}") for word, share in finding.most_different(MOST_ROWS)], [1])
        self._list_classes(finding)
        self._styles = []
        self._group = self._group[:0]
        self._highlighting.cancel()
        for name, label, canvas in zip(finding.names, self._names, self.maps, strict=True):
            label.setText(name)
            canvas.show_style(None, moved=False)
        self._drawing.ask(lambda _: _styles(finding), self._show_styles, self.study.job.complain)

    def _list_classes(self, finding: Difference) -> None:
        self.classes.setVisible(bool(finding.by_class))
        self.classes.set_headers([finding.classes.column if finding.classes else "", tr("Shared"), tr("Same class")])
        self.classes.setToolTip(tooltip(tr("Same class: the neighbours that have it, in the first and the second run")))
        lines = [
            (each.name, f"{each.shared:.0%}", f"{each.first_purity:.0%} → {each.second_purity:.0%}")
            for each in finding.by_class
        ]
        self.classes.fill(lines, [1, 2])

    def _show_styles(self, styles: list[MapStyle]) -> None:
        self._styles = styles
        self._paint(styles)
        colouring = styles[0].colouring
        fills = palette(colouring, self._app.theme.colours)
        shades = {name: shade for shade, name in colouring.keys}
        for line, name in enumerate(self.classes.texts(0)):  # the table is the maps' legend
            fill = fills[shades[name]] if name in shades else self._app.theme.colours.other
            self.classes.cell(line, 0).setData(Qt.ItemDataRole.DecorationRole, QColor(fill))
        self.classes.resizeColumnsToContents()
        self.classes.fit_width()
        self._follow_selection()
        self.study.refresh()

    def _paint(self, styles: list[MapStyle]) -> None:
        for canvas, style in zip(self.maps, styles, strict=True):
            canvas.show_style(style, moved=False)

    def _show(self, finding: Difference) -> str:
        word = self.words.word
        self.chart.show_chart(finding.chart(word))
        place = finding.find(word)
        lists = finding.neighbours_of(word)
        for side, canvas in enumerate(self.maps):
            _list_neighbours(self.lists[side], lists[side], lists[1 - side], finding.matching is not None)
            marks = [_mark(finding, side, each) for each in finding.on_map([place, *finding.neighbours[side, place]])]
            canvas.mark(marks if place in finding.mapped else ())
        shared = sum(each in lists[1] for each in lists[0])
        said = [finding.summary]
        if len(finding.mapped) < len(finding.compared):
            said.append(tr("The maps show {count} of them.", count=len(finding.mapped)))
        if len(self._group):
            share = f"{finding.overlap[self._group].mean():.0%}"
            said.append(tr("For the {count} selected they agree on {share}.", count=len(self._group), share=share))
        elif shared:
            said.append(tr("For “{word}” they agree on {shared}, shown in bold.", word=word, shared=shared))
        else:
            said.append(tr("For “{word}” they agree on none.", word=word))
        return paragraph(*said)

    def _pick_on_map(self, number: int | None) -> None:
        finding = self.study.results.finding
        if finding and number is None:
            self._choose(finding, self._group[:0])
        elif finding:
            self.words.pick(finding.compared[int(finding.mapped[number])])

    def _pick_neighbour(self, table: Table, line: int, place: int) -> None:
        self.words.pick(table.cell(line, place).text())

    def _pick_class(self, line: int) -> None:
        if (finding := self.study.results.finding) and finding.classes:
            number = finding.classes.names.index(finding.by_class[line].name)
            self._choose(finding, np.flatnonzero(finding.classes.of_place == number))

    def _lassoed(self, numbers: Array) -> None:
        if finding := self.study.results.finding:
            self._choose(finding, finding.mapped[numbers])

    def _choose(self, finding: Difference, places: Array) -> None:
        """Select these places on both maps, and in the rest of the window if that shows one of the two runs."""
        space = self._app.view.space
        if (rows := self.words.rows_in_view(finding)) is not None:
            self._app.selection.choose(rows[places])
        elif space is not None and finding.matching is None:
            found = (space.row_with_name(finding.words[place]) for place in places.tolist())
            self._app.selection.choose([each for each in found if each is not None])
        self._highlight(finding, places)

    def _follow_selection(self) -> None:
        finding = self.study.results.finding
        if finding and (rows := self.words.rows_in_view(finding)) is not None:
            self._highlight(finding, np.flatnonzero(np.isin(rows, self._app.selection.rows)))

    def _highlight(self, finding: Difference, places: Array) -> None:
        plain = self._styles
        numbers = finding.on_map(places)
        self._group = places

        def work(_: object) -> list[MapStyle]:
            return [make_style(each.scene, only(each.colouring, numbers)) for each in plain] if len(places) else plain

        if plain:
            self._highlighting.ask(work, self._paint)
            self.study.refresh()

    def _follow(self, side: int) -> None:
        aim = self.maps[side].aim
        other = self.maps[1 - side]
        if not self._following and aim != other.aim:
            self._following = True
            other.jump_to(aim) if aim else other.fit()
            self._following = False


def _list_neighbours(table: Table, names: list[str], others: list[str], are_long: bool) -> None:
    """List one run's neighbours down a few columns, with those that the other run has too in bold."""
    lines = 5 if are_long else 4
    table.fill([names[line::lines] for line in range(min(lines, len(names)))])
    for number, name in enumerate(names):
        table.emphasise(number % lines, number // lines, name in others)
        table.cell(number % lines, number // lines).setToolTip(tooltip(name))
    mode = QHeaderView.ResizeMode.Stretch if are_long else QHeaderView.ResizeMode.ResizeToContents
    table.horizontalHeader().setSectionResizeMode(mode)
    table.fit_height()


def _mark(finding: Difference, side: int, number: int) -> Mark:
    name = finding.compared[int(finding.mapped[number])]
    if finding.matching and len(name) > _LONGEST_MARK:  # the list below has the rest
        name = name[name.rindex("#") :]
    return Mark(name, int(number), int(number), tuple(finding.positions[side, number].tolist()))


def _styles(finding: Difference) -> list[MapStyle]:
    """Prepare both maps for drawing, in the colours of the classes or else of the first map's regions."""
    names = [finding.compared[place] for place in finding.mapped.tolist()]
    labels = Column.of("\n", names)  # no class column has this name
    columns = [labels]
    mode = "region"
    if classes := finding.classes:
        columns.append(Column(classes.column, classes.names, classes.of_place[finding.mapped], Rules(CATEGORIES)))
        mode = BY_COLUMN + classes.column
    styles = []
    for positions in finding.positions:
        space = Space(positions, TypedTable(tuple(columns), len(positions)), labels.name, finding.point_kind)
        point_map = PointMap(positions, finding.regions, LIVE)
        scene = make_scene(point_map, space)
        if finding.matching:
            scene = replace(scene, sparseness=_ROWS_APART)
        styles.append(make_style(scene, colour_points(point_map, space, mode)))
    return styles
