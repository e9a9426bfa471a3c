"""The button whose menu chooses the runs that score the sentences."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from explorer.base.messages import Message, tr
from explorer.runs.run import Run
from explorer.sources.resolve import shown_name
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import set_tip

_USUAL_RUNS = 7  # shown beside the current one, unless the user chooses


class RunChoice(QPushButton):
    chosen = Signal()

    def __init__(self, app: App) -> None:
        super().__init__(tr("Runs") + "  ")
        self._app = app
        self._wanted: dict[str, bool] = {}  # the user's choices of runs, by id
        self._wanted_for = ""  # the fingerprint of the text on which those were made
        self.entries = QMenu(self)
        self.setMenu(self.entries)
        set_tip(self, Message("Which runs score the sentences"))

    def able(self) -> list[Run]:
        return [run for run in self._app.runs.runs if run.trained.sentences]

    @property
    def current(self) -> Run | None:
        """This is the current run if it can score sentences, or else the latest run of its text that can."""
        runs = self.able()
        current = self._app.runs.current
        if isinstance(current, Run) and current in runs:
            return current
        corpus = current.corpus if isinstance(current, Run) and current.corpus.tokens else self._app.text.corpus
        alike = (run for run in reversed(runs) if corpus is None or run.corpus.fingerprint == corpus.fingerprint)
        return next(alike, None)

    def scoring(self) -> list[Run]:
        runs = self.able()
        current = self.current
        if current is None:
            return []
        alike = [run for run in runs if run.corpus.fingerprint == current.corpus.fingerprint]
        latest = {run.model: run for run in alike}  # these are the last to be left out
        alike = sorted(alike, key=lambda run: run is latest[run.model])[-_USUAL_RUNS:]
        return [run for run in runs if run is current or self._wanted.get(run.id, run in alike)]

    def want(self, ids: Collection[str]) -> None:
        """Choose just these runs, or the usual ones if none of them is there."""
        runs = self.able()
        self._wanted = {run.id: run.id in ids for run in runs} if any(run.id in ids for run in runs) else {}
        self._wanted_for = self.current.corpus.fingerprint if self.current else ""

    def follow_text(self) -> None:
        """Forget the choices if they were made on another text than the current run's."""
        current = self.current
        if current and current.corpus.fingerprint != self._wanted_for:
            self._wanted = {}
            self._wanted_for = current.corpus.fingerprint

    def list_runs(self) -> None:
        current = self.current
        scoring = self.scoring()
        self.entries.clear()
        for run in self.able():
            has_other_text = run.corpus.fingerprint != self._wanted_for
            name = f"{run.name} ({shown_name(run.corpus.name)})" if has_other_text else run.name
            action = self.entries.addAction(name.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(run in scoring)
            action.setEnabled(run is not current)
            action.toggled.connect(partial(self._choose, run.id))

    def _choose(self, run_id: str, wanted: bool) -> None:
        self._wanted[run_id] = wanted
        self.chosen.emit()
