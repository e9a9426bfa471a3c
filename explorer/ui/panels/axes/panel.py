"""Words along two directions of the user's own, such as from war to peace and from past to future."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QStackedWidget

from explorer.base.arrays import Array
from explorer.base.messages import Message, labelled, tr
from explorer.explanations.suggestions import example_axes
from explorer.formats.tables import write_csv
from explorer.questions.axis.finding import Positions
from explorer.questions.axis.positions import Neighbours
from explorer.questions.finding import Finding
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Latest, explained
from explorer.ui.map.bookmark import camera_for, view_of
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.panels.axes.plane import FREQUENT, NEAR, Plane, plane_of, with_margins
from explorer.ui.panels.axes.positions import PositionsPage
from explorer.ui.panels.axes.projected import ProjectedPage, neighbours_of
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    Choice,
    Elided,
    Hint,
    Label,
    Notice,
    begin_at,
    column,
    holding,
    row,
    set_tip,
    tool_button,
)
from explorer.ui.widgets.group_chooser import GroupChooser
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.word_input import WordInput

_SIDES = "left", "right", "bottom", "top"
_BY_GROUP = "groups"
_TWO_SETS = "sets"
_PROJECTED = "projected"


class AxesPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._view = app.view
        self._request = Latest(app.jobs)
        self._plot: Plane | None = None
        self._question: object = None
        self._margins: tuple[object, dict[int, Array]] = None, {}  # the vectors and ends that they are for
        self._wanted: State | None = None  # a tour's view, until there is a plot to show it on
        self.ends = [
            WordInput(app, name) for name in (tr("Left end"), tr("Right end"), tr("Bottom end"), tr("Top end"))
        ]
        self.words = Choice(Message("Words to plot"), {})
        self._offer_words(None)
        self.canvas = MapCanvas(app.theme, Message("Words along the axes"))
        self.hint = Hint()
        self.problem = Notice()
        self.status = Elided(role="muted")
        self.export_button = tool_button(app.theme, "tray-arrow-down", tr("Export as a table"), self._export)
        offer_figure(self.canvas, app, "axes")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.hint)
        self._pages.addWidget(self.canvas)
        left, right, bottom, top = self.ends
        self.groups = GroupChooser(app.groups, 14)
        self._groups_holder = holding(row(self.groups))
        self.positions = PositionsPage(app, lambda: {"start": left.text(), "end": right.text()})
        self._grouped = holding(row(self._groups_holder, self.positions, grow=self.positions, spacing=0))
        self._grouped.setMinimumWidth(1)  # or it would widen the window even while it doesn't show
        self._pages.addWidget(self._grouped)
        self.projected = ProjectedPage()
        self._pages.addWidget(self.projected)
        self._up = holding(row(Label("  " + tr("Up")), bottom, Label(tr("to")), top, spacing=SMALL))
        across = Label(tr("Across")), left, Label(tr("to")), right
        asking = row(*across, self._up, spacing=SMALL)
        fit = tool_button(app.theme, "fit-to-screen-outline", tr("Fit the plot to the view"), self.canvas.fit)
        tools = holding(row(self.words, fit, self.export_button, spacing=SMALL))
        app.theme.hide_on_stage(tools, self.groups)
        foot = row(self.status, tools, grow=self.status, spacing=SMALL)
        self.setLayout(column(asking, self.problem, self._pages, foot, grow=self._pages, margin=MEDIUM, spacing=SMALL))
        begin_at(self, left)
        for end in self.ends:
            end.setMaxLength(2000)
            set_tip(end, Message("A word, or several that stand for one idea: war, battle, enemy"))
            end.submitted.connect(self.refresh)
            end.editingFinished.connect(self.refresh)
        for signal in (self.words.activated, app.view.vectors_changed, app.view.word_changed, app.lists.changed):
            signal.connect(self.refresh)
        self.positions.poles_shown.connect(self._show_poles)
        self.canvas.picked.connect(lambda row: app.view.select(self._word_at(row)))
        self.canvas.hovered.connect(lambda row: self._hover(self._word_at(row)))
        app.view.ranking_changed.connect(self.refresh)
        app.view.vocabulary_changed.connect(self._forget_unknown_words)

    def state(self) -> dict[str, str]:
        ends = {side: end.text() for side, end in zip(_SIDES, self.ends, strict=True)}
        return ends | {"words": self.words.value} | self.positions.study.state() | view_of(self.canvas)

    def restore(self, state: State) -> None:
        for side, end in zip(_SIDES, self.ends, strict=True):
            end.setText(state.get(side, ""))
            end.setModified(bool(end.text()))
        self._offer_words(state.get("words"))
        self._wanted = state
        self.positions.study.restore(state)
        self.refresh()

    def turn_to(self, finding: Finding) -> bool:
        if not isinstance(finding, Positions):
            return False
        self.restore({"words": _TWO_SETS if finding.association else _BY_GROUP, "finding": finding.id})
        return True

    def _show_poles(self, start: str, end: str) -> None:
        for field, words in zip(self.ends, (start, end), strict=False):
            field.setText(words)
            field.setCursorPosition(0)

    def _offer_words(self, choice: str | None) -> None:
        usual = {FREQUENT: tr("Frequent words"), NEAR: tr("Near the selected word"), _BY_GROUP: tr("Words by group")}
        usual |= {_TWO_SETS: tr("Test two sets"), _PROJECTED: tr("Neighbours without the axis")}
        lists = {str(n): labelled(tr("List"), each.name[:40]) for n, each in enumerate(self._app.lists.all)}
        self.words.offer(usual | lists)
        self.words.show_value(choice)

    def _forget_unknown_words(self) -> None:
        vectors = self._view.vectors
        if vectors is not None and not all(vectors.rows_named(end.text()) or end.isModified() for end in self.ends):
            for end in self.ends:
                end.clear()

    def work(self) -> None:
        vectors = self._view.vectors
        word = self._view.word
        self._offer_words(self.words.value)
        choice = self.words.value
        self._request.cancel()
        self._up.setHidden(choice in (_BY_GROUP, _TWO_SETS, _PROJECTED))
        if choice in (_BY_GROUP, _TWO_SETS):
            self._groups_holder.setVisible(choice == _BY_GROUP)
            self.positions.ask_for_two_sets(choice == _TWO_SETS)
            self._show(None)
            self._pages.setCurrentWidget(self._grouped)
            self.positions.words.setText(self.positions.words.text() or word or "")
            return
        if vectors is None:
            invitation = tr("Choose a model and click Train to plot its words along directions of your own.")
            self._show(None, self._view.why_no_vectors(invitation))
            return
        if not any(end.text() or end.isModified() for end in self.ends):
            for end, example in zip(self.ends, example_axes(vectors.vocabulary.titled), strict=False):
                end.setText(example)
        ends = [end.text().strip() for end in self.ends]
        if choice == _PROJECTED:
            self._ask_for_neighbours(ends[0], ends[1])
        elif not all(ends):
            self._show(None, tr("Give a word for each end of the two axes."))
        elif choice == NEAR and word is None:
            self._show(None, tr("Select a word, to plot the words that are nearest to it."))
        else:
            question = ends, choice, choice == NEAR and word
            same = question == self._question
            self._question = question
            if self._margins[0] != (vectors, ends):
                self._margins = (vectors, ends), {}
            work = partial(plane_of, vectors, ends, choice, word, self._app.lists.all, self._view.min_count)
            self._request.ask(lambda _: work(), partial(self._show_plane, keep_view=same), self._refused)

    def _ask_for_neighbours(self, start: str, end: str) -> None:
        view = self._view
        if view.vectors is None or not (start and end and view.word):
            self._show(None, tr("Give a word for each end of the axis, and select a word to see its neighbours."))
            return
        work = partial(neighbours_of, view.vectors, start, end, view.word, view.min_count)
        self._request.ask(lambda _: work(), self._show_neighbours, self._refused)

    def _show_neighbours(self, neighbours: Neighbours) -> None:
        self._show(None)
        self.projected.show_neighbours(neighbours)
        self._pages.setCurrentWidget(self.projected)

    def _show_plane(self, plane: Plane, keep_view: bool) -> None:
        """Show the plot, and then work out its intervals if the run has its text and the words are all in it."""
        self._show(plane, keep_view=keep_view)
        if (run := self._view.run) and run.corpus.tokens and len(plane.vectors) == len(run.corpus.vocabulary):
            work = partial(with_margins, plane, run.corpus, self._margins[1])
            self._request.ask(work, lambda sure: self._show(sure, keep_view=True), title=tr("Axes"))

    def _show(self, plot: Plane | None, hint: str = "", problem: str = "", keep_view: bool = False) -> None:
        aim = self.canvas.aim
        self._plot = plot
        self.canvas.show_style(plot.style if plot else None, moved=False)
        if plot and self._wanted is not None:
            aim = camera_for(self._wanted, self.canvas)
            keep_view = True
            self._wanted = None
        if keep_view and aim:
            self.canvas.jump_to(aim)
        self.canvas.mark(plot.marks if plot else ())
        self.hint.setText(hint)
        self.problem.say(problem)
        self._pages.setCurrentWidget(self.canvas if plot else self.hint)
        self.export_button.setEnabled(plot is not None)
        self._hover(None)

    def _refused(self, error: Exception) -> None:
        self._show(None, problem=explained(error))

    def _word_at(self, row: int | None) -> str | None:
        return None if row is None or self._plot is None else self._plot.vectors.label(row)

    def _hover(self, word: str | None) -> None:
        text = tr("Each word's cosine with the two directions.") if self._plot else ""
        if self._plot and self._plot.margins is not None:
            text = tr("Each word's cosine with the two directions. A cross shows a 95% interval.")
        if self._plot and (word := word or self._view.word) and word in (words := self._plot.style.scene.labels):
            place = words.index(word)
            margins = self._plot.margins
            across, up = (f"{cosine:+.2f}" for cosine in self._plot.cosines[place])
            if margins is not None:
                across = f"{across} ± {margins[place, 0]:.2f}"
                up = f"{up} ± {margins[place, 1]:.2f}"
            text = tr("{word}: {across} across, {up} up.", word=word, across=across, up=up)
        self.status.setText(text)

    def _export(self) -> None:
        if plot := self._plot:
            scene = plot.style.scene
            header = ["word", " to ".join(scene.axes[:2]), " to ".join(scene.axes[2:])]
            figures = plot.cosines
            if plot.margins is not None:
                header = [*header, "margin across", "margin up"]
                figures = np.hstack([figures, plot.margins])
            rows = [(word, *cells) for word, cells in zip(scene.labels, figures.tolist(), strict=True)]
            export(self, self._app, tr("Export as a table"), "axes.csv", lambda path, _: write_csv(path, header, rows))
