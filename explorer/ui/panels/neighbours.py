"""The words nearest to the selected one."""

from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.analysis.examples import example_words
from explorer.text.vocabulary import UnknownWordError
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM
from explorer.ui.widgets.basics import Notice, column
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.word_bars import WordBars
from explorer.ui.widgets.word_input import WordInput
from explorer.vectors.word_vectors import Neighbour, WordVectors

_SHOWN = 25


class NeighboursPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._view, self._request = app.view, Latest(app.jobs)
        self.input = WordInput(app, "Word", "Type a word")
        self.input.setClearButtonEnabled(True)
        app.theme.decorate(
            self.input.addAction(app.theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition),
            "magnify",
            "muted",
        )
        self.caption, self.problem, self.chips, self.results = (
            Notice("muted"),
            Notice(),
            Chips(),
            WordBars("Neighbours"),
        )
        self.setLayout(
            column(self.input, self.problem, self.caption, self.chips, self.results, grow=self.results, margin=MEDIUM)
        )
        self.setFocusProxy(self.input)
        self.input.submitted.connect(lambda word: app.view.select(word or None))
        self.input.textEdited.connect(lambda text: None if text else app.view.select(None))
        self.chips.chosen.connect(app.view.select)
        self.results.picked.connect(app.view.select)
        app.view.word_changed.connect(self._show_word)
        app.view.vectors_changed.connect(self._ask)
        self._ask()

    def _show_word(self) -> None:
        self.input.setText(self._view.word or "")
        self.results.scrollToTop()
        self._ask()

    def _ask(self) -> None:
        vectors, word = self._view.vectors, self._view.word
        self._request.cancel()
        if vectors is None:
            self._show(self._view.why_no_vectors("to find the words that are most like a word"))
        elif word is None:
            self._show("Type a word, click one on the map, or try:", chips=example_words(vectors.vocabulary))
        else:
            self._request.ask(lambda _: _look_up(vectors, word), lambda found: self._show(*found), self._refused)

    def _show(
        self, caption: str, found: list[Neighbour] | None = None, chips: list[str] | None = None, problem: str = ""
    ) -> None:
        self.caption.say(caption)
        self.problem.say(problem)
        self.chips.offer(chips or [])
        self.results.show_words(found or [])

    def _refused(self, error: Exception) -> None:
        self._show("", chips=error.suggestions if isinstance(error, UnknownWordError) else [], problem=explained(error))


def _look_up(vectors: WordVectors, typed: str) -> tuple[str, list[Neighbour]]:
    row = vectors.vocabulary.find(typed)
    count = int(vectors.vocabulary.counts[row])
    caption = f"Nearest to “{vectors.words[row]}” (count {count:,}):"
    return caption, vectors.neighbours(typed, _SHOWN)
