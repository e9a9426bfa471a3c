"""Lays out each training's weights and each thread's buffers as the kernel wants them, and calls it."""

import math
from typing import cast

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import random_state
from explorer.models.word2vec.fast import kernel
from explorer.models.word2vec.fast.examples import HIERARCHICAL, NEGATIVE, SOFTMAX, Examples, Plan, Text
from explorer.models.word2vec.fast.simd import LANES, shape, widest_lanes
from explorer.models.word2vec.fast.subword_rows import InUse, Subwords, average_first
from explorer.models.word2vec.fast.update import Scratch, Weights
from explorer.models.word2vec.huffman import Paths, huffman_paths
from explorer.models.word2vec.sampling import (
    alias_table,
    as_threshold,
    chunks,
    cut_up,
    keep_probabilities,
    noise_weights,
)
from explorer.models.word2vec.settings import CbowSettings, SkipGramSettings, Word2vecSettings
from explorer.models.word2vec.subwords import NgramIndex, index_ngrams
from explorer.text.corpus import Corpus

_BLOCK_VECTORS = 13  # in a SIMD block, at most: AVX2 has 16 registers
# Every path passes the top of the Huffman tree, and threads that write to the same rows wait for each other.
# So each trains a copy of these nodes, and after each chunk of text their changes are averaged.
_BUSY_NODES = 256
_OBJECTIVES = {"negative": NEGATIVE, "hierarchical": HIERARCHICAL, "softmax": SOFTMAX}
_STRETCH = 1024  # examples
_SUBWORD_STRETCH = 256  # whose n-grams' rows stay in the cache
_STRETCH_TARGETS = 32_768  # in a stretch, at most
_CHUNK_WORK = 4e8  # weights read by one call of the kernel, which bounds the wait for Stop and Pause


def _aligned(length: int, dtype: type = np.float32) -> Array:
    """Return zeros that start on a cache line, and share none with another array."""
    size = length * np.dtype(dtype).itemsize
    raw = np.zeros(size + 256, np.uint8)
    start = -raw.ctypes.data % 128
    return raw[start : start + size].view(dtype)


class Parameters:
    """What the threads share. `inputs` and `outputs` are views of the weights that they train."""

    def __init__(
        self, counts: Array, settings: Word2vecSettings, longest_sentence: int = 2, ngrams: NgramIndex | None = None
    ) -> None:
        words = len(counts)
        lanes = widest_lanes()
        vectors = math.ceil(settings.dimensions / lanes)
        simd_blocks = math.ceil(vectors / _BLOCK_VECTORS)
        block = shape(math.ceil(vectors / simd_blocks), lanes)
        stride = simd_blocks * len(block.vectors) * lanes
        self.threads = math.ceil(settings.thread_count / settings.trainings)  # that train this network at once
        self.busy_nodes = min(_BUSY_NODES, words) if settings.objective == "hierarchical" and self.threads > 1 else 0
        copies = self.threads + 1  # the last is for scoring
        output_rows = words + copies * self.busy_nodes
        self.weights = Weights(_aligned(words * stride), _aligned(output_rows * stride), stride, block)
        self.inputs = self.weights.inputs.reshape(words, stride)[:, : settings.dimensions]
        rows = self.weights.outputs.reshape(output_rows, stride)[:, : settings.dimensions]
        self.outputs = rows[:words]
        self.copies = np.split(rows[words:], copies)
        self.subwords: Subwords | None = None
        if ngrams:
            table = _aligned((words + len(ngrams.hashes)) * stride)
            rows_of_words = np.insert(words + ngrams.rows, ngrams.first[:-1], np.arange(words))  # its own comes first
            first = ngrams.first + np.arange(words + 1)
            self.subwords = Subwords(table, first, rows_of_words, np.diff(first).astype(np.float32))
            self._word_rows, self.ngram_rows = np.split(table.reshape(-1, stride)[:, : settings.dimensions], [words])

        negative = settings.objective == "negative"
        hierarchical = settings.objective == "hierarchical"
        per_pair = negative and isinstance(settings, SkipGramSettings) and not settings.shared_negatives
        no_paths = Paths(np.zeros(2, np.int64), np.empty(0, np.int32), np.empty(0, np.float32))
        paths = huffman_paths(counts) if hierarchical else no_paths
        if negative:
            self.most_targets = 1 + settings.negatives
        elif hierarchical:
            self.most_targets = int(np.diff(paths.first).max())  # the longest path
        else:
            self.most_targets = words
        self.plan = Plan(
            cbow=isinstance(settings, CbowSettings),
            objective=_OBJECTIVES[settings.objective],
            window=settings.radius(longest_sentence),
            dynamic_window=settings.dynamic_window and settings.context == "window",
            shared=not per_pair,
            negatives=settings.negatives,
            fresh=math.ceil(settings.negatives / settings.negative_uses),
            stretch=min(_SUBWORD_STRETCH if ngrams else _STRETCH, math.ceil(_STRETCH_TARGETS / self.most_targets)),
            keep=as_threshold(keep_probabilities(counts, settings)),
            alias=alias_table(noise_weights(counts, settings) if negative else np.ones(1)),
            paths=paths,
        )

    def randomise(self, seed: int) -> None:
        """Draw the inputs. With subwords the rows are larger, so that their means start as large as plain vectors."""
        random = np.random.default_rng(seed)
        largest = 1 / self.inputs.shape[1]
        if self.subwords:
            largest *= math.sqrt(self.subwords.sizes.mean())
        for rows in (self._word_rows, self.ngram_rows) if self.subwords else (self.inputs,):
            rows[:] = random.random(rows.shape, np.float32)
            rows -= 0.5
            rows *= 2 * largest

    def word_vectors(self, first: int | None = None) -> Array:
        """Return the inputs, or the first so many. With subwords they must be brought up to date."""
        if self.subwords:
            average_first(len(self.inputs[:first]), self.subwords, self.weights)
        return self.inputs[:first]

    def resume(self, inputs: Array, outputs: Array) -> None:
        """Take up earlier weights.

        With subwords, a word's row is set so that the mean of all its rows is in `inputs`.
        """
        if self.subwords:
            self._word_rows[:] = 0
            self._word_rows[:] = (inputs - self.word_vectors()) * self.subwords.sizes[:, None]
        self.inputs[:] = inputs
        self.outputs[:] = outputs


