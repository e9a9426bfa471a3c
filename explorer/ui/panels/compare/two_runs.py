"""Two runs side by side: their maps move together, and show one word's neighbours in each."""

from functools import partial

from PySide6.QtWidgets import QWidget

from explorer.base.messages import Message, tr
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import Mark, make_scene
from explorer.figures.map.style import MapStyle, make_style
from explorer.projection.point_map import PointMap
from explorer.projection.settings import LIVE
from explorer.questions.difference import QUESTION, Difference
from explorer.questions.neighbourhoods import labelled_space
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Lane, Latest
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.pages.form import QuestionForm
from explorer.ui.pages.frame import MOST_ROWS
from explorer.ui.pages.study import Study
from explorer.ui.pages.views import WordList, exportable_chart
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, column, row
from explorer.ui.widgets.tables import Table


class TwoRunsPage(QWidget):
    question = QUESTION

    def __init__(self, app: App) -> None:
        super().__init__(accessibleName=tr("Two runs"))
        explanation = Message("Choose two runs and click Start, to see where they agree about {a_point}'s neighbours.")
        self._drawing = Latest(app.jobs)
        self._following = False
        self.form = QuestionForm(app, QUESTION)
        self.words = WordList(app, self._list_words)
        self.maps = MapCanvas(app.theme, tr("The first run's map")), MapCanvas(app.theme, tr("The second run's map"))
        self.lists = (
            Table(tr("Neighbours in the first run"), spaced=True),
            Table(tr("Neighbours in the second run"), spaced=True),
        )
        self._names = Elided(role="title"), Elided(role="title")
        self.words.table.set_headers([tr("Differs most"), tr("Shared")])
        body = row(self.words, spacing=LARGE)
        for side, (canvas, table) in enumerate(zip(self.maps, self.lists, strict=True)):
            offer_figure(canvas, app, "map")
            canvas.setMinimumWidth(150)
            body.addLayout(column(self._names[side], canvas, table, grow=canvas, spacing=SMALL), 1)
            canvas.picked.connect(self._pick_row)
            canvas.explored.connect(partial(self._follow, side))
            table.cellActivated.connect(partial(self._pick_neighbour, table))
            table.cellClicked.connect(partial(self._pick_neighbour, table))
        self.chart = exportable_chart(app, tr("Both maps"), "two-runs")
        self.chart.setParent(self)  # it is only exported
        self.chart.hide()
        self.chart.resize(900, 460)
        self.study = Study(app, QUESTION, explanation, self.chart, self.form.prepare, self._show, Lane.TRAINING)
        self.study.fill(self, row(self.form, self.study.start_button, STRETCH), body)

    def _list_words(self, finding: Difference) -> None:
        self.words.table.fill([(word, f"{share:.0%}") for word, share in finding.most_different(MOST_ROWS)], [1])
        for name, label, canvas in zip(finding.names, self._names, self.maps, strict=True):
            label.setText(name)
            canvas.show_style(None, moved=False)
        self._drawing.ask(
            lambda _: [_style(finding, side) for side in (0, 1)], self._show_styles, self.study.job.complain
        )

    def _show_styles(self, styles: list[MapStyle]) -> None:
        for canvas, style in zip(self.maps, styles, strict=True):
            canvas.show_style(style, moved=False)
        self.study.refresh()

    def _show(self, finding: Difference) -> str:
        word = self.words.word
        self.chart.show_chart(finding.chart(word))
        place = finding.find(word)
        lists = finding.neighbours_of(word)
        for side, (canvas, table, own) in enumerate(zip(self.maps, self.lists, lists, strict=True)):
            table.fill([(*own[line::4], "", "")[:3] for line in range(min(4, len(own)))])
            for number, each in enumerate(own):
                table.emphasise(number % 4, number // 4, each in lists[1 - side])
            table.resizeColumnsToContents()
            table.fit_height()
            positions = finding.positions[side]
            mapped = [each for each in (place, *finding.neighbours[side, place].tolist()) if each < len(positions)]
            marks = [Mark(finding.words[each], each, each, tuple(positions[each].tolist())) for each in mapped]
            canvas.mark(marks if mapped[:1] == [place] else ())
        shared = sum(each in lists[1] for each in lists[0])
        about_word = tr("For “{word}” they agree on {shared}, shown in bold.", word=word, shared=shared)
        return f"{finding.summary} {about_word if shared else tr('For “{word}” they agree on none.', word=word)}"

    def _pick_row(self, row: int | None) -> None:
        if self.study.results.finding and row is not None:
            self.words.pick(self.study.results.finding.words[row])

    def _pick_neighbour(self, table: Table, line: int, place: int) -> None:
        self.words.pick(table.cell(line, place).text())

    def _follow(self, side: int) -> None:
        aim, other = self.maps[side].aim, self.maps[1 - side]
        if not self._following and aim != other.aim:
            self._following = True
            other.jump_to(aim) if aim else other.fit()
            self._following = False


def _style(finding: Difference, side: int) -> MapStyle:
    """Prepare one side's map for drawing. Both have the colours of the first one's regions."""
    positions = finding.positions[side]
    space = labelled_space(finding.words[: len(positions)], positions)
    point_map = PointMap(positions, finding.regions, LIVE)
    return make_style(make_scene(point_map, space), colour_points(point_map, space, "region"))
