"""Count against rank on log scales, with the words that the vocabulary leaves out in another colour."""

import numpy as np
import pyqtgraph

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.ui.theme import Theme
from explorer.ui.widgets.plot import Plot


class FrequencyPlot(Plot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("How often the words occur, by rank"))
        self.kept, self.cut = (self.plot(antialias=True, fillLevel=-0.2) for _ in range(2))
        self.setLogMode(True, True)
        self.setMinimumHeight(110)
        self.restyle()

    def restyle(self) -> None:
        self.style_axes(tr("Rank"), tr("Count"))
        for curve, name in ((self.kept, self.colours.accent), (self.cut, self.colours.contrast)):
            curve.setPen(pyqtgraph.mkPen(name, width=2))
            curve.setFillBrush(name + "30")

    def show_counts(self, counts: Array, words: int) -> None:
        """`counts` fall, and the first `words` of them are the vocabulary's."""
        for curve, first, last in ((self.kept, 1, words), (self.cut, words + 1, len(counts))):
            ranks = np.unique(np.geomspace(first, last, 200).round().astype(int)) if last >= first else np.empty(0, int)
            curve.setData(ranks, counts[ranks - 1])
        self.enableAutoRange()