class Worker:
    """One thread's access to a network."""

    def __init__(self, network: Parameters, seed: int, thread: int = 0) -> None:
        self._network = network
        self._copy = network.copies[thread]
        paths = network.plan.paths
        moved = len(network.outputs) + thread * network.busy_nodes
        nodes = np.where(paths.nodes < network.busy_nodes, paths.nodes + moved, paths.nodes)
        padded = Paths(paths.first, np.pad(nodes, (0, LANES)).astype(np.uint32), np.pad(paths.signs, (0, LANES)))
        self._plan = network.plan._replace(paths=padded)
        room = LANES if len(nodes) else 0  # paths are copied a whole vector at a time
        columns = math.ceil(network.most_targets / LANES) * LANES + room
        rows = 2 * network.plan.window + 1
        self.random = _aligned(1, np.uint64)
        self.random[:] = random_state(seed, thread)
        self._text = _room_for(0)
        most = network.plan.stretch + (0 if network.plan.shared else rows)  # a stretch ends with a whole window
        self.examples = Examples(
            centre=_aligned(most, np.uint32),
            first=_aligned(most, np.uint32),
            last=_aligned(most, np.uint32),
            used=_aligned(most, np.uint32),
            uncached=_aligned(most, np.uint32),
            targets=_aligned(most * columns, np.uint32).reshape(most, columns),
            signs=_aligned(most * columns).reshape(most, columns),
        )
        self._weights = network.weights
        self._in_use = None
        if network.subwords:
            words = len(network.inputs)
            self._weights = network.weights._replace(inputs=_aligned(len(network.weights.inputs)))
            before = _aligned(len(network.weights.inputs))
            self._in_use = InUse(network.subwords, _aligned(words, np.uint16), before, np.empty(most + rows, np.uint32))
        self.scratch = Scratch(
            _aligned(rows, np.int64),
            _aligned(rows * network.weights.stride),
            _aligned(columns * LANES),
            _aligned(rows * columns),
            _aligned(LANES + 1),
        )

    def train(self, ids: Array, starts: Array, lengths: Array, rate: float) -> tuple[float, float]:
        """Train on these sentences, and return their summed loss and number of examples.

        A rate of 0 changes nothing.
        """
        room = max(int(lengths.sum()), len(lengths)) + 1
        if room > len(self._text.words):
            self._text = _room_for(room)
        self.scratch.loss[:] = 0
        network = self._network
        single = cast(float, np.float32(rate))
        before = network.outputs[: network.busy_nodes].copy()
        self._copy[:] = before
        buffers = self.random, self._text, self.examples, self.scratch
        kernel.train(ids, starts, lengths, self._plan, self._weights, *buffers, single, self._in_use)
        network.outputs[: network.busy_nodes] += (self._copy - before) / network.threads
        return float(self.scratch.loss[:LANES].sum()), float(self.scratch.loss[LANES])


def _room_for(tokens: int) -> Text:
    return Text(*(np.zeros(tokens, np.uint32) for _ in Text._fields))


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
        """Tell whether a thread can take its next chunk now."""
        return bool(self.idle) and self.tokens < self.all_tokens

    def held_out(self, corpus: Corpus) -> tuple[Array, Array]:
        """Return as much of the validation text as is quick to score."""
        tokens = min(self._largest / 2, max(2_000, self.all_tokens / 1000))
        return cut_up(corpus.validation.sample(int(tokens)), self._longest)
