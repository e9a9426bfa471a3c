"""The text that the next run will be trained on."""

from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.reporter import Reporter
from explorer.text.corpus import Corpus
from explorer.text.loading import load_corpus
from explorer.text.sources import SAMPLE, SAMPLE_NAME
from explorer.ui.jobs import Jobs, Latest, explained


class TextState(QObject):
    """A text that fails to load leaves the one before it in place."""

    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.corpus: Corpus | None = None
        self.source: str | None = None  # None: the corpus came from a workspace
        self.settings: dict[str, Any] = {}  # those that the user chose
        self.loading: str | None = None
        self.error = ""
        self.coming: Future[Corpus] | None = None  # the corpus, once it is read
        self._refused: str | None = None
        self._request = Latest(jobs, "text")

    def open(self, source: str, settings: dict[str, Any] | None = None) -> None:
        chosen = dict(settings or {})
        self._abandon()
        coming: Future[Corpus] = Future()
        self.coming = coming

        def done(corpus: Corpus) -> None:
            self.corpus, self.source, self.settings, self.loading = corpus, source, chosen, None
            coming.set_result(corpus)
            self.changed.emit()

        def failed(error: Exception) -> None:
            coming.set_exception(StoppedError())
            self._refused = source
            self._keep(self.corpus, "" if isinstance(error, StoppedError) else explained(error))

        def read(reporter: Reporter) -> Corpus:
            corpus = load_corpus(source, reporter=reporter, **chosen)
            _ = (corpus.training, corpus.fingerprint, corpus.vocabulary.index)  # not on the window's thread later
            return corpus

        self.loading, self.error, self._refused = source, "", None
        self._request.ask(read, done, failed, "Text")
        self.changed.emit()

    def change(self, settings: dict[str, Any]) -> None:
        """Read the text again. A new encoding is meant for the file that was just refused, if one was."""
        new_encoding = settings.get("encoding") != self.settings.get("encoding")
        if source := self.loading or (self._refused if new_encoding else None) or self.source:
            self.open(source, settings)

    @property
    def adjustable(self) -> bool:
        return bool(self.loading or self._refused or self.source)

    def adopt(self, corpus: Corpus) -> None:
        """Go on with the corpus of a saved run."""
        self._abandon()
        is_sample = corpus.name == SAMPLE_NAME and len(corpus.documents) > 1
        self.source, self.settings, self._refused = (SAMPLE if is_sample else None, corpus.settings.values(), None)
        self._keep(corpus, "")

    def _keep(self, corpus: Corpus | None, error: str) -> None:
        self.corpus, self.loading, self.error, self.coming = corpus, None, error, None
        if corpus:
            self.coming = Future()
            self.coming.set_result(corpus)
        self.changed.emit()

    def _abandon(self) -> None:
        self._request.cancel()
        if self.coming and not self.coming.done():
            self.coming.set_exception(StoppedError())
