"""The galleries of samples and of pretrained models, with a card for each that is here or can be downloaded."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFileDialog, QFrame, QProgressBar, QPushButton, QWidget

from explorer.base.errors import StoppedError
from explorer.base.limits import format_bytes
from explorer.base.messages import labelled, tr
from explorer.models.pretrained.gallery import GALLERY, Offer, label_of
from explorer.models.pretrained.hub import is_here
from explorer.runs.adopting import fetch_model
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.samples.catalogue import SAMPLES, TEXT, VECTORS, Sample
from explorer.sources.samples.downloading import download_sample
from explorer.ui.dialogs import Sheet
from explorer.ui.jobs import Lane, Latest, explained
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Label, Notice, button, column, line_edit, row, scrolling


class _Card(QFrame):
    def __init__(self, title: str, about: str, credit: str, act: Callable[[], None], *below: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.button = button("", act)
        self.button.setAutoDefault(False)
        labels = Label(title, "title"), Label(about, wrap=True), Label(credit, "muted", wrap=True)
        words = column(*labels, spacing=SMALL // 2)
        self.setLayout(column(row(words, self.button, grow=words), *below, margin=MEDIUM))


class _SampleCard(_Card):
    def __init__(self, app: App, sample: Sample, open_it: Callable[[], None]) -> None:
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.problem = Notice()
        super().__init__(tr(sample.title), tr(sample.about), tr(sample.credit), self._act, self.bar, self.problem)
        self._app, self._sample, self._open = app, sample, open_it
        self._request = Latest(app.jobs)
        self.button.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(tr("Download, {size}", size="0.6 MB")) + 3 * MEDIUM
        )
        app.jobs.ticked.connect(self._show_progress)
        self._show()

    def _act(self) -> None:
        if self._request.busy:
            self._request.cancel()
        elif self._sample.ready:
            self._open()
        else:
            work = lambda reporter: download_sample(self._sample.name, reporter=reporter)  # noqa: E731
            self._request.ask(work, lambda _: self._done(), self._failed, tr(self._sample.title))
        self._show()

    def _done(self) -> None:
        self._app.downloaded.emit()
        self._show()

    def _failed(self, error: Exception) -> None:
        self._show("" if isinstance(error, StoppedError) else explained(error))
        if not self.isVisible():
            self._app.jobs.report(error)

    def _show(self, problem: str = "") -> None:
        sample = self._sample
        opens = sample.kind in (TEXT, VECTORS)
        if self._request.busy:
            self.button.setText(tr("Cancel"))
        elif sample.ready:
            self.button.setText(tr("Open") if opens else tr("Downloaded"))
        else:
            self.button.setText(tr("Download, {size}", size=format_bytes(sample.size)))
        self.button.setAccessibleName(labelled(self.button.text(), tr(sample.title)))
        self.button.setEnabled(opens or not sample.ready)
        self.bar.setVisible(self._request.busy)
        self.problem.say(problem)

    def _show_progress(self) -> None:
        self.bar.setValue(self._request.job.permille if self._request.job else 0)


class SampleGallery(Sheet):
    def __init__(self, parent: QWidget, app: App, open_source: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Samples"), 42, 38)
        self._open_source = open_source
        self.cards = {name: _SampleCard(app, sample, partial(self._choose, name)) for name, sample in SAMPLES.items()}
        built_in = [card for name, card in self.cards.items() if not SAMPLES[name].remotes]
        remote = [card for name, card in self.cards.items() if SAMPLES[name].remotes]
        parts = Label(tr("Built in"), "heading"), *built_in, Label(tr("From the internet"), "heading"), *remote
        listed = scrolling(column(*parts, STRETCH))
        self.lay_out(listed, grow=listed)

    def _choose(self, name: str) -> None:
        self.accept()
        self._open_source(SAMPLE_PREFIX + name)


class ModelGallery(Sheet):
    def __init__(self, parent: QWidget, app: App) -> None:
        super().__init__(parent, tr("Pretrained models"), 44, 38)
        self._app = app
        self._request = Latest(app.jobs)
        about = tr(
            "Others trained these on far more text. Adding one makes a run with vectors for your text's words, in "
            "about a minute. It is downloaded once, from Hugging Face, and then works offline."
        )
        self.cards = {name: self._card(name, offer) for name, offer in GALLERY.items()}
        self.other = line_edit(tr("Another model"), tr("Another model's name, or its folder"))
        self.other_button = button(tr("Add"), lambda: self._add(self.other.text()))
        other = row(self.other, button(tr("Folder…"), self._browse), self.other_button, grow=self.other)
        listed = scrolling(column(*self.cards.values(), STRETCH))
        self.lay_out(Label(about, wrap=True), listed, other, grow=listed)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(each is self.other_button)
        self._request.ask(lambda _: [name for name in GALLERY if is_here(name)], self._show_ready)
        self.finished.connect(self._request.cancel)

    def _card(self, name: str, offer: Offer) -> _Card:
        size = f"{offer.megabytes} MB"
        facts = tr("{size}, under the {licence} licence.", size=size, licence=offer.licence)
        card = _Card(offer.label, tr(offer.about), facts, partial(self._add, name))
        card.button.setText(tr("Download, {size}", size=size))
        card.button.setAccessibleName(labelled(tr("Add"), offer.label))
        return card

    def _show_ready(self, names: list[str]) -> None:
        for name in names:
            self.cards[name].button.setText(tr("Add"))

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose a model's folder")):
            self.other.setText(folder)

    def _add(self, name: str) -> None:
        """Queue the model in the list of runs, where its download shows its progress and can be stopped."""
        if name.strip():
            self._app.text.when_known(partial(self._app.runs.add_pretrained, name=name.strip()))
            self.accept()


def offer_models(parent: QWidget, app: App, missing: str) -> None:
    """Download the model that a saved run is `missing`, or open the gallery if none is named."""
    if missing:
        title = label_of(missing.partition("@")[0])
        app.jobs.submit(Lane.READING, partial(fetch_model, missing), lambda _: app.downloaded.emit(), title=title)
    else:
        gallery = ModelGallery(parent, app)
        gallery.finished.connect(gallery.deleteLater)
        gallery.open()
