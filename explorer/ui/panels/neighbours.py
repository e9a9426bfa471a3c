"""The words nearest to the selected one, as a list or as a heat map."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtWidgets import QStackedWidget, QWidget

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.base.settings import AUTO
from explorer.explanations.suggestions import example_words
from explorer.formats.tables import Cell, write_csv
from explorer.spaces.word_lists import match_words, split_words
from explorer.spaces.word_vectors import Neighbour, WordVectors
from explorer.text.unknown_words import UnknownWordError
from explorer.text.vocabulary import MinCount
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Latest, explained
from explorer.ui.plots.vectors import HeatMap
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    STRETCH,
    Elided,
    Notice,
    begin_at,
    column,
    holding,
    line_edit,
    row,
    tool_button,
    tooltip,
)
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.count_floor import CountFloor
from explorer.ui.widgets.names import NamesOnly
from explorer.ui.widgets.remedy import RemedyButton
from explorer.ui.widgets.tables import copy_rows
from explorer.ui.widgets.word_bars import WordBars
from explorer.ui.widgets.word_input import WordInput

_SHOWN = 50
_TITLES_WIDTH = 23  # lines' heights
_COMPARED, _MOST_COMPARED = 7, 16


@dataclass(frozen=True)
class _Found:
    caption: str = ""
    neighbours: list[Neighbour] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)
    votes: list[int] = field(default_factory=list)  # of each neighbour: the trainings in which it was near
    trainings: int = 0  # that were averaged
    near: int = 0  # how many of its nearest words each training votes for
    compared: list[str] = field(default_factory=list)
    cosines: Array = field(default_factory=lambda: np.empty((0, 0)))
    remark: str = ""
    chips: list[str] = field(default_factory=list)
    identities: dict[str, list[str]] = field(default_factory=lambda: {"word": []})  # of the neighbours
    problem: str = ""


class NeighboursPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._view = app.view
        self._request = Latest(app.jobs)
        self._found = _Found()
        self.input = WordInput(app, tr("Word"), tr("Type a word"), searching=True)
        self.input.setClearButtonEnabled(True)
        self.input.setToolTip(tooltip(tr("Type several spellings with commas between them to merge them.")))
        self.caption = Notice("muted")
        self.problem = Notice()
        self.remark = Notice("muted")
        self.chips = Chips()
        self.results = WordBars(tr("Neighbours"), extras=[tr("Count"), tr("Sure")])
        self.heat_map = HeatMap(app.theme)
        self.compared = line_edit(tr("Words to compare"), tr("Or type words to compare"))
        self.floor = CountFloor(app)
        self.names_only = NamesOnly(app, tr("Names only"))
        self.remedy = RemedyButton(app)
        self.trust = Elided(role="muted")
        self.heat_button = tool_button(app.theme, "grid", tr("Show a heat map of similarities"), self._turn_page)
        self.heat_button.setCheckable(True)
        self.copy_button = tool_button(app.theme, "content-copy", tr("Copy"), self._copy)
        self.export_button = tool_button(app.theme, "tray-arrow-down", tr("Export as a table"), self._export)
        offer_figure(self.heat_map, app, "similarities")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.results)
        self._pages.addWidget(holding(column(self.compared, self.remark, self.heat_map, grow=self.heat_map)))
        buttons = self.heat_button, self.copy_button, self.export_button
        tools = holding(
            column(self.trust, self.floor, row(self.names_only, STRETCH, *buttons, spacing=SMALL), spacing=0)
        )
        app.theme.hide_on_stage(self.input, tools)
        parts = self.input, self.problem, self.remedy, self.caption, self.chips, self._pages, tools
        self.setLayout(column(*parts, grow=self._pages, margin=MEDIUM, spacing=SMALL))
        begin_at(self, self.input)

        self.input.submitted.connect(lambda word: app.view.select(word or None))
        self.input.textEdited.connect(lambda text: None if text else app.view.select(None))
        for source in (self.chips.chosen, self.results.picked, self.heat_map.picked):
            source.connect(app.view.select)
        self.compared.textEdited.connect(self._ask)
        app.view.ranking_changed.connect(self._ask)
        app.view.word_changed.connect(self._show_word)
        app.view.vectors_changed.connect(self._ask)
        app.theme.staged.connect(lambda: self._show(self._found))
        self._ask()

    def state(self) -> dict[str, str]:
        page = "heat map" if self.heat_button.isChecked() else "list"
        among = "names" if self.names_only.isChecked() else ""
        return {"page": page, "compared": self.compared.text(), "least": self.floor.state(), "among": among}

    def restore(self, state: State) -> None:
        self.compared.setText(state.get("compared", ""))
        self.floor.restore(state.get("least", AUTO))
        self._view.limit_to_names(state.get("among") == "names")
        self.heat_button.setChecked(state.get("page") == "heat map")
        self._turn_page()
        self._ask()

    def _turn_page(self) -> None:
        self._pages.setCurrentIndex(int(self.heat_button.isChecked()))
        self._show(self._found)

    def _show_word(self) -> None:
        self.input.setText(self._view.word or "")
        self.results.scrollToTop()
        self._ask()

    def _ask(self) -> None:
        vectors = self._view.vectors
        word = self._view.word
        typed = self.compared.text()
        least, among = self._view.min_count, self._view.among
        if vectors is None:
            self._request.cancel()
            invitation = tr("Choose a model and click Train to find the words that are most like a word.")
            self._show(_Found(self._view.why_no_vectors(invitation)))
        else:
            self._request.ask(lambda _: _look_up(vectors, word, least, among, typed), self._show, self._refused)

    def _show(self, found: _Found) -> None:
        self._found = found
        comparing = self.heat_button.isChecked() and bool(found.compared)
        self.caption.say("" if comparing else found.caption)
        self.problem.say(found.problem)
        self.remark.say(found.remark)
        self.chips.offer([] if comparing else found.chips)
        self.remedy.offer(None)
        extras = [f"{count:,}" for count in found.counts], [f"{votes}/{found.trainings}" for votes in found.votes]
        self.results.show_words(found.neighbours, extras=extras)
        counted = self._view.vectors is None or self._view.vectors.vocabulary.counted
        self.results.setColumnHidden(3, not counted or self._app.theme.presenting or self._has_titles)
        self.results.setColumnHidden(4, not found.trainings)
        self.results.resizeColumnsToContents()
        self.setMinimumWidth(_TITLES_WIDTH * self.fontMetrics().height() * self._has_titles)
        self._show_trust(found)
        self.heat_map.show_cosines(found.compared, found.cosines)
        for control in (self.copy_button, self.export_button):
            control.setEnabled(bool(self._table()[1]))

    @property
    def _has_titles(self) -> bool:
        """They need the room."""
        return self._view.vectors is not None and bool(self._view.vectors.vocabulary.catalogue.ids)

    def _show_trust(self, found: _Found) -> None:
        self.trust.setVisible(bool(found.neighbours))
        if found.trainings:
            self.trust.setText(tr("Sure: how many of {count} trainings agree.", count=found.trainings))
            more = tr(
                "Each training ranks the words on its own. A neighbour that nearly all of them put among their "
                "{near} nearest is a fact about the text. One that few do may be chance.",
                near=found.near,
            )
        else:
            self.trust.setText(tr("One training: trust frequent words most."))
            more = tr(
                "These vectors aren't an average of several trainings. The higher a neighbour's count, the surer it "
                "is. Compare > Stability shows which neighbours come again under other seeds."
            )
        self.trust.setToolTip(tooltip(f"{self.trust.text()}\n{more}"))

    def _refused(self, error: Exception) -> None:
        self._show(
            _Found(chips=error.suggestions if isinstance(error, UnknownWordError) else [], problem=explained(error))
        )
        self.remedy.offer(error)

    def _table(self) -> tuple[list[str], list[list[Cell]]]:
        found = self._found
        if self.heat_button.isChecked():
            rows = zip(found.compared, found.cosines.tolist(), strict=True)
            return ["word", *found.compared], [[word, *cosines] for word, cosines in rows]
        columns: dict[str, Sequence[Cell]] = {
            "word": found.identities["word"],
            "similarity": [each.similarity for each in found.neighbours],
            "count": [count or None for count in found.counts],
            **found.identities,
        }
        if found.trainings:
            columns |= {"votes": found.votes, "trainings": [found.trainings] * len(found.votes)}
        return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]

    def _copy(self) -> None:
        header, rows = self._table()
        copy_rows([header, *rows])
        self._app.told.emit(tr("Copied {count} words.", count=len(rows)))

    def _export(self) -> None:
        table = self._table()
        name = "similarities.csv" if self.heat_button.isChecked() else "neighbours.csv"
        export(self, self._app, tr("Export as a table"), name, lambda path, _: write_csv(path, *table))


def _look_up(
    vectors: WordVectors, word: str | None, least: MinCount, among: Sequence[int] | None, typed: str
) -> _Found:
    known = vectors.vocabulary
    vectors = vectors.including([word or "", *split_words(typed)[:_MOST_COMPARED]])
    vocabulary = vectors.vocabulary
    rows, remark = match_words(split_words(typed), vocabulary)
    compared = [vectors.words[row] for row in rows]
    neighbours = []
    chips = []
    votes: Counter[str] = Counter()
    if word is None or (rows and vocabulary.row_of(word) is None):
        caption = tr("Type a word, click one on the map, or try:")
        chips = example_words(vocabulary)
    else:
        word = vectors.words[vocabulary.find(word)]
        neighbours = vectors.neighbours(word, _SHOWN, min_count=least, among=among)
        votes = vectors.votes(word, min_count=least, among=among)
        caption = tr(
            "Nearest to “{word}” (count {count}):" if vocabulary.counted else "Nearest to “{word}”:",
            word=word,
            count=vocabulary.whole_count(word),
        )
        if word not in known:
            caption = tr("“{word}” isn't in the vocabulary. Nearest to the vector of its spelling:", word=word)
        if not neighbours and least:
            caption = tr(
                "No other word occurs {count} times. Lower the count below.", count=vocabulary.least_count(least)
            )
        compared = compared or [word, *(each.word for each in neighbours[: _COMPARED - 1])]
    note = str(remark or "")
    if len(compared) > _MOST_COMPARED:
        note = tr("The first {count} words are shown.", count=_MOST_COMPARED)
    compared = compared[:_MOST_COMPARED]
    counts = [vocabulary.whole_count(each.word) for each in neighbours]
    identities = vocabulary.identities([vocabulary.index[each.word] for each in neighbours])
    trainings = len(vectors.members)
    sureness = [votes[each.word] for each in neighbours], trainings, votes.total() // max(1, trainings)
    cosines = vectors.similarities(compared)
    return _Found(caption, neighbours, counts, *sureness, compared, cosines, note, chips, identities)
