"""Two runs side by side: their maps move together, and show one word's neighbours in each."""

from collections.abc import Sequence
from functools import partial

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import Mark, make_scene
from explorer.figures.map.style import MapStyle, make_style
from explorer.projection.point_map import PointMap
from explorer.projection.settings import LIVE
from explorer.questions.difference import Difference, difference
from explorer.questions.neighbourhoods import vectors_for
from explorer.runs.run import Run
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Latest
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.pages.page import MOST_ROWS, Work
from explorer.ui.pages.study import WordStudyPage
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Elided, Label, column, row
from explorer.ui.widgets.tables import Table


class TwoRunsPage(WordStudyPage[Difference]):
    def __init__(self, app: App) -> None:
        explanation = tr("Choose two runs and click Start, to see where they agree about a word's neighbours.")
        super().__init__(app, Difference, "two-runs", tr("Both maps"), explanation)
        self._drawing = Latest(app.jobs)
        self._following = False
        self.choices = Choice(tr("First run"), {}), Choice(tr("Second run"), {})
        self._chosen: list[str | None] = [None, None]  # by the user. By default, the usual pair
        self.maps = MapCanvas(app.theme, tr("The first run's map")), MapCanvas(app.theme, tr("The second run's map"))
        self.lists = (
            Table(tr("Neighbours in the first run"), spaced=True),
            Table(tr("Neighbours in the second run"), spaced=True),
        )
        self._names = Elided(role="title"), Elided(role="title")
        self.words.set_headers([tr("Differs most"), tr("Shared")])
        body = row(self.word_list(), spacing=LARGE)
        for side, (canvas, table) in enumerate(zip(self.maps, self.lists, strict=True)):
            offer_figure(canvas, app, "map")
            canvas.setMinimumWidth(150)
            body.addLayout(column(self._names[side], canvas, table, grow=canvas, spacing=SMALL), 1)
            canvas.picked.connect(self.pick)
            canvas.explored.connect(partial(self._follow, side))
            table.cellActivated.connect(partial(self._pick_neighbour, table))
            table.cellClicked.connect(partial(self._pick_neighbour, table))
            self.choices[side].activated.connect(partial(self._choose, side))
        self.chart.setParent(self)  # it is only exported
        self.chart.hide()
        self.chart.resize(900, 460)
        self.lay_out_study(
            row(self.choices[0], Label(tr("against")), self.choices[1], self.start_button, STRETCH), body
        )
        app.runs.listed.connect(self.refresh)

    def work(self) -> None:
        runs = [run for run in self.app.runs.runs if run.vector_kinds]
        names = {run.id: run.name for run in runs}
        for choice, chosen, usual in zip(self.choices, self._chosen, _usual_pair(runs), strict=True):
            choice.offer(names)
            choice.show_value(chosen if chosen in names else usual)
        super().work()

    def _choose(self, side: int, _: int) -> None:
        self._chosen[side] = self.choices[side].value

    def prepare(self) -> Work[Difference]:
        runs = {run.id: run for run in self.app.runs.runs}
        first, second = (runs.get(choice.value) for choice in self.choices)
        if first is None or second is None or first is second:
            raise LexiscopeError("This needs two different runs with word vectors. Train or choose another.")
        return lambda reporter, _: difference(first, second, reporter=reporter)

    def list_words(self, finding: Difference) -> None:
        self.words.fill([(word, f"{share:.0%}") for word, share in finding.most_different(MOST_ROWS)], [1])
        for name, label, canvas in zip(finding.names, self._names, self.maps, strict=True):
            label.setText(name)
            canvas.show_style(None, moved=False)
        self._drawing.ask(lambda _: [_style(finding, side) for side in (0, 1)], self._show_styles, self.failed)

    def _show_styles(self, styles: list[MapStyle]) -> None:
        for canvas, style in zip(self.maps, styles, strict=True):
            canvas.show_style(style, moved=False)
        self.refresh()

    def show_word(self, finding: Difference, word: str) -> str:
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
            marks = [Mark(finding.words[each], each, tuple(positions[each].tolist())) for each in mapped]
            canvas.mark(marks if mapped[:1] == [place] else ())
        shared = sum(each in lists[1] for each in lists[0])
        about_word = tr("For “{word}” they agree on {shared}, shown in bold.", word=word, shared=shared)
        return f"{finding.summary} {about_word if shared else tr('For “{word}” they agree on none.', word=word)}"

    def _pick_neighbour(self, table: Table, line: int, place: int) -> None:
        self.pick(table.cell(line, place).text())

    def _follow(self, side: int) -> None:
        aim, other = self.maps[side].aim, self.maps[1 - side]
        if not self._following and aim != other.aim:
            self._following = True
            other.jump_to(aim) if aim else other.fit()
            self._following = False


def _usual_pair(runs: Sequence[Run]) -> tuple[str | None, str | None]:
    """The ids of the latest run and of a partner: of the same text if there is one, and then of the same model."""
    if len(runs) < 2:
        return None, runs[0].id if runs else None
    *earlier, latest = runs
    same_text = [run for run in earlier if run.corpus.fingerprint == latest.corpus.fingerprint]
    same_model = [run for run in same_text if run.model == latest.model]
    return (same_model or same_text or earlier)[-1].id, latest.id


def _style(finding: Difference, side: int) -> MapStyle:
    """Both maps have the colours of the first one's regions."""
    positions = finding.positions[side]
    vectors = vectors_for(finding.words[: len(positions)], positions)
    point_map = PointMap(positions, finding.regions, LIVE)
    return make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region"))
