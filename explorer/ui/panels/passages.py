"""The sentences in which the selected word occurs, and the contexts that it shares with another."""

import html
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStackedLayout, QTextBrowser

from explorer.analysis.passages import WINDOW, Passages, SharedContext, passages, shared_contexts
from explorer.analysis.suggestions import example_words
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import MinCount
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import Elided, Hint, Label, Notice, begin_at, button, column, holding, row, tooltip
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput
from explorer.vectors.word_vectors import WordVectors

_PASSAGES, _CONTEXTS = 30, 40


@dataclass(frozen=True)
class _Company:
    words: tuple[str, str]
    contexts: list[SharedContext]


class PassagesPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._view = app, app.view
        self._reading, self._comparing = Latest(app.jobs), Latest(app.jobs)
        self._page = 0
        self._near: str | None = None  # the shared context whose passages are shown
        self._company: _Company | None = None
        self._found: list[Passages] = []
        self.input, self.other = (
            WordInput(app, tr("Word"), tr("Type a word"), searching=True),
            WordInput(app, tr("Other word")),
        )
        self.input.setMaximumWidth(180)
        self.caption, self.problem, self.other_problem, self.chips = Elided(role="muted"), Notice(), Notice(), Chips()
        self.more_button = button(tr("Show others"), self._turn_page, "link")
        self.all_button = button(tr("Show all"), self.refresh, "link")
        self.text, self.hint = QTextBrowser(openLinks=False), Hint()
        self.text.setAccessibleName(tr("Passages"))
        self.contexts = Table(tr("Shared contexts"), [tr("Near both"), "", ""])
        self.contexts.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.contexts.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.contexts.horizontalHeader().setMaximumSectionSize(150)
        self.contexts.setToolTip(
            tooltip(
                tr(
                    "Words that come within {window} tokens of both far more often than by chance, and how often. "
                    "Such shared company is what makes two words neighbours. Click one for its passages.",
                    window=WINDOW,
                )
            )
        )
        heading = row(self.input, self.caption, self.more_button, self.all_button, grow=self.caption)
        reading = column(heading, self.problem, self.chips, self.text, grow=self.text, spacing=SMALL)
        asking = row(Label(tr("Shared with")), self.other, grow=self.other)
        sharing = holding(column(asking, self.other_problem, self.contexts, grow=self.contexts, spacing=SMALL))
        sharing.setFixedWidth(19 * self.fontMetrics().height())
        app.theme.staged.connect(lambda: sharing.setFixedWidth(19 * self.fontMetrics().height()))
        app.theme.hide_on_stage(self.input)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.hint)
        self._pages.addWidget(holding(row(reading, sharing, grow=reading, margin=MEDIUM, spacing=LARGE)))
        begin_at(self, self.input)

        self.input.submitted.connect(lambda word: app.view.select(word or None))
        self.chips.chosen.connect(app.view.select)
        self.other.submitted.connect(self.refresh)
        self.contexts.cellClicked.connect(self._choose_context)
        self.contexts.cellActivated.connect(self._choose_context)
        app.view.word_changed.connect(self._word_changed)
        app.view.vectors_changed.connect(self.refresh)
        app.view.ranking_changed.connect(self.refresh)
        app.theme.changed.connect(self._write)

    def state(self) -> dict[str, str]:
        return {"other": self.other.text()}

    def restore(self, state: State) -> None:
        self.other.setText(state.get("other", ""))
        self.refresh()

    def _word_changed(self) -> None:
        self.input.setText(self._view.word or "")
        self.other.clear()
        self.refresh()

    def work(self) -> None:
        run, vectors, word, other = self._view.run, self._view.vectors, self._view.word, self.other.text().strip()
        self._page, self._near = 0, None
        self._reading.cancel()
        self._comparing.cancel()
        self._pages.setCurrentIndex(int(run is not None and vectors is not None))
        if run is None or vectors is None:
            waiting = tr("Passages will appear here once it has finished training.")
            invitation = tr("Choose a model and click Train to read a word's passages.")
            self.hint.setText(self._view.why_no_vectors(invitation) if vectors is None else waiting)
            return
        self.chips.offer(example_words(vectors.vocabulary) if word is None else [])
        if word is None:
            self._show([], tr("Type a word, click one on the map, or try:"))
            self._show_company(None)
        else:
            self._read()
            work = partial(_compare, run.corpus, vectors, word, other, self._view.min_count)
            self._comparing.ask(work, self._show_company, self._comparison_refused, tr("Contexts"))

    def _turn_page(self) -> None:
        self._page += 1
        self._read()

    def _choose_context(self, place: int) -> None:
        self._page, self._near = 0, self.contexts.cell(place, 0).text()
        self._read()

    def _read(self) -> None:
        run, near, page = self._view.run, self._near, self._page
        words = self._company.words if self._company and near else (self._view.word or "",)
        if run is None:
            return

        def work(reporter: Reporter) -> list[Passages]:
            top = _PASSAGES if near is None else 3
            return [passages(run.corpus, word, top=top, near=near, page=page, reporter=reporter) for word in words]

        def done(found: list[Passages]) -> None:
            shown, total = sum(len(each.passages) for each in found), sum(each.total for each in found)
            if near:
                caption = tr("{shown} of {total} near “{word}”", shown=shown, total=total, word=near)
            elif shown < total:
                caption = tr("{shown} of {total}, from all through the text", shown=shown, total=total)
            else:
                caption = tr("{shown} of {total}", shown=shown, total=total)
            self._show(found, caption)

        self._reading.ask(work, done, lambda error: self._show([], "", explained(error)), tr("Passages"))

    def _show(self, found: list[Passages], caption: str, problem: str = "") -> None:
        self._found = found
        self.caption.setText(caption)
        self.problem.say(problem)
        self.more_button.setVisible(any(len(each.passages) < each.total for each in found))
        self.all_button.setVisible(self._near is not None)
        self._write()

    def _write(self) -> None:
        colours, paragraphs = self._app.theme.colours, []
        run = self._view.run
        for found, colour in zip(self._found, (colours.accent, colours.contrast), strict=False):
            for before, word, after, document in (map(html.escape, passage) for passage in found.passages):
                source = f' <span style="color: {colours.muted}">— {document}</span>'
                paragraphs.append(
                    f'<p style="margin: 0 0 7px 0">{before}<b style="color: {colour}">{word}</b>{after}'
                    f"{source * (run is not None and len(run.corpus.documents) > 1)}</p>"
                )
        self.text.setHtml("".join(paragraphs))

    def _show_company(self, company: _Company | None) -> None:
        self._company = company
        self.other.setPlaceholderText(company.words[1] if company else tr("another word"))
        self.other_problem.set_role("muted")
        self.other_problem.say(
            tr("They share no context beyond what chance would give.") if company and not company.contexts else ""
        )
        self.contexts.clearSelection()
        self.contexts.setHorizontalHeaderLabels([tr("Near both"), *(company.words if company else ("", ""))])
        rows = [(word, f"{first:,}", f"{second:,}") for word, first, second in company.contexts] if company else []
        self.contexts.fill(rows, numeric=[1, 2])

    def _comparison_refused(self, error: Exception) -> None:
        self._show_company(None)
        self.other_problem.set_role("problem")
        self.other_problem.say("" if self.problem.text() else explained(error))


def _compare(
    corpus: Corpus, vectors: WordVectors, word: str, other: str, least: MinCount, reporter: Reporter
) -> _Company | None:
    """With the word's nearest neighbour, unless another is named."""
    nearest = [each.word for each in vectors.neighbours(word, 1, min_count=least)]
    if not other and not nearest:
        return None
    first, second = (vectors.words[vectors.vocabulary.find(each)] for each in (word, other or nearest[0]))
    found = shared_contexts(corpus, first, second, top=_CONTEXTS, reporter=reporter)
    titled = [each._replace(word=vectors.words[corpus.vocabulary.index[each.word]]) for each in found]
    return _Company((first, second), titled)
