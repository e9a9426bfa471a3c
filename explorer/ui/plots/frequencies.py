"""Count against rank on log scales, with the words that the vocabulary leaves out in another colour."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.questions.finding import Chart, Series
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.theme import Theme

_POINTS = 200  # of each line


class FrequencyPlot(ChartPlot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("How often the words occur, by rank"))
        self.setMinimumSize(0, 110)

    def show_counts(self, counts: Array, words: int) -> None:
        """`counts` fall, and the first `words` of them are the vocabulary's."""
        series = []
        for name, first, last, colour in (
            (tr("In the vocabulary"), 1, words, 0),
            (tr("Cut"), words + 1, len(counts), 6),
        ):
            if last >= first:
                ranks = np.unique(np.geomspace(first, last, _POINTS).round().astype(int))
                series.append(Series(name, ranks.tolist(), counts[ranks - 1].tolist(), colour=colour))
        self.show_chart(Chart("", tr("Rank"), tr("Count"), series, log_x=True, log_y=True))
