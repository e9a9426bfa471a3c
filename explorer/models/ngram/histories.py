"""A language model that sees a fixed number of tokens before a word, and nothing before <s>."""

from abc import abstractmethod

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.models.capabilities import NextTokenModel
from explorer.models.ngram.counts import NOWHERE
from explorer.models.tokenization import WordTokenization
from explorer.text.corpus import Sentences
from explorer.text.vocabulary import Vocabulary


class HistoryModel(NextTokenModel):
    def __init__(self, vocabulary: Vocabulary, order: int) -> None:
        self._vocabulary = vocabulary
        self._length = order - 1
        self.tokenization = WordTokenization(vocabulary)

    @property
    def context_length(self) -> int:
        return self._length

    @abstractmethod
    def conditional(self, histories: Array, words: Array) -> Array:
        """P(word | history). One history may serve all the words."""

    def queries(self, text: Sentences) -> tuple[Array, Array]:
        """For each token to predict, the tokens before it (NOWHERE before <s>), and the token."""
        stream = text.stream(self._vocabulary, with_start=True)
        is_start = stream == self._vocabulary.start_id
        places = np.flatnonzero(~is_start)
        starts = np.flatnonzero(is_start)
        sentence_start = np.repeat(starts, np.diff(np.append(starts, len(stream))) - 1)
        earlier = places[:, None] - np.arange(self._length, 0, -1)
        in_sentence = earlier >= sentence_start[:, None]
        histories = np.where(in_sentence, stream[np.maximum(earlier, 0)], NOWHERE)
        return histories, stream[places]

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        histories, words = self.queries(text)
        found = np.empty(len(words))
        for block in blocks(len(words), 1 << 17):
            reporter.check()
            reporter.post(Progress(Message("Scoring the text"), block.start / len(words)))
            found[block] = self.conditional(histories[block], words[block])
        return found

    def next_word(self, prefix: Array) -> Array:
        padded = np.array([*[NOWHERE] * self._length, self._vocabulary.start_id, *prefix])
        return self.conditional(padded[None, len(padded) - self._length :], np.arange(self._vocabulary.outcomes))
