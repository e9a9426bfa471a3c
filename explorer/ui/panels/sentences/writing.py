"""The Write page, where one model or two write a word at a time: the bars, a draw, and the word appended."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QSlider, QSpinBox, QWidget

from explorer.base.arrays import largest
from explorer.base.messages import Message, format_probability, tr
from explorer.base.reporter import Reporter
from explorer.runs.run import DEFAULT_SEED, DEFAULT_TEMPERATURE, Run
from explorer.runs.sentences import BLANK
from explorer.runs.writing import Draw, Sampling, Writer
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State, number
from explorer.ui.theme import LARGE, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Label, button, column, holding, row, scrolling, set_tip
from explorer.ui.widgets.word_bars import WordBars

_BARS = 8
_MOST_CLICKS = 400
_NEGLIGIBLE = 0.001  # a probability that barely shows in the numbers


@dataclass(frozen=True)
class _Moment:
    """What one model shows after some clicks."""

    text: str
    remark: str
    bars: list[tuple[str, float]]
    unshaped: list[float]  # the model's own probability for each bar
    drawn_row: int | None
    last_position: int | None  # the click at which the sentence is whole, once that is known


def _running_text(run: Run, prefix: str, words: list[str]) -> str:
    if not run.corpus.has_items:
        return run.continued(prefix, words)
    vocabulary = run.corpus.vocabulary
    return vocabulary.tokenizer.written(list(map(vocabulary.shown, [*vocabulary.split(prefix), *words])))


def _listed(draw: Draw, is_drawn: bool) -> list[int]:
    """Choose the pieces that get a bar. One that is drawn from among the others takes the last bar."""
    pieces = [piece for piece in largest(draw.probabilities, _BARS).tolist() if draw.probabilities[piece]]
    if is_drawn and draw.piece not in pieces:
        return [*pieces[: _BARS - 1], draw.piece]
    return pieces


def _the_rest(draw: Draw, listed: list[int]) -> Iterator[tuple[str, float, float]]:
    """Yield the rows that bring the chances and the model's probabilities to 1, each as a name and those two."""
    others = draw.probabilities > 0
    others[listed] = False
    if count := int(others.sum()):
        kept = int(np.count_nonzero(draw.chances[others]))
        template = "{kept} of {count} others" if 0 < kept < count else "{count} others"
        yield tr(template, kept=kept, count=count), draw.chances[others].sum(), draw.probabilities[others].sum()
    barred = 1 - float(draw.probabilities.sum())
    if barred > _NEGLIGIBLE:
        yield tr("barred, like <unk>"), 0, barred


