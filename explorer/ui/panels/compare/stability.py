"""The current run under several seeds."""

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.questions.stability import DEFAULT_SEEDS, MOST_SEEDS, Stability, stability
from explorer.ui.export.figure_menu import offer_figure
from explorer.ui.pages.page import MOST_ROWS, Work, seeds_box
from explorer.ui.pages.study import WordStudyPage
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE
from explorer.ui.widgets.basics import STRETCH, Label, row


class StabilityPage(WordStudyPage[Stability]):
    def __init__(self, app: App) -> None:
        explanation = tr(
            "Training is partly chance. Click Start to train the current run again under other seeds, "
            "and see which of a word's neighbours come back."
        )
        super().__init__(app, Stability, "stability", tr("Neighbours that recur"), explanation)
        self.seeds = seeds_box(2, MOST_SEEDS, DEFAULT_SEEDS)
        self.overall = ChartPlot(app.theme, tr("Stability by frequency"))
        offer_figure(self.overall, app, "stability")
        app.theme.hide_on_stage(self.overall)
        self.words.set_headers([tr("Word"), tr("Shared")])
        body = row(self.word_list(), self.chart, self.overall, spacing=LARGE)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.lay_out_study(row(Label(tr("Seeds")), self.seeds, self.start_button, STRETCH), body)

    def prepare(self) -> Work[Stability]:
        run = self.app.view.run
        seeds = self.seeds.value()
        if run is None:
            raise LexiscopeError("This needs a finished run. Train or choose one.")
        return lambda reporter, _: stability(run, seeds=seeds, reporter=reporter)

    def list_words(self, finding: Stability) -> None:
        """Spread over the frequencies, less the very commonest, which mean little by themselves."""
        words = len(finding.words)
        places = range(min(words // 20, 100), words, max(1, words // MOST_ROWS))
        self.words.fill([(finding.words[place], f"{finding.steadiness[place]:.0%}") for place in places], [1])
        self.overall.show_chart(finding.chart())

    def show_word(self, finding: Stability, word: str) -> str:
        return finding.report(word).summary
