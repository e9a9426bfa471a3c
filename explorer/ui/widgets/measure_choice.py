"""The choice of a measure, which includes asking for a file to measure on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.evaluation.measures import (
    ANALOGIES,
    BITS,
    BLANKS,
    MINIMAL_PAIRS,
    PAIRS,
    PERPLEXITY,
    RECALL,
    Measure,
)
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.samples.catalogue import SAMPLES
from explorer.text.corpus import Corpus
from explorer.ui import dialogs
from explorer.ui.state.app import App
from explorer.ui.state.requests import SHOW_SAMPLES
from explorer.ui.widgets.basics import Choice, tooltip

_FILE = "file:"
_DOWNLOAD = "download"
_STANDARD = {"questions": ANALOGIES, "wordsim": PAIRS}
_BUILT_IN = (
    *(Measure(RECALL, top=top) for top in (10, 1, 5, 20, 50)),
    *map(Measure, (PERPLEXITY, ANALOGIES, PAIRS, BLANKS, BITS)),
)


class MeasureChoice(Choice):
    chosen = Signal(bool)  # True for a file that has just been picked, and may have changed since it was last used

    def __init__(self, app: App, name: str, none: str = "", tuning: bool = False) -> None:
        """Make the list. `none` labels no measure in particular. With `tuning`, the validation text is measured."""
        super().__init__(name, {})
        self._app = app
        self._none = none
        self._tuning = tuning
        self._name = ""
        self._suits: Callable[[Measure], bool] = lambda _: True
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(20)
        self.setToolTip(tooltip(tr("What to measure. The model-written sets are small, and work offline.")))
        self.activated.connect(self._take)
        for signal in (app.findings.files_changed, app.downloaded):
            signal.connect(self._list)
        self._list()

    @property
    def measure(self) -> Measure | None:
        try:
            return Measure.of(self.value) if self.value else None
        except LexiscopeError:
            return None

    def narrow(self, suits: Callable[[Measure], bool]) -> None:
        self._suits = suits
        self._list()

    def narrow_to_text(self, corpus: Corpus | None) -> None:
        self.narrow(lambda measure: corpus is None or measure.suits_text(corpus))

    def want(self, name: str) -> None:
        self._name = name
        self._list()

    def _list(self) -> None:
        built_in = [each.for_tuning() if self._tuning else each for each in _BUILT_IN]
        standard = [Measure(kind, SAMPLE_PREFIX + name) for name, kind in _STANDARD.items() if SAMPLES[name].ready]
        choices = {"": self._none} if self._none else {}
        choices |= {
            each.name: each.label for each in (*built_in, *standard, *self._app.findings.files) if self._suits(each)
        }
        asking = {
            ANALOGIES: tr("Analogies from a file…"),
            PAIRS: tr("Word pairs from a file…"),
            PERPLEXITY: tr("Perplexity on a text…"),
            MINIMAL_PAIRS: tr("Minimal pairs from a file…"),
        }
        choices |= {_FILE + kind: label for kind, label in asking.items() if self._suits(Measure(kind, "any"))}
        if len(standard) < len(_STANDARD) and _FILE + ANALOGIES in choices:
            choices[_DOWNLOAD] = tr("Download standard sets…")
        self.offer(choices)
        self.show_value(self._name)

    def _take(self) -> None:
        value = self.value
        if value != _DOWNLOAD and not value.startswith(_FILE):
            self._name = value
            self.chosen.emit(False)
            return
        self.show_value(self._name)
        if value == _DOWNLOAD:
            self._app.ask(SHOW_SAMPLES)
        elif path := dialogs.open_name(self, tr("Choose a file to measure on")):
            self.use_file(value.removeprefix(_FILE), path)

    def use_file(self, kind: str, path: Path) -> None:
        measure = Measure(kind, str(path))
        self._name = measure.name
        self._app.findings.remember_file(measure)
        self.chosen.emit(True)