def _moment(
    run: Run, writer: Writer, prefix: str, position: int | None, sampling: Sampling, reporter: Reporter
) -> _Moment:
    """Work out the view after `position` clicks, two to a word. None gives the whole sentence and its first draw."""
    draw = writer.draw((position or 0) // 2, sampling, reporter)
    last_position = 2 * len(draw.before) + 2 if draw.is_last else None
    clicks = 1 if position is None else position - 2 * len(draw.before)
    pieces = _listed(draw, clicks > 0)
    shown = run.corpus.vocabulary.shown
    bars = [(shown(writer.label(piece, draw.before)), float(draw.chances[piece])) for piece in pieces]
    unshaped = draw.probabilities[pieces].tolist()
    for name, chance, probability in _the_rest(draw, pieces):
        bars.append((name, chance))
        unshaped.append(probability)
    if clicks == 0:
        text = _running_text(run, prefix, writer.words(draw.before))
        return _Moment(f"{text} ___".lstrip(), tr("What comes next?"), bars, unshaped, None, last_position)
    drawn_row = pieces.index(draw.piece)
    word, chance = bars[drawn_row]
    if position is None:
        text = _running_text(run, prefix, writer.finish(sampling, reporter))
        template = "Its first draw was “{word}”, with a chance of {chance}."
    elif clicks == 1:
        text = _running_text(run, prefix, writer.words(draw.before)) + " ___"
        template = "It draws “{word}”."
    else:
        text = _running_text(run, prefix, writer.words([*draw.before, draw.piece]))
        template = "It stops after “{word}”."
    remark = tr(template, word=word, chance=format_probability(chance))
    return _Moment(text.lstrip(), remark, bars, unshaped, drawn_row, last_position)


class _Slider(QWidget):
    """A slider that shows its name and value. `scale` is how many notches make 1."""

    def __init__(self, name: str, low: float, high: float, scale: int, default: float, tip: Message) -> None:
        super().__init__()
        self._name = name
        self._scale = scale
        self._range = low, high
        self._default = default
        self.label = Label()
        self.label.setMinimumWidth(1)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(round(low * scale), round(high * scale))
        self.slider.setAccessibleName(name)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tip(self, tip)
        self.setLayout(column(self.label, self.slider, spacing=0))
        self.slider.valueChanged.connect(self._show_value)
        self.slider.setValue(round(default * scale))
        self._show_value()

    @property
    def value(self) -> float:
        return self.slider.value() / self._scale

    def restore(self, state: State, key: str) -> None:
        self.slider.setValue(round(number(state, key, *self._range, self._default) * self._scale))

    def _show_value(self) -> None:
        is_off = self.value == self._default == 0
        self.label.setText(f"{self._name} = {tr('no limit') if is_off else format(self.value, 'g')}")


class _Column(QWidget):
    """One model's sentence so far, and its bars for the next word."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._request = Latest(app.jobs)
        self._writers: dict[tuple[str, str, int], Writer] = {}  # by run, prefix and seed
        self.last_position: int | None = None
        self.remark = Label(role="muted", wrap=True)
        self.text = Label(role="title", wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.bars = WordBars(Message("The likeliest words"), [tr("Model")])
        self.bars.set_headings("", tr("Chance"), tr("Model"))
        set_tip(self.bars, Message("Model is the model's own probability. Chance is what the sliders make of it."))
        self.bars.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setLayout(column(self.text, self.remark, self.bars, STRETCH, spacing=SMALL))

    def forget(self) -> None:
        self._request.cancel()
        self._writers = {}
        self.last_position = None

    def ask(self, run: Run, prefix: str, seed: int, position: int | None, sampling: Sampling) -> None:
        key = run.id, prefix, seed
        if key not in self._writers:
            self.forget()
        writers = self._writers

        def work(reporter: Reporter) -> _Moment:
            if key not in writers:  # making one may load a pretrained model
                writers[key] = run.writer(prefix, seed=seed)
            return _moment(run, writers[key], prefix, position, sampling, reporter)

        def refuse(error: Exception) -> None:
            self._show(run, _Moment("", explained(error), [], [], None, last_position=0))

        self._request.ask(work, partial(self._show, run), refuse, tr("Write"))

    def _show(self, run: Run, moment: _Moment) -> None:
        self.last_position = moment.last_position
        self.text.setText(moment.text)
        self.remark.setText(f"{run.name} · {moment.remark}")
        bars = list(moment.bars)
        if moment.drawn_row is not None:
            word, chance = bars[moment.drawn_row]
            bars[moment.drawn_row] = f"▶ {word}", chance
        self.bars.show_words(bars, format_probability, extras=[list(map(format_probability, moment.unshaped))])
        if moment.drawn_row is not None:
            for place in range(self.bars.columnCount()):
                self.bars.cell(moment.drawn_row, place).setSelected(True)
        self.bars.fit_height()


class WritingPage(QWidget):
    def __init__(self, app: App, runs: Callable[[], Sequence[Run]]) -> None:
        super().__init__()
        self._runs = runs
        self._run: Run | None = None
        self._line = ""
        self._beside = ""  # the second run's id
        self._position: int | None = None  # clicks so far, or None for the whole sentence at once
        self._clicks = _MOST_CLICKS  # after which a tour moves on
        tip = Message("0 always takes the likeliest word. Above 1, unlikely words gain.")
        self.temperature = _Slider(tr("Temperature"), 0, 5, 10, DEFAULT_TEMPERATURE, tip)
        self.top_k = _Slider("top-k", 0, 50, 1, 0, Message("Only the k likeliest can be drawn."))
        tip = Message("Only the likeliest can be drawn: the fewest whose chances add up to p.")
        self.top_p = _Slider("top-p", 0.01, 1, 100, 1, tip)
        self._sliders = {"temperature": self.temperature, "top_k": self.top_k, "top_p": self.top_p}
        self.seed = QSpinBox(maximum=99_999, value=DEFAULT_SEED)
        self.seed.setAccessibleName(tr("Seed"))
        set_tip(self.seed, Message("The same seed gives the same sentence."))
        self.start = Choice(
            tr("Where to start"), {"fresh": Message("A new sentence"), "line": tr("Go on from my line")}
        )
        self.beside = Choice(tr("A second model"), {})
        self.step_button = button(tr("Step by step"), self._step)
        self.finish_button = button(tr("To the end"), partial(self._go_to, _MOST_CLICKS))
        self.another_button = button(tr("Another"), lambda: self.seed.stepBy(1))
        self.first = _Column(app)
        self.second = _Column(app)
        self.second.hide()
        seed = holding(row(Label(tr("Seed")), self.seed))
        controls = self.start, self.beside, self.step_button, self.finish_button, self.another_button
        app.theme.hide_on_stage(seed)
        app.theme.quieten_on_stage(*controls)
        app.theme.leave_off_slides(*(each.slider for each in self._sliders.values()))
        columns = row(self.first, self.second, spacing=2 * LARGE)
        sliders = row(*self._sliders.values(), spacing=2 * LARGE)
        for layout in (columns, sliders):
            for place in range(layout.count()):
                layout.setStretch(place, 1)
        parts = row(*controls, seed, STRETCH, spacing=SMALL), sliders, columns
        self.setLayout(column(scrolling(column(*parts, STRETCH, spacing=SMALL))))

        for each in self._sliders.values():
            each.slider.valueChanged.connect(self._write)
        self.seed.valueChanged.connect(self._begin_again)
        self.start.activated.connect(self._begin_again)
        self.beside.activated.connect(self._choose_beside)
        app.theme.staged.connect(self._staged)

    def state(self) -> dict[str, str]:
        found = {key: f"{each.value:g}" for key, each in self._sliders.items()}
        found |= {"start": self.start.value, "seed": str(self.seed.value()), "beside": self._beside}
        if self._position is not None:
            found["position"] = str(self._position)
        if self._clicks < _MOST_CLICKS:
            found["clicks"] = str(self._clicks)
        return found

    def restore(self, state: State, line: str) -> None:
        self._run = None  # nothing is written until the panel asks
        self._line = BLANK.split(line)[0]
        self.start.show_value(state.get("start"))
        for key, each in self._sliders.items():
            each.restore(state, key)
        self.seed.setValue(int(number(state, "seed", 0, self.seed.maximum(), DEFAULT_SEED)))
        self._beside = state.get("beside", "")
        self._clicks = int(number(state, "clicks", 0, _MOST_CLICKS, _MOST_CLICKS))
        self._position = int(number(state, "position", 0, _MOST_CLICKS, 0)) if "position" in state else None
        self.first.forget()
        self.second.forget()

    def ask(self, run: Run | None, line: str) -> None:
        prefix = BLANK.split(line)[0]
        if prefix != self._line and self._position is not None:
            self._position = 0
        self._run = run
        self._line = prefix
        self._write()

    def advance(self, direction: int) -> bool:
        if self._position is None:
            return False
        end = self._end()
        position = min(self._position, end) + direction
        if position < 0 or (direction > 0 and position > min(end, self._clicks)):
            return False
        self._go_to(position)
        return True

    def _end(self) -> int:
        """Find the click at which every sentence on show is whole, as far as that is known."""
        ends = [each.last_position for each in (self.first, self.second) if not each.isHidden()]
        return max(_MOST_CLICKS if end is None else end for end in ends)

    def _step(self) -> None:
        if self._position is None or self._position >= self._end():
            self._go_to(0)
        else:
            self._go_to(self._position + 1)

    def _go_to(self, position: int | None) -> None:
        self._position = position
        self._write()

    def _begin_again(self) -> None:
        self._go_to(None if self._position is None else 0)

    def _staged(self, presenting: bool) -> None:
        if presenting and self._position is None:
            self._go_to(0)

    def _choose_beside(self) -> None:
        self._beside = self.beside.value
        self._begin_again()

    def _write(self) -> None:
        if self._run is None or not self.isVisibleTo(self.window()):
            return
        others = {run.id: run for run in self._runs() if run.trained.next_token and run is not self._run}
        choices = {key: tr("Beside {run}", run=run.name) for key, run in others.items()}
        self.beside.offer({"": tr("One model")} | choices)
        self.beside.show_value(self._beside)
        self.second.setVisible(self._beside in others)
        prefix = self._line if self.start.value == "line" else ""
        sampling = Sampling(self.temperature.value, int(self.top_k.value), self.top_p.value)
        for each, run in ((self.first, self._run), (self.second, others.get(self._beside))):
            if run:
                each.ask(run, prefix, self.seed.value(), self._position, sampling)

    def showEvent(self, event: QShowEvent) -> None:
        self._write()
