"""The Analogy panel, which answers “a is to b as c is to what?” and any sum of words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QGridLayout, QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, paragraph, tr, translatable
from explorer.base.settings import AUTO
from explorer.explanations.suggestions import Analogy, about_analogies, example_analogies, famous_analogy, is_right
from explorer.models.pretrained.gallery import GALLERY
from explorer.runs.adopting import ready_made_for, ready_made_run
from explorer.spaces.arithmetic import parse, quoted
from explorer.spaces.planes import Arrows, parallelogram
from explorer.spaces.word_vectors import METHODS, Neighbour, WordVectors, with_unseen_words
from explorer.text.corpus import Corpus
from explorer.text.unknown_words import UnknownWordError
from explorer.text.vocabulary import MinCount
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.jobs import Latest, explained
from explorer.ui.plots.vectors import ArrowPlot
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import SHOW_ANALOGY, takes
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    STRETCH,
    Choice,
    Elided,
    Label,
    Notice,
    begin_at,
    button,
    column,
    holding,
    line_edit,
    row,
    scrolling,
    set_tip,
)
from explorer.ui.widgets.chips import Chips
from explorer.ui.widgets.view_controls import CountFloor, RemedyButton
from explorer.ui.widgets.word_bars import WordBars
from explorer.ui.widgets.word_input import WordInput

_SHOWN = 5
_FREE = "free"
_INPUTS = {"A": translatable("Word A"), "B": translatable("Word B"), "C": translatable("Word C")}
_METHOD_TIP = translatable(
    "3CosAdd ranks words by their cosine with B − A + C. 3CosMul multiplies their similarities to B and C and divides "
    "by that to A, so that no one word decides. Arithmetic takes any sum."
)
_PLOT_TIP = translatable(
    "The plane of the two arrows, from A to B and from C to the answer. The ring is B − A + C. This plane flatters any "
    "answer, so judge by the cosine."
)


@dataclass(frozen=True)
class _Answer:
    found: list[Neighbour] = field(default_factory=list)
    remark: str = ""
    rank: str = ""
    arrows: Arrows | None = None


class AnalogyPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._view = app.view
        self._app = app
        self._request = Latest(app.jobs)
        self._finding = Latest(app.jobs)
        self._examples: list[Analogy] = []
        self._unknown = ""
        self.method = Choice(tr("Method"), METHODS | {_FREE: tr("Arithmetic")})
        set_tip(self.method, Message(_METHOD_TIP))
        self.inputs = [WordInput(app, Message(name), letter) for letter, name in _INPUTS.items()]
        self.expected = WordInput(app, tr("Expected answer"), tr("Expect…"))
        self.sum = line_edit(Message("A sum of words"), Message("madrid - spain + france"))
        set_tip(self.sum, Message('Words with + and - between. Weigh one as 0.5 * king, and quote an odd one: "-"'))
        self.answer = Elided("?", "changed")
        self.rank = Notice("note")
        self.problem = Notice()
        self.remark = Notice("muted")
        self.caption = Notice("muted")
        self.offer = Notice("muted")
        self.ready_button = button(tr("Use ready-made vectors"), self._use_ready_made, "action")
        self.suggestions = Chips()
        self.examples = Chips()
        self.results = WordBars(tr("Answers"))
        self.floor = CountFloor(app)
        self.remedy = RemedyButton(app)
        self.plot = ArrowPlot(app.theme, tr("The analogy as a parallelogram"))
        set_tip(self.plot, tr(_PLOT_TIP))
        self.plot.setMinimumHeight(11 * self.fontMetrics().height())
        offer_figure(self.plot, app, "analogy")
        grid = QGridLayout()
        grid.setSpacing(SMALL)
        grid.setContentsMargins(0, 0, 0, 0)
        a, b, c = self.inputs
        question = Label(), a, Label(tr("is to")), b, Label(tr("as")), c, Label(tr("is to")), self.answer
        for place, widget in enumerate(question):
            grid.addWidget(widget, place // 4, place % 4)
        for stretching in (1, 3):
            grid.setColumnStretch(stretching, 1)
        self._question = holding(grid)
        options = holding(
            column(row(self.method, self.expected, grow=self.expected, spacing=SMALL), self.floor, spacing=SMALL)
        )
        answers = self.problem, self.remedy, self.suggestions, self.rank, self.results, self.plot, self.remark
        self._parts = column(
            self._question,
            self.sum,
            options,
            *answers,
            self.offer,
            self.ready_button,
            self.caption,
            self.examples,
            STRETCH,
            margin=MEDIUM,
            spacing=SMALL,
        )
        self._stage_side = column(margin=MEDIUM)
        self._beside = holding(self._stage_side)
        self._beside.hide()
        halves = row(scrolling(self._parts), self._beside, spacing=0)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        self.setLayout(halves)
        app.theme.hide_on_stage(options)
        app.theme.staged.connect(self._place_plot)
        app.theme.staged.connect(self._vectors_changed)
        app.theme.staged.connect(lambda: grid.setSpacing(round(SMALL * app.theme.weight)))
        app.theme.quieten_on_stage(self.caption, self.examples, self.offer, self.ready_button)
        app.theme.leave_off_slides(self.caption, self.offer)

        for typed in (*self.inputs, self.expected):
            typed.submitted.connect(self._submitted)
        for each in (*self.inputs, self.expected, self.sum):
            each.editingFinished.connect(self._ask)
        self.method.activated.connect(self._change_method)
        app.view.ranking_changed.connect(self._vectors_changed)
        self.examples.chosen.connect(self._take_example)
        self.suggestions.chosen.connect(self._take_suggestion)
        self.results.picked.connect(app.view.select)
        self.plot.picked.connect(app.view.select)
        app.view.vectors_changed.connect(self._vectors_changed)
        app.view.vocabulary_changed.connect(self._forget_unknown_words)
        app.text.changed.connect(self._offer_ready_made)
        self._change_method()

    def _place_plot(self, presenting: bool) -> None:
        """Put the plot beside the question on stage, where the panel has the whole screen, and else under it."""
        if presenting:
            self._stage_side.addWidget(self.plot)
        else:
            self._parts.insertWidget(self._parts.indexOf(self.remark), self.plot)
        self._beside.setVisible(presenting)
        self.plot.setVisible(not self.plot.blank)

    def state(self) -> dict[str, str]:
        words = dict(zip("abc", self._words(), strict=True))
        typed = {"expected": self.expected.text(), "sum": self.sum.text()}
        return words | typed | {"method": self.method.value, "least": self.floor.state()}

    def restore(self, state: State) -> None:
        self._fill([state.get(key, "") for key in ("a", "b", "c", "expected")])
        self.sum.setText(state.get("sum", ""))
        self.method.show_value(state.get("method"))
        self.floor.restore(state.get("least", "" if "method" in state else AUTO))  # a step of version 2 had no floor
        self._change_method()

    @property
    def _free(self) -> bool:
        return self.method.value == _FREE

    def _words(self) -> list[str]:
        return [each.text().strip() for each in self.inputs]

    def _change_method(self) -> None:
        self._question.setVisible(not self._free)
        self.expected.setVisible(not self._free)
        self.sum.setVisible(self._free)
        begin_at(self, self.sum if self._free else self.inputs[0])
        if self._free and not self.sum.text() and all(self._words()):
            self.sum.setText(self._written(*self._words()))
        self._vectors_changed()

    def _written(self, a: str, b: str, c: str) -> str:
        return f"{quoted(b)} - {quoted(a)} + {quoted(c)}" if self._free else f"{a} : {b} :: {c} : ?"

    def _forget_unknown_words(self) -> None:
        vectors = self._view.vectors
        if vectors is not None and not any(map(vectors.rows_named, self._words())):
            self._fill(["", "", "", ""])
        if vectors is not None and not any(map(vectors.rows_named, self.sum.text().split())):
            self.sum.clear()

    def _vectors_changed(self) -> None:
        vectors = self._view.vectors
        if vectors is None:
            self._finding.cancel()
            self._offer_examples([])
            self.caption.say(
                self._view.why_no_vectors(tr("Choose a model and click Train to solve analogies with its vectors."))
            )
        elif self._view.run:
            method = "add" if self._free else self.method.value
            least = self._view.min_count
            self._finding.ask(
                lambda _: example_analogies(vectors, method=method, min_count=least), self._offer_examples
            )
        else:
            self._offer_ready_made()
            self.caption.say(tr("Examples will follow when it has finished training."))
        self._ask()

    def _offer_examples(self, examples: list[Analogy]) -> None:
        self._examples = examples
        vectors = self._view.vectors
        warning = about_analogies(vectors.vocabulary) if vectors is not None else None
        self._offer_ready_made()
        if self._app.theme.presenting and self.offer.text():  # which says that the text is too small
            warning = None
        invitation = tr("Examples that this run gets right:") if examples else tr("Type words of this text.")
        self.caption.say(paragraph(str(warning), invitation) if warning else invitation)
        self.examples.offer([self._written(*example[:3]) for example in examples])

    def _text(self) -> Corpus | None:
        return self._view.run.corpus if self._view.run else self._app.text.corpus

    def _text_words(self) -> Sequence[str]:
        return text.vocabulary.words if (text := self._text()) else ()

    def _why_ready_made(self) -> str:
        """Say why the famous analogy needs ready-made vectors, or nothing if they would be out of place."""
        run = self._view.run
        vectors = self._view.vectors
        text = self._text()
        if text is not None and (text.has_items or not text.tokens):
            return ""
        analogy = a, b, c, answer = famous_analogy(self._text_words())
        if run and vectors is not None and not is_right(vectors, analogy):
            template = "This text is too small for {sum} to give {answer}. The ready-made vectors of {model} do."
        elif self._app.runs.current is None or (run and not run.vector_kinds):
            template = "With the ready-made vectors of {model}, {sum} gives {answer}."
        else:
            return ""
        model = GALLERY[ready_made_for(self._text_words())]
        reason = tr(template, sum=f"{b} − {a} + {c}", answer=answer, model=model.label)
        cost = tr("If it isn't on this computer, it is downloaded once ({size}).", size=f"{model.megabytes} MB")
        return paragraph(reason, cost)

    def _offer_ready_made(self) -> None:
        offer = self._why_ready_made()
        self.offer.say(offer)
        self.ready_button.setVisible(bool(offer))

    def _use_ready_made(self) -> None:
        words = self._text_words()
        a, b, c, _ = famous_analogy(words)
        if not all(self._words()):
            self._fill((a, b, c, ""))
        if self._free and not self.sum.text():
            self.sum.setText(self._written(a, b, c))
        if run := ready_made_run(self._app.runs.runs, words):
            self._app.runs.choose(run)
        else:
            self._app.runs.add_ready_made(ready_made_for(words))

    def _take_example(self, text: str) -> None:
        if self._free:
            self.sum.setText(text)
        else:
            self._fill((*self._examples[list(self.examples.buttons).index(text)][:3], ""))
        self._ask()

    @takes(SHOW_ANALOGY)
    def _take_question(self, words: list[str]) -> None:
        self._fill(words)
        self.method.show_value(None)
        self._change_method()

    def _fill(self, words: Sequence[str]) -> None:
        for each, word in zip((*self.inputs, self.expected), words, strict=True):
            each.setText(word)

    def _take_suggestion(self, word: str) -> None:
        if self._free:
            whole_word = rf"""(?<![\w'])["“]?{re.escape(self._unknown)}["”]?(?![\w'])"""
            self.sum.setText(re.sub(whole_word, lambda _: quoted(word), self.sum.text(), count=1))
        for each in self.inputs:
            if each.text().strip() == self._unknown:
                each.setText(word)
        self._ask()

    def _submitted(self) -> None:
        if empty := [each for each in self.inputs if not each.text().strip()]:
            empty[0].setFocus()
        self._ask()

    def _ask(self) -> None:
        vectors = self._view.vectors
        words = self._words()
        method = self.method.value
        expression = self.sum.text().strip()
        expected = self.expected.text().strip()
        least = self._view.min_count
        if vectors is not None and self._free and expression:
            self._request.ask(lambda _: _add_up(vectors, expression, least), self._show, self._refused)
        elif vectors is not None and not self._free and all(words):
            self._request.ask(lambda _: _solve(vectors, words, method, expected, least), self._show, self._refused)
        else:
            self._request.cancel()
            self._show(_Answer())

    def _show(self, answer: _Answer, problem: str = "") -> None:
        self.answer.setText(answer.found[0].word if answer.found else "?")
        self.results.show_words(answer.found)
        self.results.fit_height()
        self.results.setVisible(bool(answer.found))
        self.plot.show_arrows(answer.arrows)
        self.plot.setVisible(answer.arrows is not None)
        self.rank.say(answer.rank)
        self.remark.say(answer.remark)
        self.problem.say(problem)
        self.suggestions.offer([])
        self.remedy.offer(None)

    def _refused(self, error: Exception) -> None:
        self._show(_Answer(), explained(error))
        self.remedy.offer(error)
        if isinstance(error, UnknownWordError):
            self._unknown = error.word
            self.suggestions.offer(error.suggestions)


@with_unseen_words
def _solve(vectors: WordVectors, words: list[str], method: str, expected: str, least: MinCount) -> _Answer:
    a, b, c = words
    found = vectors.labelled(vectors.analogy(a, b, c, _SHOWN, method=method, min_count=least))
    rank = ""
    if not found:
        return _Answer(remark=tr("The vocabulary has no other word to answer with."))
    if expected:
        try:
            place = vectors.analogy_rank(a, b, c, expected, method=method, min_count=least)
            frequent = vectors.vocabulary.frequent(least)
            others = frequent - sum(row < frequent for row in set(map(vectors.vocabulary.find, words)))
            rank = tr("“{word}” is answer {place} of {count}.", word=expected, place=place, count=others)
        except LexiscopeError as error:
            rank = str(error)
    arrows = parallelogram(vectors, a, b, c, found[0].word)
    remark = tr("The two offsets have cosine {cosine}.", cosine=f"{arrows.agreement:.2f}")
    if barred := vectors.barred_winner(a, b, c, method, least):
        remark = paragraph(remark, str(barred))
    return _Answer(found, remark, rank, arrows)


@with_unseen_words
def _add_up(vectors: WordVectors, expression: str, least: MinCount) -> _Answer:
    found = vectors.labelled(vectors.arithmetic(expression, _SHOWN, min_count=least))
    terms = parse(expression, vectors.vocabulary)
    arrows = None
    if found and sorted(term.weight for term in terms) == [-1, 1, 1]:  # an analogy after all
        a, b, c = (vectors.label(term.row) for term in sorted(terms, key=lambda term: term.weight))
        arrows = parallelogram(vectors, a, b, c, found[0].word)
    return _Answer(found, tr("The sum's own words can't be answers."), arrows=arrows)
