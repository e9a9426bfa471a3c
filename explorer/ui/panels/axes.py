"""Words along two directions of the user's own, such as from war to peace and from past to future."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QStackedLayout

from explorer.analysis.suggestions import example_axes
from explorer.analysis.word_lists import WordList, match_words
from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import labelled, tr
from explorer.formats.tables import write_csv
from explorer.projection.word_map import WordMap
from explorer.rendering.colouring import Colouring
from explorer.rendering.scene import Mark, make_scene, mark_words
from explorer.rendering.style import MapStyle, make_style
from explorer.text.vocabulary import MinCount
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Latest, explained
from explorer.ui.map.bookmark import camera_for, view_of
from explorer.ui.map.canvas import MapCanvas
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
    tool_button,
    tooltip,
)
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.word_input import WordInput
from explorer.vectors.planes import along
from explorer.vectors.word_vectors import WordVectors

_FREQUENT, _NEAR = 2000, 150
_SIDES = "left", "right", "bottom", "top"


@dataclass(frozen=True, eq=False)
class _Plot:
    style: MapStyle
    cosines: Array  # (words, 2)
    marks: list[Mark]


class AxesPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._view, self._request = app, app.view, Latest(app.jobs)
        self._plot: _Plot | None = None
        self._question: object = None
        self._wanted: State | None = None  # a tour's view, until there is a plot to show it on
        self.ends = [
            WordInput(app, name) for name in (tr("Left end"), tr("Right end"), tr("Bottom end"), tr("Top end"))
        ]
        self.words = Choice(tr("Words to plot"), {})
        self._offer_words(None)
        self.canvas, self.hint = MapCanvas(app.theme, tr("Words along the axes")), Hint()
        self.problem, self.status = Notice(), Elided(role="muted")
        self.export_button = tool_button(app.theme, "tray-arrow-down", tr("Export as a table"), self._export)
        offer_figure(self.canvas, app, "axes")
        self._pages = QStackedLayout()
        self._pages.addWidget(self.hint)
        self._pages.addWidget(self.canvas)
        left, right, bottom, top = self.ends
        across = Label(tr("Across")), left, Label(tr("to")), right
        asking = row(*across, Label("  " + tr("Up")), bottom, Label(tr("to")), top, spacing=SMALL)
        fit = tool_button(app.theme, "fit-to-screen-outline", tr("Fit the plot to the view"), self.canvas.fit)
        tools = holding(row(self.words, fit, self.export_button, spacing=SMALL))
        app.theme.hide_on_stage(tools)
        foot = row(self.status, tools, grow=self.status, spacing=SMALL)
        self.setLayout(column(asking, self.problem, self._pages, foot, grow=self._pages, margin=MEDIUM, spacing=SMALL))
        begin_at(self, left)
        for end in self.ends:
            end.setToolTip(tooltip(tr("A word, or several that stand for one idea: war + battle + enemy")))
            end.submitted.connect(self.refresh)
            end.editingFinished.connect(self.refresh)
        for signal in (self.words.activated, app.view.vectors_changed, app.view.word_changed, app.lists.changed):
            signal.connect(self.refresh)
        self.canvas.picked.connect(app.view.select)
        self.canvas.hovered.connect(self._hover)
        app.view.ranking_changed.connect(self.refresh)
        app.view.vocabulary_changed.connect(self._forget_foreign_words)

    def state(self) -> dict[str, str]:
        ends = {side: end.text() for side, end in zip(_SIDES, self.ends, strict=True)}
        return ends | {"words": self.words.value} | view_of(self.canvas, self._view.word)

    def restore(self, state: State) -> None:
        for side, end in zip(_SIDES, self.ends, strict=True):
            end.setText(state.get(side, ""))
            end.setModified(bool(end.text()))
        self._offer_words(state.get("words"))
        self._wanted = state
        self.refresh()

    def _offer_words(self, choice: str | None) -> None:
        usual = {"frequent": tr("Frequent words"), "near": tr("Near the selected word")}
        lists = {str(n): labelled(tr("List"), each.name[:40]) for n, each in enumerate(self._app.lists.all)}
        self.words.offer(usual | lists)
        self.words.show_value(choice)

    def _forget_foreign_words(self) -> None:
        vectors = self._view.vectors
        if vectors is not None and not all(end.text() in vectors or end.isModified() for end in self.ends):
            for end in self.ends:
                end.clear()

    def work(self) -> None:
        vectors, word, lists, choice = self._view.vectors, self._view.word, self._app.lists.all, self.words.value
        least = self._view.min_count
        self._offer_words(choice)
        self._request.cancel()
        if vectors is None:
            invitation = tr("Choose a model and click Train to plot its words along directions of your own.")
            self._show(None, self._view.why_no_vectors(invitation))
            return
        if not any(end.text() or end.isModified() for end in self.ends):
            for end, example in zip(self.ends, example_axes(vectors.vocabulary), strict=False):
                end.setText(example)
        ends, choice = [end.text().strip() for end in self.ends], self.words.value
        if not all(ends):
            self._show(None, tr("Give a word for each end of the two axes."))
        elif choice == "near" and word is None:
            self._show(None, tr("Select a word, to plot the words that are nearest to it."))
        else:
            question = ends, choice, choice == "near" and word
            same, self._question = question == self._question, question
            work = lambda _: _plotted(vectors, ends, choice, word, lists, least)  # noqa: E731
            self._request.ask(work, lambda plot: self._show(plot, keep_view=same), self._refused)

    def _show(self, plot: _Plot | None, hint: str = "", problem: str = "", keep_view: bool = False) -> None:
        aim, self._plot = self.canvas.aim, plot
        self.canvas.show_style(plot.style if plot else None, moved=False)
        if plot and self._wanted is not None:
            aim, keep_view, self._wanted = camera_for(self._wanted, self.canvas), True, None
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

    def _hover(self, word: str | None) -> None:
        text = tr("Each word's cosine with the two directions.") if self._plot else ""
        if self._plot and word is not None and word in (words := self._plot.style.scene.words):
            across, up = self._plot.cosines[words.index(word)]
            text = tr("{word}: {across} across, {up} up.", word=word, across=f"{across:+.2f}", up=f"{up:+.2f}")
        self.status.setText(text)

    def _export(self) -> None:
        if plot := self._plot:
            scene = plot.style.scene
            header = ["word", " to ".join(scene.axes[:2]), " to ".join(scene.axes[2:])]
            rows = [(word, *cosines) for word, cosines in zip(scene.words, plot.cosines.tolist(), strict=True)]
            export(self, self._app, tr("Export as a table"), "axes.csv", lambda path, _: write_csv(path, header, rows))


def _plotted(
    vectors: WordVectors, ends: list[str], choice: str, word: str | None, lists: tuple[WordList, ...], least: MinCount
) -> _Plot:
    vocabulary = vectors.vocabulary
    selected = None if word is None else vocabulary.row_of(word)
    if choice == "frequent":
        wanted = list(range(min(_FREQUENT, vocabulary.frequent(least))))
    elif choice == "near":
        wanted = [vocabulary.index[each.word] for each in vectors.neighbours(word or "", _NEAR, min_count=least)]
    else:
        wanted = match_words(lists[int(choice)].words, vocabulary)[0]
    # The ends' own words would lie far out, and squeeze all others together.
    own = {vocabulary.row_of(end) for end in ends} if len(wanted) > 30 else set()
    rows = np.array([each for each in dict.fromkeys([*wanted, selected]) if each not in own - {selected} | {None}], int)
    if not len(rows):
        raise LexiscopeError("None of those words is in the vocabulary. Choose other words to plot.")
    for end in ends:
        try:
            vectors.direction(end)
        except LexiscopeError as error:
            raise LexiscopeError("The end “{end}”: {cause}", end=end, cause=str(error)) from None
    cosines = np.column_stack([along(vectors, ends[n], ends[n + 1], rows) for n in (0, 2)])
    positions = (cosines / np.maximum(np.abs(cosines).max(0), 1e-6) * (1.25, -1)).astype(np.float32)
    order = np.argsort(-np.linalg.norm(positions, axis=1), kind="stable")  # the farthest out are labelled first
    plane = WordMap(positions[order], np.zeros(len(rows), np.uint8), "axes", chosen=rows[order])
    marks = mark_words(plane, vectors, [] if selected is None else [selected])
    return _Plot(make_style(make_scene(plane, vectors, ends), Colouring(plane.regions)), cosines[order], marks)
