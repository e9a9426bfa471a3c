"""a is to b as c is to ?"""

from PySide6.QtWidgets import QGridLayout, QWidget

from explorer.analysis.examples import Analogy, example_analogies
from explorer.base.messages import Message
from explorer.text.vocabulary import UnknownWordError
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Elided, Label, Notice, column, scrolling
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.word_bars import WordBars
from explorer.ui.widgets.word_input import WordInput
from explorer.vectors.word_vectors import Neighbour

_SHOWN = 5


class AnalogyPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._view, self._request, self._finding = app.view, Latest(app.jobs), Latest(app.jobs)
        self._examples: dict[str, Analogy] = {}
        self._unknown = ""
        self.inputs = [WordInput(app, f"Word {letter}", letter) for letter in "ABC"]
        self.answer = Elided("?", "changed")
        self.problem, self.remark, self.caption = Notice(), Notice("muted"), Notice("muted")
        self.suggestions, self.examples, self.results = Chips(), Chips(), WordBars("Answers")
        question = QGridLayout()
        question.setSpacing(SMALL)
        a, b, c = self.inputs
        for place, widget in enumerate((Label(), a, Label("is to"), b, Label("as"), c, Label("is to"), self.answer)):
            question.addWidget(widget, place // 4, place % 4)
        for stretching in (1, 3):
            question.setColumnStretch(stretching, 1)
        parts = (question, self.problem, self.suggestions, self.results, self.remark, self.caption, self.examples)
        self.setLayout(column(scrolling(column(*parts, STRETCH, margin=MEDIUM))))

        self.setFocusProxy(a)
        for field in self.inputs:
            field.submitted.connect(self._submitted)
            field.editingFinished.connect(self._ask)
        self.examples.chosen.connect(self._take_example)
        self.suggestions.chosen.connect(self._take_suggestion)
        self.results.picked.connect(app.view.select)
        app.view.vectors_changed.connect(self._vectors_changed)
        app.view.vocabulary_changed.connect(self._forget_foreign_words)
        self._vectors_changed()

    def _forget_foreign_words(self) -> None:
        if not any(field.text() in (self._view.vectors or ()) for field in self.inputs):
            for field in self.inputs:
                field.clear()

    def _vectors_changed(self) -> None:
        vectors = self._view.vectors
        if vectors is None:
            self._finding.cancel()
            self.examples.offer([])
            self.caption.say(self._view.why_no_vectors("to solve analogies with its word vectors"))
        elif self._view.run or not self.examples.buttons:  # they don't shift under the pointer during training
            self._finding.ask(lambda _: example_analogies(vectors), self._offer_examples)
        self._ask()

    def _offer_examples(self, examples: list[Analogy]) -> None:
        self._examples = {f"{a} : {b} :: {c} : ?": (a, b, c, d) for a, b, c, d in examples}
        self.caption.say("Examples:" if examples else "Type three words of this text.")
        self.examples.offer(list(self._examples))

    def _take_example(self, text: str) -> None:
        for field, word in zip(self.inputs, self._examples[text], strict=False):
            field.setText(word)
        self._ask()

    def _take_suggestion(self, word: str) -> None:
        for field in self.inputs:
            if field.text().strip() == self._unknown:
                field.setText(word)
        self._ask()

    def _submitted(self) -> None:
        if empty := [field for field in self.inputs if not field.text().strip()]:
            empty[0].setFocus()
        self._ask()

    def _ask(self) -> None:
        vectors, (a, b, c) = self._view.vectors, (field.text().strip() for field in self.inputs)
        if vectors is None or not (a and b and c):
            self._request.cancel()
            self._show(([], None))
        else:
            self._request.ask(
                lambda _: (vectors.analogy(a, b, c, _SHOWN), vectors.barred_winner(a, b, c)), self._show, self._refused
            )

    def _show(self, result: tuple[list[Neighbour], Message | None], problem: str = "") -> None:
        found, remark = result
        self.answer.setText(found[0].word if found else "?")
        self.results.show_words(found)
        self.results.fit_height()
        self.results.setVisible(bool(found))
        self.remark.say(str(remark or ""))
        self.problem.say(problem)
        self.suggestions.offer([])

    def _refused(self, error: Exception) -> None:
        self._show(([], None), explained(error))
        if isinstance(error, UnknownWordError):
            self._unknown = error.word
            self.suggestions.offer(error.suggestions)
