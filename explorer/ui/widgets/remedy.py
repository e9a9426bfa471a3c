"""The button under an unknown word, which splits the text so that it has that word, and trains the run again."""

from PySide6.QtWidgets import QWidget

from explorer.base.messages import tr
from explorer.text.unknown_words import Remedy, UnknownWordError
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import button, row, tooltip


class RemedyButton(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._remedy: Remedy | None = None
        self.button = button("", self._apply, "action")
        self.button.setMinimumWidth(60)  # or a long word would widen the window
        self.setLayout(row(self.button))
        self.hide()

    def offer(self, error: Exception | None) -> None:
        """Show the button if it can mend the error, or else hide it."""
        self._remedy = error.remedy if isinstance(error, UnknownWordError) and self._app.view.run else None
        self.setVisible(self._remedy is not None)
        if self._remedy:
            self.button.setText(str(self._remedy.label).replace("&", "&&"))
            self.button.setToolTip(tooltip(tr("Splits the text again, and trains a new run with the same settings.")))

    def _apply(self) -> None:
        if (run := self._app.view.run) and self._remedy:
            corpus = run.corpus
            open_now = self._app.text.corpus
            if open_now and (open_now.name, len(open_now.text)) == (corpus.name, len(corpus.text)):
                corpus = open_now  # with whatever has been merged or kept whole since the run
            self._app.text.split_again(corpus, self._remedy.applied_to(corpus.settings))
            self._app.text.when_known(lambda coming: self._app.runs.train_like(run, coming))
            self.offer(None)
