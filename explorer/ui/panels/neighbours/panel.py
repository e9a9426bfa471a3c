"""The selected point's card or text, and the points nearest to it or a search's hits, as a list or as a heat map."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from explorer.base.messages import Message, tr, translatable
from explorer.base.settings import AUTO
from explorer.formats.tables import Cell, write_csv
from explorer.spaces.space import DEFAULT_METRIC, joined_columns
from explorer.spaces.texts import TextSpace
from explorer.spaces.word_vectors import WordVectors
from explorer.text.unknown_words import UnknownWordError
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Latest, explained
from explorer.ui.panels.neighbours.found import Found, listed_hits, look_up
from explorer.ui.plots.vectors import HeatMap
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    STRETCH,
    Elided,
    Notice,
    begin_at,
    button,
    column,
    holding,
    line_edit,
    row,
    tool_button,
    tooltip,
)
from explorer.ui.widgets.cards import PointCard, SetApart
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.column_charts import ColumnCharts
from explorer.ui.widgets.names import NamesOnly
from explorer.ui.widgets.neighbour_list import NeighbourList
from explorer.ui.widgets.reading import ExcerptList, Reader
from explorer.ui.widgets.tables import copy_rows
from explorer.ui.widgets.text_reasons import SelectionKeywords, SharedWords, WordTexts
from explorer.ui.widgets.view_controls import CountFloor, RemedyButton
from explorer.ui.widgets.word_input import WordInput
from explorer.ui.wording import when_kind_changes

_HEADINGS = {"cosine": translatable("Cosine"), "euclidean": translatable("Distance"), "dot": translatable("Product")}
_TITLES_WIDTH = 23  # lines' heights
_TEXTS_WIDTH = 21  # which leaves room for the main tabs beside the sidebar, on a screen of 1280 pixels


class NeighboursPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._view = app.view
        self._request = Latest(app.jobs)
        self._found = Found()
        self.input = WordInput(app, Message("Word"), tr("Type {a_point}"), searching=True, any_point=True)
        self.input.setClearButtonEnabled(True)
        self.caption = Notice("muted")
        self.problem = Notice()
        self.remark = Notice("muted")
        self.chips = Chips()
        self.keywords = SelectionKeywords(app)
        self.shared_words = SharedWords(app)
        self.word_texts = WordTexts(app)
        self.set_apart = SetApart(app)
        self.card = PointCard(app)
        self.results = NeighbourList(app)
        self.reader = Reader(app)
        self.excerpts = ExcerptList(app.theme)
        like_tip = tr("Ctrl-click several in the list, or lasso them on the map, to find more like all of them.")
        self.like_button = button("", lambda: app.search.find_like(self._examples()), "chip", like_tip)
        self.enlarge_button = tool_button(app.theme, "arrow-expand-vertical", tr("Enlarge the text"), self._turn_page)
        self.enlarge_button.setCheckable(True)
        self.heat_map = HeatMap(app.theme)
        self.compared = line_edit(Message("{Points} to compare"), Message("Or type {points} to compare"))
        self.floor = CountFloor(app)
        self.names_only = NamesOnly(app, tr("Names only"))
        self.remedy = RemedyButton(app)
        self.trust = Elided(role="muted")
        self.heat_button = tool_button(app.theme, "grid", tr("Show a heat map of similarities"), self._toggle_heat)
        self.heat_button.setCheckable(True)
        self.charts = ColumnCharts(app)
        self.charts_button = tool_button(app.theme, "chart-bar", tr("Show charts of the columns"), self._toggle_charts)
        self.charts_button.setCheckable(True)
        self.copy_button = tool_button(app.theme, "content-copy", tr("Copy"), self._copy)
        self.export_button = tool_button(app.theme, "tray-arrow-down", tr("Export as a table"), self._export)
        offer_figure(self.heat_map, app, "similarities")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.results)
        self._pages.addWidget(holding(column(self.compared, self.remark, self.heat_map, grow=self.heat_map)))
        self._pages.addWidget(self.charts)
        self._pages.addWidget(self.excerpts)
        buttons = self.enlarge_button, self.charts_button, self.heat_button, self.copy_button, self.export_button
        tools = holding(
            column(
                self.trust,
                self.floor,
                row(self.names_only, self.like_button, STRETCH, *buttons, spacing=SMALL),
                spacing=0,
            )
        )
        app.theme.hide_on_stage(self.input, tools)
        reasons = self.keywords, self.set_apart, self.card, self.word_texts, self.reader, self.shared_words
        above = self.input, self.problem, self.remedy, *reasons, self.caption, self.chips
        self._layout = column(*above, self._pages, tools, grow=self._pages, margin=MEDIUM, spacing=SMALL)
        self.setLayout(self._layout)
        begin_at(self, self.input)

        self.input.submitted.connect(lambda word: app.view.select(word or None))
        self.input.textEdited.connect(lambda text: None if text else app.view.select(None))
        self.chips.chosen.connect(app.view.select)
        self.heat_map.picked.connect(app.view.select)
        self.excerpts.picked.connect(lambda line: app.view.select_row(self._found.rows[line]))
        self.excerpts.itemSelectionChanged.connect(self._offer_more)
        app.search.changed.connect(self._show_selection)
        self.compared.textEdited.connect(self._ask)
        app.view.ranking_changed.connect(self._ask)
        app.view.word_changed.connect(self._show_selection)
        app.view.vectors_changed.connect(self._ask)
        for signal in (app.view.word_changed, app.view.vectors_changed, app.selection.changed, app.search.changed):
            signal.connect(self._offer_charts)
        app.runs.labels_changed.connect(self._ask)
        app.runs.tags_changed.connect(self._ask)
        app.selection.colour_column_changed.connect(self._ask)
        app.theme.staged.connect(lambda: self._show(self._found))
        app.view.vectors_changed.connect(self._invite)
        when_kind_changes(self._invite)
        self._invite()
        self._ask()

    def _invite(self) -> None:
        """Ask for a search of texts, and otherwise for the name of a point."""
        if isinstance(self._view.space, TextSpace):
            self.input.setPlaceholderText(tr("Search in your own words"))
            self.input.setToolTip("")
        else:
            self.input.setPlaceholderText(tr("Type {a_point}"))
            self.input.setToolTip(tooltip(tr("Type several spellings with commas between them to merge them.")))

    def state(self) -> dict[str, str]:
        page = "heat map" if self.heat_button.isChecked() else "charts" if self.charts_button.isChecked() else "list"
        among = "names" if self.names_only.isChecked() else ""
        return {
            "page": page,
            "compared": self.compared.text(),
            "least": self.floor.state(),
            "among": among,
            "metric": self._view.metric,
        }

    def restore(self, state: State) -> None:
        self.compared.setText(state.get("compared", ""))
        self.floor.restore(state.get("least", AUTO))
        self._view.measure_by(state.get("metric", ""))
        self._view.limit_to_names(state.get("among") == "names")
        self.heat_button.setChecked(state.get("page") == "heat map")
        self.charts_button.setChecked(state.get("page") == "charts")
        self._turn_page()
        self._ask()

    def _toggle_heat(self) -> None:
        self.charts_button.setChecked(False)
        self._turn_page()

    def _toggle_charts(self) -> None:
        self.heat_button.setChecked(False)
        self._turn_page()

    def _offer_charts(self) -> None:
        """Show the charts while no one point is selected. Words have them only once some are selected."""
        view = self._view
        if view.space is not None and not self.heat_button.isChecked():
            are_of_use = view.space is not view.vectors or len(self._app.selection.rows) > 0
            self.charts_button.setChecked(view.selected is None and are_of_use and not self._app.search.is_open)
            self._turn_page()

    def _turn_page(self) -> None:
        if self.charts_button.isChecked():
            self._pages.setCurrentWidget(self.charts)
        elif isinstance(self._view.space, TextSpace) and not self.heat_button.isChecked():
            self._pages.setCurrentWidget(self.excerpts)
        else:
            self._pages.setCurrentIndex(int(self.heat_button.isChecked()))
        self._show(self._found)

    def _examples(self) -> list[int]:
        """Give the rows to find more like: those chosen in the list, the hit being read, or else the selection."""
        if lines := self.excerpts.chosen_lines():
            return [self._found.rows[line] for line in lines]
        if self._app.search.is_open:
            return [] if self._view.row is None else [self._view.row]
        return self._app.selection.rows.tolist() if self._view.row is None else []

    def _offer_more(self) -> None:
        count = len(self._examples()) if isinstance(self._view.space, TextSpace) else 0
        self.like_button.setVisible(count > 0)
        self.like_button.setText(tr("More like this") if count == 1 else tr("More like these"))

    def _show_selection(self) -> None:
        self.input.setText(self._app.search.query or self._view.selected or "")
        if not self.input.hasFocus():
            self.input.home(False)  # a long label is known by its beginning
        self.results.scrollToTop()
        self._ask()

    def _ask(self) -> None:
        view = self._view
        search = self._app.search
        if view.space is None:
            self._request.cancel()
            invitation = tr("Choose a model and click Train to find the {points} that are most like {a_point}.")
            self._show(Found(self._view.why_no_vectors(invitation)))
        elif search.error:
            self._request.cancel()
            self._refused(search.error)
        elif search.found and isinstance(view.space, TextSpace):
            list_hits = partial(listed_hits, view.space, search.found, len(search.examples))
            self._request.ask(lambda _: list_hits(), self._show, self._refused)
        elif search.is_open:
            self._request.cancel()
        else:
            work = partial(
                look_up, view.space, view.query_maker(), view.min_count, view.among, view.metric, self.compared.text()
            )
            self._request.ask(lambda _: work(), self._show, self._refused)

    def _show(self, found: Found) -> None:
        self._found = found
        comparing = self.heat_button.isChecked() and bool(found.compared)
        has_other_page = comparing or self.charts_button.isChecked()
        self.caption.say("" if has_other_page else found.caption)
        self.problem.say(found.problem)
        self.remark.say(found.remark)
        self.chips.offer([] if comparing or (has_other_page and not found.problem) else found.chips)
        self.remedy.offer(None)
        space = self._view.space
        has_titles = isinstance(space, WordVectors) and "title" in space.identities([])
        heading, beside = self._beside(found, has_titles)
        votes = [f"{votes}/{found.trainings}" for votes in found.votes]
        self.results.shows_first_extra = bool(heading)
        self.results.set_headings(tr("Word"), tr(_HEADINGS[found.metric]), heading)
        values = [abs(each) for each in found.similarities] if found.metric == "euclidean" else found.similarities
        full = 1.0 if found.metric == DEFAULT_METRIC else max([0.0, *values])
        extras = beside, votes, [""] * len(votes)
        self.results.show_words(list(zip(found.labels, values, strict=True)), full=full, extras=extras)
        self.results.setColumnHidden(4, not found.trainings)
        self.results.stand_for(found.rows)
        self._show_texts(found, beside)
        width = _TEXTS_WIDTH if isinstance(space, TextSpace) else _TITLES_WIDTH if has_titles else 0
        self.setMinimumWidth(width * self.fontMetrics().height())
        self.floor.setVisible(space is not None and space.counted)
        self._show_trust(found)
        self.heat_map.show_cosines(found.compared, found.cosines)
        for control in (self.copy_button, self.export_button):
            control.setEnabled(bool(self._table()[1]))

    def _show_texts(self, found: Found, beside: list[str]) -> None:
        notes = []
        for line, each in enumerate(found.excerpts):
            how = tr("by meaning") if self._app.search.matched and not each.spans else ""
            notes.append(" · ".join(filter(None, [f"{abs(found.similarities[line]):.2f}", beside[line], how])))
        self.excerpts.show_excerpts(found.excerpts, notes)
        is_reading = isinstance(self._view.space, TextSpace) and self._view.row is not None
        is_enlarged = is_reading and self.enlarge_button.isChecked()
        self.enlarge_button.setVisible(is_reading)
        self._pages.setHidden(is_enlarged)
        self._layout.setStretchFactor(self.reader, int(is_enlarged))
        if is_enlarged:
            self.caption.say("")
        self._offer_more()

    def _beside(self, found: Found, has_titles: bool) -> tuple[str, list[str]]:
        """Give the heading and cells of the column beside the neighbours: what colours the map, or else the counts."""
        space = self._view.space
        name = self._app.selection.colour_column
        if space is not None and found.space is space and name in space.table.names and name != space.label_column:
            colours = space.table[name]
            return colours.title, [" ".join(colours.shown(colours.cell(row))[:100].split()) for row in found.rows]
        if space is None or not space.counted or self._app.theme.presenting or has_titles:  # titles need the room
            return "", [""] * len(found.rows)
        return tr("Count"), ["" if count is None else f"{count:,}" for count in found.counts]

    def _show_trust(self, found: Found) -> None:
        is_of_words = self._view.space is self._view.vectors
        self.trust.setVisible(bool(found.rows) and is_of_words and found.metric == DEFAULT_METRIC)
        if found.trainings:
            self.trust.setText(tr("Sure: how many of {count} trainings agree.", count=found.trainings))
            more = tr(
                "Each training ranks the {points} on its own. A neighbour that nearly all of them put among their "
                "{near} nearest is a fact about the text. One that few do may be chance.",
                near=found.near,
            )
        else:
            self.trust.setText(tr("One training: trust frequent {points} most."))
            more = tr(
                "These vectors aren't an average of several trainings. The higher a neighbour's count, the surer it "
                "is. Compare > Stability shows which neighbours come again under other seeds."
            )
        self.trust.setToolTip(tooltip(f"{self.trust.text()}\n{more}"))

    def _refused(self, error: Exception) -> None:
        self._show(
            Found(chips=error.suggestions if isinstance(error, UnknownWordError) else [], problem=explained(error))
        )
        self.remedy.offer(error)

    def _table(self) -> tuple[list[str], list[list[Cell]]]:
        found = self._found
        if self.heat_button.isChecked():
            rows = zip(found.compared, found.cosines.tolist(), strict=True)
            return ["word", *found.compared], [[word, *cosines] for word, cosines in rows]
        (first, ids), *others = found.identities.items()
        columns: dict[str, Sequence[Cell]] = {first: ids, found.measure: found.similarities}
        if self._view.space and self._view.space.counts is not None:
            columns["count"] = found.counts
        columns = joined_columns(columns, dict(others))
        if found.trainings:
            columns |= {"votes": found.votes, "trainings": [found.trainings] * len(found.votes)}
        return list(columns), [list(row) for row in zip(*columns.values(), strict=True)]

    def _copy(self) -> None:
        header, rows = self._table()
        copy_rows([header, *rows])
        self._app.told.emit(tr("Copied {count} {points}.", count=len(rows)))

    def _export(self) -> None:
        table = self._table()
        name = "similarities.csv" if self.heat_button.isChecked() else "neighbours.csv"
        export(self, self._app, tr("Export as a table"), name, lambda path, _: write_csv(path, *table))
