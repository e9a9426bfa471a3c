"""The trainings of one run. They advance side by side, so that a stopped run has them all equally far."""

import math

import numpy as np

from explorer.base.arrays import Array
from explorer.models.word2vec.fast.worker import Parameters, Worker
from explorer.models.word2vec.sampling import chunks, pieces
from explorer.models.word2vec.settings import CbowSettings, Word2vecSettings
from explorer.models.word2vec.subwords import index_ngrams
from explorer.text.corpus import Corpus

_CHUNK_WORK = 4e8  # weights read by one call of the kernel, which bounds the wait for Stop and Pause


def chunk_tokens(network: Parameters, settings: Word2vecSettings) -> int:
    rows = 2 if isinstance(settings, CbowSettings) else 2 * network.plan.window
    return int(np.clip(_CHUNK_WORK / (network.most_targets * network.weights.stride * rows), 16, 100_000))


class Member:
    """One training: its weights, its order of sentences, and a worker for each thread that may work on it at once."""

    def __init__(self, corpus: Corpus, settings: Word2vecSettings, number: int) -> None:
        # The first is the plain training of this seed. The others' seeds are ones that no other run will use.
        seed = settings.seed
        if number > 0:
            seed = int(np.random.default_rng([settings.seed, number]).integers(2**31))
        self.ngrams = index_ngrams(corpus.vocabulary.words) if settings.subwords else None
        self.network = Parameters(corpus.vocabulary.counts, settings, int(corpus.whole.lengths.max()), self.ngrams)
        self.network.randomise(seed)
        self.idle = [Worker(self.network, seed, thread) for thread in range(self.network.threads)]
        self.tokens = 0  # that it has been given so far
        self.all_tokens = math.inf if settings.seconds else settings.epochs * corpus.training.tokens
        self._largest = chunk_tokens(self.network, settings)
        self._longest = max(self._largest, 200)  # a window loses a few pairs at each cut in a longer sentence
        size = int(min(self._largest, max(1, self.all_tokens / 200)))  # small enough for the rate to fall smoothly
        shuffle_seed = seed if settings.shuffle else None
        self.chunks = chunks(corpus.training, size, min(self._longest, max(size, 1000)), shuffle_seed)

    @property
    def has_work(self) -> bool:
        """Whether a thread can take its next chunk now."""
        return bool(self.idle) and self.tokens < self.all_tokens

    def held_out(self, corpus: Corpus) -> tuple[Array, Array]:
        """As much of the validation text as is quick to score."""
        tokens = min(self._largest / 2, max(2_000, self.all_tokens / 1000))
        return pieces(corpus.validation.sample(int(tokens)), self._longest)
