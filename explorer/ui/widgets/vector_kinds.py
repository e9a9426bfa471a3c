"""The choice among a run's kinds of word vectors, which every panel follows."""

from explorer.base.messages import tr, translated
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import Choice


class VectorKinds(Choice):
    def __init__(self, app: App) -> None:
        super().__init__(tr("Kind of vectors"), {})
        self._view = app.view
        self.setProperty("role", "flat")
        self.setToolTip(tr("The vectors that every panel uses"))
        self.activated.connect(lambda: app.view.choose_kind(self.value))
        app.view.vectors_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.offer(translated(self._view.run.vector_kinds) if self._view.run else {})
        self.show_value(self._view.kind)
        self.setVisible(self.count() > 0)
        self.setEnabled(self.count() > 1)
