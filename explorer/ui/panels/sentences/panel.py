"""Scores each line as it is typed, under several runs at once."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QStackedLayout, QTabWidget, QWidget

from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.evaluation.text_scores import ScoredSentence, stream_scores, write_scores
from explorer.explanations.chain_rule import Ranking, ScoredLine, chain_of, rank_lines
from explorer.explanations.suggestions import example_sentence
from explorer.runs.run import Run
from explorer.runs.sentences import BLANK, language_note
from explorer.text.tokenizer import END, UNKNOWN
from explorer.ui import dialogs
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.export.to_file import export
from explorer.ui.jobs import Latest, explained
from explorer.ui.panels.sentences.details import NextPage, WhyPage
from explorer.ui.panels.sentences.grid import ScoreGrid, remark_on
from explorer.ui.panels.sentences.run_choice import RunChoice
from explorer.ui.panels.sentences.writing import WritingPage
from explorer.ui.plots.diagrams import ChainDiagram
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State, number
from explorer.ui.state.requests import OFFER_MODELS
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    STRETCH,
    Hint,
    Notice,
    begin_at,
    button,
    column,
    holding,
    row,
    set_name,
    tool_button,
)
from explorer.ui.wording import bind

_MOST_LINES = 12
_MOST_RESTORED = 20_000  # characters
_PAGES = "next", "why", "write"
_NEXT, _CHAIN, _TABLE, _WRITE = "next", "chain", "table", "write"  # on stage, one of these views shows
_MOST_CHAINS = 3


class SentencesPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._request = Latest(app.jobs)
        self._example = ""  # the text is ours to replace while it is this
        self._cell: tuple[int, int] | None = None  # a tour's choice of token, until the scores are there
        self._asked: tuple[str, str] | None = None
        self.input = QPlainTextEdit()
        bind(self, self.input.setPlaceholderText, Message("Type a sentence, several to rank them, or ___ for a blank"))
        set_name(self.input, Message("Sentences"))
        self.input.setTabChangesFocus(True)
        self.input.document().setDocumentMargin(2)
        self.runs_button = RunChoice(app)
        self.file_button = tool_button(
            app.theme, "file-document-outline", Message("Score a file of sentences…"), self._score_file
        )
        self.export_button = tool_button(app.theme, "tray-arrow-down", tr("Export this table…"), self._export)
        self.grid = ScoreGrid(app.theme)
        self.chain = ChainDiagram(app.theme)
        self.problem = Notice()
        titles = {_NEXT: tr("Next word"), _CHAIN: tr("Chain rule"), _TABLE: tr("All runs"), _WRITE: tr("Write")}
        self.views = {name: button(title, partial(self._turn_to, name), "view") for name, title in titles.items()}
        for each in self.views.values():
            each.setCheckable(True)
        app.theme.quieten_on_stage(*self.views.values())
        self._missing = ""
        self.download_button = button(tr("Download the model"), self._download, "action")
        self.download_button.hide()
        self.why = WhyPage(app)
        self.next = NextPage(app)
        self.writing = WritingPage(app, self.runs_button.able)
        self.pages = QTabWidget()
        self.pages.setProperty("role", "inner")
        set_name(self.pages, Message("More about the sentence"))
        for page, title in ((self.next, tr("Next word")), (self.why, tr("Why")), (self.writing, tr("Write"))):
            self.pages.addTab(page, title)
        bind(self, partial(self.pages.setTabText, 0), Message("Next word"))
        self._lay_out()
        self._turn_to(_NEXT)
        offer_figure(self.grid, app, "scores")
        offer_figure(self.chain, app, "chain-rule")

        begin_at(self, self.input)
        self.input.textChanged.connect(self._typed)
        self.input.cursorPositionChanged.connect(self._typed)
        self.input.document().documentLayout().documentSizeChanged.connect(self._fit_input)
        self.pages.currentChanged.connect(self._page_turned)
        self.grid.token_chosen.connect(self._token_chosen)
        self.runs_button.chosen.connect(self._score_again)
        self.next.method.activated.connect(self._ask_page)
        self.next.picked.connect(self._take_word)
        app.view.vectors_changed.connect(self._vectors_changed)
        app.runs.chosen.connect(self._runs_changed)
        app.runs.listed.connect(self._runs_changed)
        app.downloaded.connect(self._runs_changed)

    def _lay_out(self) -> None:
        buttons = row(self.runs_button, self.file_button, self.export_button, spacing=SMALL)
        tools = holding(column(buttons, STRETCH, grow=self.input))
        self._app.theme.hide_on_stage(tools)
        self._app.theme.staged.connect(self._arrange)
        below = row(self.chain, self.pages, grow=self.pages)
        below.setStretch(0, 2)
        typing = row(self.input, tools, *self.views.values(), grow=self.input, spacing=SMALL)
        problem = row(self.problem, self.download_button, grow=self.problem)
        self._stack = QStackedLayout(self)
        self._hint = Hint(self._why_empty())
        self._stack.addWidget(self._hint)
        parts = typing, problem, self.grid, below
        self._stack.addWidget(holding(column(*parts, STRETCH, grow=below, margin=MEDIUM, spacing=SMALL)))

    def _turn_to(self, view: str) -> None:
        self._view = view
        if view == _WRITE:
            self.pages.setCurrentWidget(self.writing)
        elif view == _NEXT or self.pages.currentWidget() is self.writing:
            self.pages.setCurrentWidget(self.next)
        self._arrange()

    def _page_turned(self) -> None:
        if self.pages.currentWidget() is self.writing:
            self._view = _WRITE
        elif self._view == _WRITE:
            self._view = _NEXT
        self._arrange()
        self._ask_page()

    def advance(self, direction: int) -> bool:
        return self.writing.isVisible() and self.writing.advance(direction)

    def _arrange(self) -> None:
        """Show the chain rule and the table, or on stage only one of them, since large type leaves no room for both."""
        presenting = self._app.theme.presenting
        has_chain = any(each.run.trained.next_token for each in self.grid.rows)
        lacks_chain = bool(self.grid.rows) and not has_chain
        view = _TABLE if lacks_chain and self._view == _CHAIN else self._view
        for name, each in self.views.items():
            each.setChecked(name == view)
            each.setVisible(presenting)
        if view == _WRITE:
            self.chain.hide()
            self.grid.hide()
        else:
            shows_table = view == _TABLE or lacks_chain
            self.chain.setVisible(not presenting or not shows_table)
            self.grid.setVisible(not presenting or shows_table)
        hides_tabs = presenting and view in (_NEXT, _WRITE)
        self.pages.tabBar().setHidden(hides_tabs)
        # The pages hand the keyboard to their tabs, so Tab would get stuck at hidden ones.
        self.pages.setFocusPolicy(Qt.FocusPolicy.NoFocus if hides_tabs else Qt.FocusPolicy.TabFocus)
        self._fit_input()
        self._share_height()
        self._show_chains()

    def _share_height(self) -> None:
        """Give the table the height that its rows need. On stage, the pages give way to it until a word is clicked."""
        wanted = self.grid.verticalHeader().length() + 2 * MEDIUM
        room = max(0, self.height() - self.input.height() - 2 * MEDIUM)
        gives_way = self._app.theme.presenting and self._view in (_CHAIN, _TABLE)
        fills_stage = gives_way and wanted > 0.6 * room and not self.grid.selectedIndexes()
        self.pages.setHidden(gives_way and (self.grid.isHidden() or fills_stage))
        self.grid.setMinimumHeight(1)
        self.grid.setMaximumHeight(wanted if fills_stage else min(wanted, round(0.6 * room)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _show_chains(self) -> None:
        """Show the chain rule of the row that was clicked, or else of the current run. On stage, others join it."""
        rows = self.grid.rows
        clicked = [rows[index.row()] for index in self.grid.selectedIndexes()]
        able = [each for each in rows if each.run.trained.next_token]
        first = [*clicked, *(each for each in able if each.run is self.runs_button.current), *able, *rows][:1]
        others = [each for each in able if each not in first] if self._app.theme.presenting else []
        shown = [each for each in rows if each in [*first, *others][:_MOST_CHAINS]]
        self.chain.show_chains(list(filter(None, map(chain_of, shown))), remark_on(first[0]) if first else "")

    def state(self) -> dict[str, str]:
        """Describe the view for a tour. `row` and `token` count from 0."""
        found = {"text": self.input.toPlainText(), "runs": " ".join(run.id for run in self.runs_button.scoring())}
        for index in self.grid.selectedIndexes():
            found |= {"row": str(index.row()), "token": str(self.grid.position_at(index.row(), index.column()))}
        for each in self.grid.rows:
            if each.run.trained.subwords:
                each.run.trained.subwords.keep(each.sentence)
        return found | {"page": _PAGES[self.pages.currentIndex()], "view": self._view} | self.writing.state()

    def restore(self, state: State) -> None:
        page = state.get("page")
        self.runs_button.want(state.get("runs", "").split())
        self._example = ""
        self.input.setPlainText(state.get("text", "")[:_MOST_RESTORED])
        self.input.moveCursor(QTextCursor.MoveOperation.End)
        self.writing.restore(state, self.input.textCursor().block().text())
        self.pages.setCurrentIndex(_PAGES.index(page) if page in _PAGES else 0)
        view = state.get("view")
        if page == "write":  # the view alone never starts writing, since handouts look at the page
            self._turn_to(_CHAIN if view == _CHAIN else _WRITE)
        else:
            self._view = view if view in (_NEXT, _CHAIN) else _TABLE
            self._arrange()
        self._runs_changed()
        place, token = (int(number(state, key, -1, 10_000, -1)) for key in ("row", "token"))
        self._cell = (place, token) if min(place, token) >= 0 else None

    def _why_empty(self) -> str:
        run = self._app.runs.current
        if isinstance(run, Run) and run.why_no_weights:
            return str(run.why_no_weights)
        return tr("Train a model, then type a sentence here to see the probability of each word.")

    def showEvent(self, event: QShowEvent) -> None:
        self._runs_changed()

    def _runs_changed(self) -> None:
        current = self.runs_button.current
        self.runs_button.follow_text()
        self._stack.setCurrentIndex(int(current is not None))
        self._hint.setText(self._why_empty())
        if not self.isVisible() or current is None:  # scoring a saved network loads torch, so it waits to be seen
            return
        self.runs_button.list_runs()
        self._asked = None
        if self.input.toPlainText() == self._example and self._example != (example := example_sentence(current.corpus)):
            self._example = example
            self.input.setPlainText(example)
        self._typed()

    def _vectors_changed(self) -> None:
        """Ask again for recommendations, which come from the chosen kind of vectors."""
        if self.isVisible() and (run := self._app.view.run) and run.corpus.has_items:
            self._ask_page()

    def _score_again(self) -> None:
        self._asked = None
        self._typed()

    def _typed(self) -> None:
        """Score the text if it has changed. Qt also calls this at each step of Chinese input, when it hasn't."""
        before = self._asked
        self._asked = (self.input.toPlainText(), self.input.textCursor().block().text())
        if before is None or before[0] != self._asked[0]:
            lines = [line for line in self._asked[0].split("\n") if line.strip()]
            limit = tr("Only the first {count} lines are scored. For more, score a file.", count=_MOST_LINES)
            self.problem.say(limit if len(lines) > _MOST_LINES else "")
            self._score(lines[:_MOST_LINES])
            self.why.clear()
        if before != self._asked:
            if self.pages.currentWidget() is self.why and BLANK.search(self._asked[1]):
                self.pages.setCurrentWidget(self.next)
            self._ask_page()

    def _score(self, lines: list[str]) -> None:
        """Score the lines. A pretrained model takes seconds to load, so the other runs' rows are shown first."""
        runs = self.runs_button.scoring()
        ready = [run for run in runs if not run.trained.subwords or run.trained.subwords.is_loaded]

        def ask(chosen: list[Run], done: Callable[[Ranking], None]) -> None:
            self._request.ask(partial(rank_lines, chosen, lines), done, self._refused, tr("Sentences"))

        def ask_all(so_far: Ranking) -> None:
            self.grid.show_rows(so_far.rows)
            self._arrange()
            ask(runs, self._show_ranking)

        ask(ready, self._show_ranking if ready == runs else ask_all)

    def _show_ranking(self, found: Ranking) -> None:
        self._missing = found.missing_model
        self.download_button.setVisible(bool(self._missing))
        notes = (language_note(each.run.sentence_model, each.sentence) for each in found.rows)
        if found.refusals:
            self.problem.say(str(found.refusals[0]))
        elif note := next(filter(None, notes), None):
            self.problem.say(str(note))
        self._show(found.rows)

    def _download(self) -> None:
        self.download_button.hide()
        self._app.ask(OFFER_MODELS, self._missing)

    def _fit_input(self) -> None:
        """Make the field up to four lines high. A line with Chinese in it is higher than the font says."""
        first = self.input.document().firstBlock().layout()
        line = max(self.input.fontMetrics().height(), math.ceil(first.lineAt(0).height()) if first.lineCount() else 0)
        self.input.setFixedHeight(min(4, max(1, self.input.document().lineCount())) * line + 16)

    def _ask_page(self) -> None:
        line = self.input.textCursor().block().text()
        self.pages.setTabText(0, tr("Blank") if BLANK.search(line) else tr("Next word"))
        if isinstance(page := self.pages.currentWidget(), NextPage | WritingPage):
            page.ask(self.runs_button.current, line)

    def _show(self, rows: list[ScoredLine]) -> None:
        self.grid.show_rows(rows)
        self._arrange()
        self.export_button.setEnabled(bool(rows))
        if self._cell:
            page = self.pages.currentIndex()
            self.grid.choose(*self._cell)
            self.pages.setCurrentIndex(page)
            self._cell = None

    def _refused(self, error: Exception) -> None:
        self._show([])
        self.problem.say(explained(error))

    def _token_chosen(self, chosen: ScoredLine, position: int) -> None:
        self._arrange()
        if position >= 0:
            self.pages.setCurrentWidget(self.why)
            self.why.ask(chosen, position)
            token = chosen.score.tokens[position]
            is_word = token.token != END and chosen.run.corpus.vocabulary.row_of(token.token) is not None
            if is_word and not self._cell:
                self._app.view.select(chosen.shown(token))

    def _take_word(self, word: str) -> None:
        if word in (END, UNKNOWN) or (run := self.runs_button.current) is None:
            return
        cursor = self.input.textCursor()
        left, *right = (side.strip() for side in BLANK.split(cursor.block().text(), 1))
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        if run.trained.subwords:
            cursor.insertText(run.trained.subwords.continued(left, [word, *filter(None, right)]))
        else:
            cursor.insertText(run.corpus.vocabulary.tokenizer.written([left, word, *right]).strip())

    def _export(self) -> None:
        rows = [ScoredSentence(row.sentence, row.run.name, row.score) for row in self.grid.rows]
        export(self, self._app, tr("Export the table"), "scores.csv", lambda path, _: write_scores(rows, path))

    def _score_file(self) -> None:
        if source := dialogs.open_name(self, tr("Choose a file with a sentence on each line")):
            write = partial(_score_file, self.runs_button.scoring(), source)
            export(
                self, self._app, tr("Save the table of scores"), f"{source.stem}-scores.csv", write, sources=[source]
            )


def _score_file(runs: Sequence[Run], source: Path, out: Path, reporter: Reporter) -> None:
    count = write_scores(stream_scores(runs, source, reporter), out)
    reporter.post(Message("It has {count} rows.", count=count))
