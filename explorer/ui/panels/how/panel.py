"""How it works: the current run's model on one sentence, and one-hot vectors beside its learned ones."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from explorer.base.messages import tr
from explorer.ui.panels.how.pages import DiagramPage, ModelPage, OneHotPage
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import number
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import begin_at, button, column, holding, row
from explorer.ui.widgets.lazy import LazyPanel


class HowPanel(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.model, self.one_hot = ModelPage(app), OneHotPage(app)
        self._pages: dict[str, DiagramPage] = {"model": self.model, "one-hot": self.one_hot}
        self._page, self._stack = "model", QStackedLayout()
        titles = {"model": tr("The model"), "one-hot": tr("One-hot and dense")}
        self.choices = {name: button(title, partial(self._turn_to, name)) for name, title in titles.items()}
        for name, choice in self.choices.items():
            choice.setCheckable(True)
            choice.setAccessibleName(titles[name])
            self._stack.addWidget(self._pages[name])
        tools = row(self.model.tools, self.one_hot.tools)
        bar = holding(row(row(*self.choices.values(), spacing=SMALL), tools, grow=tools, spacing=2 * MEDIUM))
        app.theme.quieten_on_stage(bar)
        self.setLayout(column(bar, self._stack, grow=self._stack, margin=MEDIUM))
        self._turn_to("model")

    def work(self) -> None:
        """Each page does its own, when it shows."""

    def _turn_to(self, wanted: str) -> None:
        self._page = wanted
        for name, page in self._pages.items():
            self.choices[name].setChecked(name == wanted)
            page.tools.setVisible(name == wanted)
        self._stack.setCurrentWidget(self._pages[wanted])
        begin_at(self, self._pages[wanted].input)

    def state(self) -> dict[str, str]:
        """`step` counts from 1. An empty sentence or list of words stands for the run's own example."""
        step = str(self.model.step + 1)
        found = {"page": self._page, "sentence": self.model.typed, "step": step, "words": self.one_hot.typed}
        if self.model.wanted_head:
            found |= dict(zip(("layer", "head"), map(str, self.model.wanted_head), strict=True))
        return found

    def restore(self, state: Mapping[str, str]) -> None:
        """Whatever is missing, or doesn't suit the current run, takes its default."""
        texts = {key: value for key, value in state.items() if isinstance(value, str)}
        self.model.take(texts.get("sentence", ""))
        self.one_hot.take(texts.get("words", ""))
        step = texts.get("step", "").strip()
        self.model.step = max(0, int(step) - 1) if step.isdecimal() and len(step) < 10 else 0
        layer, head = (int(number(texts, key, -1, 1000, -1)) for key in ("layer", "head"))
        self.model.wanted_head = (layer, head) if min(layer, head) >= 0 else None
        self._turn_to(texts["page"] if texts.get("page") in self._pages else "model")
