"""Several pairs of words as arrows, which are parallel where the model has learned their relation."""

import re

from PySide6.QtWidgets import QStackedWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.explanations.suggestions import example_pairs
from explorer.spaces.planes import Arrows, pair_arrows
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Latest, explained
from explorer.ui.plots.vectors import ArrowPlot
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import Elided, Hint, Notice, begin_at, column, line_edit
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.lazy import LazyPanel

_MOST_PAIRS = 20
_ENTRY = re.compile('(?:"[^"]*"|[^,，、;；])+')
_PIECE = re.compile(r'"((?:[^"]|"")+)"|([:：→]|->)|((?:(?!->)[^\s:：→])+)')


class PairsPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._view = app.view
        self._request = Latest(app.jobs)
        self._examples: dict[str, str] = {}
        self.input = line_edit(
            Message("Pairs of words"), Message("Pairs with commas between, such as: man woman, king queen")
        )
        self.examples = Chips()
        self.problem = Notice()
        self.hint = Hint()
        self.status = Elided(role="muted")
        self.plot = ArrowPlot(app.theme, tr("The pairs as arrows"))
        offer_figure(self.plot, app, "pairs")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.hint)
        self._pages.addWidget(self.plot)
        parts = self.input, self.examples, self.problem, self._pages, self.status
        self.setLayout(column(*parts, grow=self._pages, margin=MEDIUM, spacing=SMALL))
        begin_at(self, self.input)
        self.input.editingFinished.connect(self.refresh)
        self.examples.chosen.connect(self._take_example)
        self.plot.picked.connect(app.view.select)
        app.view.vectors_changed.connect(self.refresh)
        app.view.vocabulary_changed.connect(self._forget_example)

    def state(self) -> dict[str, str]:
        return {"pairs": self.input.text()}

    def restore(self, state: State) -> None:
        self._examples = {}  # they may be of another text, and these pairs aren't to be forgotten with them
        self.input.setText(state.get("pairs", ""))
        self.input.setCursorPosition(0)
        self.refresh()

    def _forget_example(self) -> None:
        if self.input.text() in self._examples.values():
            self.input.clear()

    def _take_example(self, name: str) -> None:
        self.input.setText(self._examples[name])
        self.input.setCursorPosition(0)
        self.refresh()

    def work(self) -> None:
        vectors = self._view.vectors
        self._request.cancel()
        if vectors is None:
            self.examples.offer([])
            invitation = tr("Choose a model and click Train to draw pairs of words as arrows.")
            self._show(None, self._view.why_no_vectors(invitation))
            return
        found = example_pairs(vectors.vocabulary.titled)
        self._examples = {" → ".join(pairs[0]): ", ".join(map(" ".join, pairs)) for pairs in found}
        self.examples.offer(list(self._examples))
        if not self.input.text().strip() and not self.input.isModified():
            self.input.setText(next(iter(self._examples.values()), ""))
            self.input.setCursorPosition(0)
        if typed := self.input.text().strip():
            self._request.ask(lambda _: pair_arrows(vectors, _pairs(typed)), self._show, self._refused)
        else:
            self._show(None, tr("Type some pairs of words that are related in one way."))

    def _show(self, arrows: Arrows | None, hint: str = "", problem: str = "") -> None:
        self.plot.show_arrows(arrows)
        self.hint.setText(hint)
        self.problem.say(problem)
        self._pages.setCurrentWidget(self.plot if arrows else self.hint)
        self.status.setText(
            tr(
                "The arrows look more parallel here than they are. In the full space their mean cosine is {cosine}.",
                cosine=f"{arrows.agreement:.2f}",
            )
            if arrows and len(arrows.words) > 2
            else ""
        )

    def _refused(self, error: Exception) -> None:
        self._show(None, problem=explained(error))


def _pairs(typed: str) -> list[tuple[str, str]]:
    pairs = []
    for entry in _ENTRY.findall(typed):
        pieces = _PIECE.findall(entry)
        cut = next((n for n, (_, sign, _) in enumerate(pieces) if sign and 0 < n < len(pieces) - 1), None)
        words = [quoted.replace('""', '"') or sign or bare for quoted, sign, bare in pieces]
        if cut is not None:
            pairs.append((" ".join(words[:cut]), " ".join(words[cut + 1 :])))
        elif len(words) == 2:
            pairs.append((words[0], words[1]))
        elif words:
            raise LexiscopeError(
                "“{entry}” isn't a pair. Write two words, or two phrases with a colon between.", entry=entry.strip()
            )
    if not 0 < len(pairs) <= _MOST_PAIRS:
        raise LexiscopeError("That is {count} pairs. Give from 1 to {most}.", count=len(pairs), most=_MOST_PAIRS)
    return pairs
