"""The page of How it works that counts in the text itself: n-grams, co-occurrences and word2vec's savings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF

from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.explanations.cooccurrence import Cooccurrence, cooccurrence
from explorer.explanations.scale import table_growth
from explorer.figures.diagrams import costs, sizes
from explorer.figures.diagrams.frame import Summary
from explorer.figures.diagrams.sketch import Sketch
from explorer.models.output_costs import output_costs
from explorer.text.vocabulary import Vocabulary
from explorer.ui.panels.how.diagram import StoryDiagram
from explorer.ui.panels.how.pages import DiagramPage
from explorer.ui.state.app import App
from explorer.ui.theme import Theme
from explorer.ui.widgets.basics import STRETCH, Choice, holding, line_edit, row

TOPICS = "growth", "cooccurrence", "cost", "negatives", "subsampling"
GROWTH, COOCCURRENCE, COST, NEGATIVES, SUBSAMPLING = TOPICS
_DRAWINGS: dict[str, tuple[Callable[[Sketch, QRectF, Any], None], Callable[[Any], Summary]]] = {
    GROWTH: (sizes.draw_growth, sizes.summarise_growth),
    COOCCURRENCE: (sizes.draw_cooccurrence, sizes.summarise_cooccurrence),
    COST: (costs.draw_costs, costs.summarise_costs),
    NEGATIVES: (costs.draw_negatives, costs.summarise_negatives),
    SUBSAMPLING: (costs.draw_subsampling, costs.summarise_subsampling),
}


class SizesDiagram(StoryDiagram):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Counts and costs"))
        self._topic = GROWTH
        self._numbers: object = None

    def show_numbers(self, topic: str, numbers: object) -> None:
        self._topic = topic
        self._numbers = numbers
        _, summarise = _DRAWINGS[topic]
        self.setAccessibleDescription(" ".join(summarise(numbers)))
        self.update()

    def _draw_page(self, sketch: Sketch, page: QRectF) -> None:
        if self._numbers:
            draw, summarise = _DRAWINGS[self._topic]
            draw(sketch, page.adjusted(0, 0, 0, self._spared - 78), self._numbers)
            self._draw_footer(sketch, page, summarise(self._numbers), key=False)


class SizesPage(DiagramPage):
    def __init__(self, app: App) -> None:
        self.diagram = SizesDiagram(app.theme)
        field = line_edit(Message("{Points} to compare"), Message("Two or three words, with commas between"))
        super().__init__(app, self.diagram, "counts-and-costs", field)
        titles = {
            GROWTH: tr("The table of n-grams"),
            COOCCURRENCE: tr("Co-occurrence"),
            COST: tr("The softmax's cost"),
            NEGATIVES: tr("How negatives are drawn"),
            SUBSAMPLING: tr("What subsampling keeps"),
        }
        self.topic = Choice(tr("Counts and costs"), titles)
        self.topic.activated.connect(lambda _: self.show_topic(self.topic.value))
        self.tools = holding(row(self.topic, self.input, STRETCH))
        app.runs.chosen.connect(self.refresh)

    def _vocabulary(self) -> Vocabulary | None:
        return run.corpus.vocabulary if (run := self._app.view.run) else None

    def show_topic(self, topic: str) -> None:
        self.topic.show_value(topic)
        self.input.setVisible(topic == COOCCURRENCE)
        self._show_hint("")
        self.refresh()

    def work(self) -> None:
        run = self._app.view.run
        topic = self.topic.value
        typed = self.typed
        or_example = self._may_replace
        self._request.cancel()
        if run is None:
            self._show_hint(tr("Choose a model and click Train to see these numbers for your text."))
            return

        def count(reporter: Reporter) -> object:
            if topic == COOCCURRENCE:
                return cooccurrence(run.corpus, typed, or_example=or_example, reporter=reporter)
            return table_growth(run.corpus, reporter) if topic == GROWTH else output_costs(run.options, run.corpus)

        self.hint.setText(tr("Counting…"))
        self._request.ask(count, partial(self._show, topic), self._refused)

    def _show(self, topic: str, numbers: object) -> None:
        self.diagram.show_numbers(topic, numbers)
        self._show_diagram(", ".join(numbers.words) if isinstance(numbers, Cooccurrence) else self.typed)
