"""The contexts that the selected word shares with another."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.questions.hits import WINDOW
from explorer.questions.passages import SharedContext, shared_contexts
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import MinCount
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Label, Notice, column, row, tooltip
from explorer.ui.widgets.tables import Table
from explorer.ui.widgets.word_input import WordInput

_CONTEXTS = 40
_WIDTH = 17  # lines' heights


@dataclass(frozen=True)
class _Company:
    words: tuple[str, str]
    contexts: list[SharedContext]


class CompanyPanel(QWidget):
    chosen = Signal(str, str)  # both words as a search, and one of their contexts

    def __init__(self, app: App) -> None:
        super().__init__()
        self._view = app.view
        self._request = Latest(app.jobs)
        self._company: _Company | None = None
        self._asked: tuple[Corpus, str] | None = None
        self.other = WordInput(app, Message("Other word"))
        self.problem = Notice()
        self.contexts = Table(tr("Shared contexts"), [tr("Near both"), "", ""])
        self.contexts.select_by_row()
        self.contexts.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        asking = row(Label(tr("Shared with")), self.other, grow=self.other)
        self.setLayout(column(asking, self.problem, self.contexts, grow=self.contexts, spacing=SMALL))
        self._fit()
        app.theme.staged.connect(self._fit)
        self.other.submitted.connect(lambda: self._asked and self.show_word(*self._asked))
        self.contexts.row_picked.connect(self._choose)

    def _fit(self) -> None:
        self.setFixedWidth(_WIDTH * self.fontMetrics().height())
        self.contexts.horizontalHeader().setMaximumSectionSize(self.width() * 2 // 7)

    def show_word(self, corpus: Corpus | None, word: str) -> None:
        """Show the word's shared contexts. Hide the panel unless the word and the text are the current run's."""
        run = self._view.run
        vectors = self._view.vectors
        self._request.cancel()
        place = vectors.vocabulary.row_of(word) if vectors and word else None
        if run is None or vectors is None or run.corpus is not corpus or place is None:
            self.hide()
            return
        tip = tr(
            "Words that come within {window} tokens of both far more often than by chance, and how often. "
            "Such shared company is what makes two words neighbours. Click one for its passages.",
            window=WINDOW,
        )
        self.contexts.setToolTip(tooltip(tip))
        self.show()
        word = vectors.label(place)
        self._asked = run.corpus, word
        work = partial(_compare, run.corpus, vectors, word, self.other.text().strip(), self._view.min_count)
        self._request.ask(work, self._show, self._refused, tr("Contexts"))

    def _choose(self, place: int) -> None:
        if self._company:
            self.chosen.emit("|".join(self._company.words), self.contexts.cell(place, 0).text())

    def _show(self, company: _Company | None) -> None:
        self._company = company
        self.other.setPlaceholderText(company.words[1] if company else tr("another word"))
        self.problem.set_role("muted")
        is_none = company and not company.contexts
        self.problem.say(tr("They share no context beyond what chance would give.") if is_none else "")
        self.contexts.clearSelection()
        self.contexts.setHorizontalHeaderLabels([tr("Near both"), *(company.words if company else ("", ""))])
        rows = [(word, f"{first:,}", f"{second:,}") for word, first, second in company.contexts] if company else []
        self.contexts.fill(rows, numeric=[1, 2])

    def _refused(self, error: Exception) -> None:
        self._show(None)
        self.problem.set_role("problem")
        self.problem.say(explained(error))


def _compare(
    corpus: Corpus, vectors: WordVectors, word: str, other: str, least: MinCount, reporter: Reporter
) -> _Company | None:
    """Find the contexts that a word shares with another, by default its nearest neighbour."""
    nearest = [each.word for each in vectors.neighbours(word, 1, min_count=least)]
    if not other and not nearest:
        return None
    first, second = (vectors.label(vectors.find(each)) for each in (word, other or nearest[0]))
    found = shared_contexts(corpus, first, second, top=_CONTEXTS, reporter=reporter)
    titled = [each._replace(word=corpus.vocabulary.shown(each.word)) for each in found]
    return _Company((first, second), titled)
