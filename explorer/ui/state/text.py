"""The text that the next run will be trained on."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from explorer.base.errors import StoppedError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.base.settings import describe
from explorer.sources.resolve import Text, name_of
from explorer.sources.samples.catalogue import SAMPLE
from explorer.sources.settings import SourceSettings
from explorer.text.corpus import Corpus
from explorer.text.loading import load_corpus
from explorer.text.resplitting import CHANGEABLE, split_again
from explorer.text.settings import TextSettings
from explorer.ui.jobs import Jobs, Lane, Latest, explained
from explorer.ui.precompile import read_sample


def warmed(corpus: Corpus) -> Corpus:
    """Fill the corpus's caches. A worker calls this, so that the window's thread never has to."""
    words = corpus.vocabulary.titled
    _ = corpus.training, corpus.fingerprint, corpus.text_hash, words.index, words.whole_counts
    return corpus


def when_read(coming: "Future[Corpus]", reporter: Reporter) -> Corpus:
    """Wait on a worker's thread for a text that may still be loading. The wait can be stopped."""
    while not wait([coming], 0.05).done:
        reporter.check()
    return coming.result()


class TextState(QObject):
    """Holds the open text. A text that fails to load leaves the one before it in place."""

    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.corpus: Corpus | None = None
        self.source: Text | None = None  # None: the corpus came from a workspace
        self.subject: Text | None = None  # the source that was last asked for, which may have been refused
        self.settings: dict[str, Any] = {}  # those that the user chose for the subject
        self._settings_of_source: dict[str, Any] = {}
        self.loading = False
        self.error = ""
        self.coming: Future[Corpus] | None = None  # the corpus, once it is read
        self._jobs = jobs
        self._request = Latest(jobs, Lane.TEXT)
        self.identifying = Latest(jobs, Lane.IDENTIFYING)  # whether a file that is being opened is a text at all

    @property
    def name(self) -> str:
        """The name of the text that is open or being read, or "" if there is none."""
        if self.loading and self.subject is not None:
            return name_of(self.subject)
        return self.corpus.name if self.corpus else ""

    def when_known(self, use: Callable[["Future[Corpus]"], None]) -> None:
        """Call `use` with the text to come, once any file that has just been opened is known to be a text or not."""

        def go_on(_: None = None) -> None:
            if self.coming:
                use(self.coming)

        if self.identifying.busy:
            self._jobs.submit(Lane.IDENTIFYING, lambda _: None, go_on)  # its turn comes after that
        else:
            go_on()

    def open(self, source: Text, settings: dict[str, Any] | None = None) -> None:
        chosen = dict(settings or {})
        self._load(source, chosen, lambda reporter: load_corpus(source, reporter=reporter, **chosen))

    def open_sample(self) -> None:
        self._load(SAMPLE, {}, read_sample)

    def split_again(self, corpus: Corpus, changes: dict[str, Any]) -> None:
        """Split a corpus again with changed settings, and make it the open text. This needs no files."""
        is_open = corpus is self.corpus and self.subject is self.source and not self.loading
        source, settings = (self.source, self.settings) if is_open else (None, corpus.settings.values())
        self._load(source, settings | changes, partial(split_again, corpus, changes))

    def _load(self, source: Text | None, chosen: dict[str, Any], read: Callable[[Reporter], Corpus]) -> None:
        if source is not self.subject or self.coming is None or self.coming.done():
            self._abandon()
            self.coming = Future()
        coming = self.coming  # a run that waits for this text goes on waiting while its settings change

        def done(corpus: Corpus) -> None:
            self.corpus = corpus
            self.source = source
            self.loading = False
            coming.set_result(corpus)
            self.changed.emit()

        def failed(error: Exception) -> None:
            coming.set_exception(StoppedError())
            self._keep(self.corpus, "" if isinstance(error, StoppedError) else explained(error))

        if not (self.loading or self.error):
            self._settings_of_source = self.settings
        self.subject, self.settings, self.loading, self.error = source, chosen, True, ""
        self._request.ask(lambda reporter: warmed(read(reporter)), done, failed, tr("Text"))
        self.changed.emit()

    def change(self, settings: dict[str, Any]) -> None:
        """Read the text again. A new layout or encoding is meant for the file that was just refused, if one was."""
        about_file = any(settings.get(each.name) != self.settings.get(each.name) for each in describe(SourceSettings))
        source = self.subject if self.loading or about_file or self.source is None else self.source
        if source is not None:
            self.open(source, settings)
        elif self.corpus:
            before = self.corpus.settings.values()
            after = TextSettings.from_values(settings).values()
            self.split_again(self.corpus, {name: after[name] for name in CHANGEABLE if after[name] != before[name]})

    def set_titles(self, path: str) -> None:
        """Read the open log again, with a table of its items' titles."""
        self.forget_refusal()
        self.change(self.settings | {"titles": path})

    def adopt(self, corpus: Corpus) -> None:
        """Go on with the corpus of a saved run."""
        self._abandon()
        is_sample = corpus.name == name_of(SAMPLE) and len(corpus.documents) > 1
        self.source = self.subject = SAMPLE if is_sample else None
        self.settings = corpus.settings.values()
        self._keep(corpus, "")

    def forget_refusal(self) -> None:
        """Drop the error about a refused text, since the user has gone on to something else."""
        if self.error:
            self.subject = self.source
            self.settings = self._settings_of_source
            self._keep(self.corpus, "")

    def clear(self) -> None:
        self.identifying.cancel()
        self._abandon()
        self.source = self.subject = None
        self.settings = {}
        self._keep(None, "")

    def take_over(self, other: "TextState") -> None:
        self.source, self.subject, self.settings = other.source, other.subject, other.settings
        self._keep(other.corpus, "")

    def _keep(self, corpus: Corpus | None, error: str) -> None:
        self.corpus, self.loading, self.error, self.coming = corpus, False, error, None
        if corpus:
            self.coming = Future()
            self.coming.set_result(corpus)
        self.changed.emit()

    def _abandon(self) -> None:
        self._request.cancel()
        if self.coming and not self.coming.done():
            self.coming.set_exception(StoppedError())
