"""The pretrained models on offer, and a field for any other."""

from functools import partial

from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QPushButton, QWidget

from explorer.base.messages import labelled, tr
from explorer.models.pretrained.gallery import GALLERY, Offer, label_of
from explorer.models.pretrained.hub import is_here
from explorer.runs.adopting import fetch_model
from explorer.ui.jobs import Lane, Latest
from explorer.ui.state.app import App
from explorer.ui.theme import LARGE, MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Label, button, column, line_edit, row, scrolling


class ModelGallery(QDialog):
    def __init__(self, parent: QWidget, app: App) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pretrained models"))
        self._app = app
        self._request = Latest(app.jobs)
        self.buttons: dict[str, QPushButton] = {}
        about = tr(
            "Others trained these on far more text. Adding one makes a run with vectors for your text's words, in "
            "about a minute. It is downloaded once, from Hugging Face, and then works offline."
        )
        cards = [self._card(name, offer) for name, offer in GALLERY.items()]
        self.other = line_edit(tr("Another model"), tr("Another model's name, or its folder"))
        self.other_button = button(tr("Add"), lambda: self._add(self.other.text()))
        other = row(self.other, button(tr("Folder…"), self._browse), self.other_button, grow=self.other)
        listed = scrolling(column(*cards, STRETCH))
        closing = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(Label(about, wrap=True), listed, other, closing, grow=listed, margin=LARGE))
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(each is self.other_button)
        self.resize(44 * self.fontMetrics().height(), min(640, parent.height() - 40))
        self._request.ask(lambda _: [name for name in GALLERY if is_here(name)], self._show_ready)
        self.finished.connect(self._request.cancel)

    def _card(self, name: str, offer: Offer) -> QFrame:
        size = f"{offer.megabytes} MB"
        card = QFrame()
        self.buttons[name] = own = button(tr("Download, {size}", size=size), partial(self._add, name))
        own.setAccessibleName(labelled(tr("Add"), offer.label))
        facts = Label(tr("{size}, under the {licence} licence.", size=size, licence=offer.licence), "muted")
        about = column(Label(offer.label, "title"), Label(tr(offer.about), wrap=True), facts, spacing=SMALL // 2)
        card.setProperty("role", "card")
        card.setLayout(column(row(about, own, grow=about), margin=MEDIUM))
        return card

    def _show_ready(self, names: list[str]) -> None:
        for name in names:
            self.buttons[name].setText(tr("Add"))

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose a model's folder")):
            self.other.setText(folder)

    def _add(self, name: str) -> None:
        """It downloads and reads in the list of runs, where it shows its progress and can be stopped."""
        if name.strip():
            self._app.text.when_known(partial(self._app.runs.add_pretrained, name=name.strip()))
            self.accept()


def offer_models(parent: QWidget, app: App, missing: str) -> None:
    """The gallery; or the download of a model that a saved run misses."""
    if missing:
        title = label_of(missing.partition("@")[0])
        app.jobs.submit(Lane.READING, partial(fetch_model, missing), lambda _: app.downloaded.emit(), title=title)
    else:
        gallery = ModelGallery(parent, app)
        gallery.finished.connect(gallery.deleteLater)
        gallery.open()
