"""Every occurrence of a word or a phrase. It needs no model."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.explanations.suggestions import example_words
from explorer.questions.concordance import IN_TEXT, ORDERS, Concordance, hits_in
from explorer.questions.finding import Finding, Lead
from explorer.questions.groups import Grouping, group_documents, shown_group
from explorer.questions.leads import Leading
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus
from explorer.ui.jobs import Latest, explained
from explorer.ui.panels.passages.company import CompanyPanel
from explorer.ui.panels.passages.hit_table import DocumentView, HitTable
from explorer.ui.panels.passages.results_menu import ResultsMenu
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import EXPLAIN_NEIGHBOUR, SHOW_PASSAGES, takes
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Elided, Hint, Notice, begin_at, button, column, holding, row
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.word_input import WordInput

_WHOLE, _GROUPED = "whole", "grouped"
_SUGGESTIONS = 5


@dataclass(frozen=True, eq=False)
class _Search:
    corpus: Corpus | None = None
    words: str = ""
    near: str = ""
    scope: str = _WHOLE  # or _GROUPED, or a group's number
    grouping: Grouping | None = None  # of the finding that led here. Otherwise the groups are the open text's
    given: Callable[[Reporter], Concordance] | None = None  # what to show, in place of searching


class PassagesPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._view = app.view
        self._search = _Search()
        self._searching = Latest(app.jobs)
        self._opening = Latest(app.jobs)
        self._text = app.text.corpus
        self._document: DocumentView | None = None
        self.input = WordInput(app, Message("Word or phrase"), searching=True)
        self.order = Choice(tr("Order"), {order: Message(label) for order, label in ORDERS.items()})
        self.scope = Choice(tr("Documents to search"), {})
        self.hits = HitTable(app.jobs)
        self.company = CompanyPanel(app)
        self.caption = Elided(role="muted")
        self.problem = Notice()
        self.chips = Chips()
        self.hint = Hint()
        self.all_button = button(tr("Show all"), self._show_all, "link")
        self.open_button = button(tr("Open in its document"), self._open_document, "link")
        self.export_button = ResultsMenu(app, lambda: self.hits.found, self.show_kept)
        self._lay_out()

        self.input.submitted.connect(self._look_for)
        self.chips.chosen.connect(self._look_for)
        self.order.activated.connect(self.refresh)
        self.scope.activated.connect(lambda: self._change(scope=self.scope.value))
        self.company.chosen.connect(lambda words, near: self._change(words=words, near=near, scope=_WHOLE))
        self.hits.cellActivated.connect(self._open_document)
        app.text.changed.connect(self._follow_text)
        app.groups.changed.connect(self._follow_groups)
        app.view.word_changed.connect(self._follow_word)
        app.runs.chosen.connect(self._follow_run)
        for signal in (app.view.vectors_changed, app.view.ranking_changed):
            signal.connect(self._follow_vectors)
        corpus = self._text_of_run() if app.latest_text.is_of_run else self._text
        self._begin(_Search(corpus, app.view.word or ""))

    def _lay_out(self) -> None:
        self.input.setMaximumWidth(200)
        tools = holding(row(self.input, self.scope, self.order, STRETCH, self.export_button, spacing=SMALL))
        self._app.theme.hide_on_stage(tools)
        about = row(self.caption, self.all_button, self.open_button, grow=self.caption)
        reading = column(tools, about, self.problem, self.chips, self.hits, grow=self.hits, spacing=SMALL)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.hint)
        self._pages.addWidget(holding(row(reading, self.company, grow=reading, margin=MEDIUM, spacing=LARGE)))
        begin_at(self, self.input)

    def state(self) -> dict[str, str]:
        search = self._search
        chosen = {"other": self.company.other.text(), "order": self.order.value}
        return chosen | {"words": search.words, "near": search.near, "scope": search.scope}

    def restore(self, state: State) -> None:
        self.company.other.setText(state.get("other", ""))
        self.order.show_value(state.get("order", IN_TEXT))
        words = state.get("words", self._view.word or "")
        self._begin(_Search(self._search.corpus, words, state.get("near", ""), state.get("scope", _WHOLE)))

    @takes(SHOW_PASSAGES)
    def follow(self, finding: Leading, lead: Lead) -> None:
        scope = _GROUPED if lead.group is None else str(lead.group)
        given = partial(finding.passages_behind, lead)
        self._begin(_Search(finding.corpus, lead.words, lead.near, scope, finding.grouping, given))

    @takes(EXPLAIN_NEIGHBOUR)
    def explain(self, neighbour: str) -> None:
        self.company.explain(neighbour)
        self._begin(_Search(self._text_of_run(), self._view.word or ""))

    def turn_to(self, finding: Finding) -> bool:
        for kept in self._app.findings.of(Concordance):
            if kept is finding:
                self.show_kept(kept)
                return True
        return False

    def show_kept(self, kept: Concordance) -> None:
        self.order.show_value(kept.order)
        self._begin(_Search(kept.corpus, kept.words, kept.near, _GROUPED, kept.grouping, lambda _: kept))

    def _begin(self, search: _Search) -> None:
        self._search = search
        self.input.setText(search.words)
        self.refresh()

    def _change(self, **changes: str) -> None:
        self._begin(replace(self._search, given=None, **changes))  # type: ignore[arg-type]

    def _show_all(self) -> None:
        is_of_two = bool(self._search.near) and not self._search.given and self._view.word
        self._change(near="", words=self._view.word or "" if is_of_two else self._search.words)

    def _look_for(self, typed: str) -> None:
        search = self._search
        run = self._view.run
        vectors = self._view.vectors
        row = vectors.vocabulary.row_of(typed) if run and vectors and run.corpus is search.corpus else None
        if vectors and row is not None:
            self._view.select(typed := vectors.label(row))
        self._begin(replace(search, words=typed, near="", given=None))

    def _follow_text(self) -> None:
        """Search a text that has just been opened, until another run is chosen."""
        if self._app.text.corpus is not self._text:
            self._text = self._app.text.corpus
            self._begin(_Search(self._text, self._search.words if self._text else ""))

    def _text_of_run(self) -> Corpus | None:
        run = self._view.run
        return run.corpus if run and run.corpus.tokens else self._text

    def _follow_run(self) -> None:
        if (corpus := self._text_of_run()) is not self._search.corpus:
            self._begin(_Search(corpus, self._search.words))

    def _follow_word(self) -> None:
        self.company.explain("")
        self._begin(_Search(self._text_of_run(), self._view.word or ""))

    def _follow_groups(self) -> None:
        if self._search.grouping is None:
            self._change(scope=_WHOLE if self._search.scope == _WHOLE else _GROUPED)

    def _follow_vectors(self) -> None:
        if self.isVisible():
            self._show_company()
        else:
            self.refresh()

    def _show_company(self) -> None:
        searched = self._search.words.split("|")[0]
        vectors = self._view.vectors
        is_same = vectors is not None and vectors.vocabulary.row_of(searched) == self._view.row  # as Ahab is to ahab
        is_selected = self._search.grouping is None and (searched == self._view.word or is_same)
        self.company.show_word(self._search.corpus, self._view.word or "" if is_selected else "")

    def _offer_scopes(self) -> Grouping | None:
        """List the groups to choose from, and return the documents to search, or None for all."""
        search = self._search
        groups = self._app.groups
        grouping = search.grouping or (groups.grouping if groups.corpus is search.corpus else None)
        names = {str(number): shown_group(name)[:30] for number, name in enumerate(grouping.names)} if grouping else {}
        self.scope.offer({_WHOLE: tr("Whole text"), _GROUPED: tr("All the groups")} | names)
        self.scope.show_value(search.scope)
        self.scope.setVisible(bool(names))
        if grouping is None or self.scope.value == _WHOLE:
            return None
        return grouping if self.scope.value == _GROUPED else grouping.narrowed(int(self.scope.value))

    def work(self) -> None:
        search = self._search
        corpus = search.corpus
        order = self.order.value
        self._searching.cancel()
        self._pages.setCurrentIndex(int(corpus is not None or search.given is not None))
        run = self._view.run
        without = (
            tr("“{name}” came without its text. Open the text itself.", name=shown_name(run.corpus.name)) if run else ""
        )
        self.hint.setText(without or tr("Open a text to read a word's passages."))
        grouping = self._offer_scopes()
        self._show_company()

        def work(reporter: Reporter) -> tuple[Concordance, list[str]]:
            if search.given:
                found = search.given(reporter)
            else:
                assert corpus is not None
                found = hits_in(corpus, search.words, grouping or group_documents(corpus), search.near, reporter)
            vocabulary = found.text_or_refuse().vocabulary.titled
            alike = [] if found.total or search.words in vocabulary else vocabulary.suggest(search.words, _SUGGESTIONS)
            suggested = [] if found.total else [*dict(found.longer), *alike]
            return found if found.order == order else found.sorted(order), suggested

        if search.given or (corpus and search.words):
            self._searching.ask(work, lambda found: self._show(*found), self._refused, tr("Passages"))
        elif corpus:
            self._searching.ask(lambda _: example_words(corpus.vocabulary.titled), partial(self._show, None))

    def _show(self, found: Concordance | None, suggested: list[str]) -> None:
        name = shown_name(self._search.corpus.name) if self._search.corpus else ""
        self.caption.setText(
            found.summary if found else tr("Search “{name}” for a word or a phrase, or try:", name=name)
        )
        self.problem.say("")
        self.chips.offer(suggested)
        self.hits.show_hits(found)
        self.all_button.setVisible(bool(found and (found.near or found.typical)))
        self.open_button.setVisible(bool(found and found.total))
        if found:
            self._search = replace(self._search, words=found.words, near=found.near)
            self.input.setText(found.words)

    def _refused(self, error: Exception) -> None:
        self._show(None, [])
        self.caption.setText("")
        self.problem.say(explained(error))

    def _open_document(self) -> None:
        if (found := self.hits.found) and found.total:
            self._document = view = self._document or DocumentView(self, self._app.theme)
            hit = max(0, self.hits.currentRow())
            self._opening.ask(lambda _: found.in_document(hit), view.show_passage)
