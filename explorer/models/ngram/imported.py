"""An n-gram model that another tool estimated, in back-off form.

P(w | h) = the listed probability of (h w), or else the back-off weight of h times P(w | h')
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.formats.arpa import Arpa, ArpaSection
from explorer.models.capabilities import BackoffModel
from explorer.models.ngram.counts import NOWHERE
from explorer.models.ngram.model import HistoryModel
from explorer.models.ngram.trace import context_label, context_of
from explorer.models.task import checked_array
from explorer.models.trace import Term
from explorer.text.corpus import Corpus, Sentences
from explorer.text.tokenizer import END, START, UNKNOWN, Tokenizer
from explorer.text.vocabulary import Vocabulary

_MISSING = -100.0  # KenLM's log10 probability for an <unk> that the file doesn't list


class _Level(NamedTuple):
    """The n-grams of one order, sorted. A last entry stands for any that isn't there."""

    keys: Array  # its context's index in the level below * the number of ids + its last word
    probabilities: Array  # log10; NaN for one that is only the context of a longer one
    backoffs: Array  # log10


class ImportedModel(HistoryModel, BackoffModel):
    def __init__(self, levels: Sequence[_Level], vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary, len(levels))
        self._levels = levels
        self._ids = vocabulary.start_id + 1

    def _next(self, level: _Level, contexts: Array, words: Array) -> Array:
        keys = np.where((contexts == NOWHERE) | (words == NOWHERE), -1, contexts * self._ids + words)
        found = np.searchsorted(level.keys, keys)
        return np.where(level.keys[found] == keys, found, NOWHERE)

    def _orders(self, histories: Array, words: Array) -> Iterator[tuple[Array, Array]]:
        """Yield, from order 1 up, the listed log probability or NaN, and the context's log back-off weight."""
        for length, level in enumerate(self._levels):
            contexts = np.zeros(len(histories), np.int64)
            for below, word in zip(self._levels, histories.T[histories.shape[1] - length :], strict=False):
                contexts = self._next(below, contexts, word)
            backoffs = self._levels[length - 1].backoffs[contexts] if length else np.zeros(len(histories))
            yield level.probabilities[self._next(level, contexts, words)], backoffs

    def conditional(self, histories: Array, words: Array) -> Array:
        logs = np.full(len(words), _MISSING)
        for listed, backoffs in self._orders(histories, words):
            logs = np.where(np.isnan(listed), logs + backoffs, listed)
        return np.asarray(10**logs)

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        histories, words = (queries[[position]] for queries in self.queries(Sentences.single(ids)))
        weight = 1.0
        orders = list(enumerate(self._orders(histories, words), 1))
        for order, (listed, backoff) in reversed(orders):
            if not np.isnan(listed[0]):
                source = context_label(context_of(histories[0], order), self._vocabulary)
                return [Term(source, weight, 10 ** float(listed[0]))]
            weight *= 10 ** float(backoff[0])
        return ()

    def backoff_form(self, reporter: Reporter) -> Arpa:
        sections = []
        grams = np.empty((1, 0), np.int32)
        for level in self._levels:
            contexts, words = np.divmod(level.keys[:-1], self._ids)
            grams = np.column_stack([grams[contexts], words.astype(np.int32)])
            logs = level.probabilities[:-1].astype(np.float64)
            unlisted = np.isnan(logs)
            padding = np.full((unlisted.sum(), len(self._levels) - grams.shape[1]), NOWHERE)
            histories = np.hstack([padding, grams[unlisted, :-1]])
            logs[unlisted] = np.log10(self.conditional(histories, grams[unlisted, -1]))
            sections.append(ArpaSection(grams, logs, level.backoffs[:-1]))
        return Arpa([self._vocabulary.label(word) for word in range(self._ids)], sections)

    def arrays(self) -> Mapping[str, Array]:
        numbered = enumerate(self._levels, 1)
        return {f"{name}{order}": array for order, level in numbered for name, array in level._asdict().items()}


def from_arpa(arpa: Arpa, name: str, reporter: Reporter) -> tuple[Corpus, ImportedModel]:
    by_probability = arpa.sections[0].grams[np.argsort(-arpa.sections[0].probabilities, kind="stable"), 0]
    words = [word for word in dict.fromkeys(arpa.words[i] for i in by_probability) if word not in (UNKNOWN, START, END)]
    # No counts come with the file. Each word gets 1, which tells it from a word that isn't there.
    counts = np.append(np.ones(len(words), np.int64), 0)
    vocabulary = Vocabulary([*words, UNKNOWN], counts, len(words), Tokenizer.for_words(words))
    index = {vocabulary.label(word): word for word in range(vocabulary.start_id + 1)}
    new_ids = np.array([index[word] for word in arpa.words])
    if UNKNOWN not in arpa.words:
        reporter.post(Message("The file has no <unk>, so an unknown word gets probability 1e-100, as in KenLM."))

    # Level by level, number the prefixes of all longer n-grams too: a pruned file may not list them.
    levels = []
    places = [np.zeros(len(section.grams), np.int64) for section in arpa.sections]
    for done, section in enumerate(arpa.sections):
        reporter.check()
        longer = zip(places[done:], arpa.sections[done:], strict=True)
        wanted = [place * len(index) + new_ids[other.grams[:, done]] for place, other in longer]
        every_word = np.arange(len(index) if done == 0 else 0)
        keys = np.append(np.unique(np.concatenate([every_word, *wanted])), np.iinfo(np.int64).max)
        places[done:] = [np.searchsorted(keys, some) for some in wanted]
        level = _Level(keys, np.full(len(keys), np.nan, np.float32), np.zeros(len(keys), np.float32))
        level.probabilities[places[done]] = section.probabilities
        level.backoffs[places[done]] = section.backoffs
        levels.append(level)
    return Corpus.without_text(name, vocabulary), ImportedModel(levels, vocabulary)


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Settings) -> ImportedModel:
    levels: list[_Level] = []
    while not levels or f"keys{len(levels) + 1}" in arrays:
        order = len(levels) + 1
        keys = checked_array(arrays, f"keys{order}", np.int64, -1)
        logs = (checked_array(arrays, f"{name}{order}", np.float32, len(keys)) for name in _Level._fields[1:])
        levels.append(_Level(keys, *logs))
    return ImportedModel(levels, corpus.vocabulary)
