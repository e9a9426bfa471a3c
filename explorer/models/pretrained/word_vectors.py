"""Vectors for a text's own words (Bommasani et al. 2020): the mean over a word's pieces, and then over its uses."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, blocks, spread
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.models.capabilities import Use
from explorer.models.pretrained.gallery import CAUSAL, ENCODER
from explorer.models.pretrained.network import (
    batches,
    family_of,
    load_network,
    load_tokenizer,
    read_config,
    start_token,
)
from explorer.models.word2vec.sampling import cut_up
from explorer.spaces.space import unit_rows
from explorer.text.corpus import Corpus

_STRETCH = 16  # words that are read together
_LONGEST = 200  # pieces of a stretch
_USES = 1, 2, 3, 5, 10, 30  # of each word: the most that the time allows
_WORK = 1.4e12  # weights times words, which two cores get through in about a minute
_AT_ONCE = 512  # stretches


class Stretch(NamedTuple):
    text: str
    spans: Sequence[tuple[int, int]]  # of the words that are wanted


class Encoder:
    def __init__(self, folder: Path, depth: float) -> None:
        """Load only the share `depth` of a language model's layers, since its last ones serve its prediction."""
        config = read_config(folder)
        family = family_of(folder)
        tokenizer = load_tokenizer(folder)
        layers = config.num_hidden_layers if family == ENCODER else max(1, round(depth * config.num_hidden_layers))
        self._network = load_network(folder, ENCODER, layers)
        self._backend = tokenizer.backend_tokenizer
        self._start = [start_token(tokenizer)] if family == CAUSAL else []
        self._longest = min(_LONGEST, getattr(config, "max_position_embeddings", 512) - 4)
        self.weights: int = self._network.num_parameters(exclude_embeddings=True)
        self.dimensions: int = config.hidden_size

    def vectors(self, stretches: Sequence[Stretch], reporter: Reporter) -> list[Array]:
        """Return, for each stretch, a row for each span. It is 0 for a word that is cut off."""
        encoded = self._backend.encode_batch([each.text for each in stretches], add_special_tokens=not self._start)
        found: dict[int, Array] = {}
        for numbers, inputs in batches([[*self._start, *each.ids][: self._longest] for each in encoded]):
            reporter.progress(Message("Reading the word's uses"), len(found) / len(stretches))
            for number, states in zip(numbers, self._network(**inputs).last_hidden_state.numpy(), strict=True):
                states = states[len(self._start) :]
                pieces = np.array(encoded[number].offsets).reshape(-1, 2)[: len(states)]
                spans = np.array(stretches[number].spans)
                is_in_word = (pieces[:, 0] < spans[:, 1:]) & (pieces[:, 1] > spans[:, :1])  # (words, pieces)
                found[number] = is_in_word @ states[: len(pieces)] / np.maximum(1, is_in_word.sum(1, keepdims=True))
        return [found[number] for number in range(len(stretches))]


def context_vectors(folder: Path, uses: Sequence[Use], reporter: Reporter) -> Array:
    stretches = [Stretch("".join(use[1:]), [(len(use.before), len(use.before + use.word))]) for use in uses]
    return np.concatenate(Encoder(folder, depth=2 / 3).vectors(stretches, reporter))


def mean_vectors(folder: Path, corpus: Corpus, reporter: Reporter) -> tuple[Array, int]:
    """Return a row for each word of the vocabulary, and the least number of uses that was read of a frequent word."""
    encoder = Encoder(folder, depth=1 / 4)
    vocabulary = corpus.vocabulary
    starts, uses = _chosen_stretches(corpus, _WORK / encoder.weights, reporter)
    sums = np.zeros((len(vocabulary), encoder.dimensions), np.float32)
    quiet = reporter.relaying(lambda _: None)
    for block in reporter.blocks(Message("Reading the text's words"), len(starts), _AT_ONCE):
        read = list(_as_written(corpus, starts[block]))
        for (_, rows), vectors in zip(read, encoder.vectors([each for each, _ in read], quiet), strict=True):
            np.add.at(sums, rows, unit_rows(vectors))
    missed = np.flatnonzero(~sums.any(1))  # these are read on their own
    for block in blocks(len(missed), _AT_ONCE):
        words = [vocabulary.words[row].replace("_", " ") for row in missed[block]]
        sums[missed[block]] = np.concatenate(encoder.vectors([Stretch(w, [(0, len(w))]) for w in words], quiet))
    return sums, uses


def _chosen_stretches(corpus: Corpus, most_words: float, reporter: Reporter) -> tuple[Array, int]:
    """Choose stretches that each have one of the first few uses of some word, in a shuffled order."""
    words = len(corpus.vocabulary)
    starts, lengths = cut_up(corpus.whole, _STRETCH)
    order = np.random.default_rng(0).permutation(len(starts))
    seen = np.zeros(words + 1, int)
    rarity = np.empty(len(starts), int)  # the least count so far among its words
    for block in blocks(len(order), 1 << 14):
        reporter.check()
        chosen = order[block]
        ids = np.minimum(corpus.ids[spread(starts[chosen], lengths[chosen])], words)
        by_word = np.argsort(ids, kind="stable")
        earlier = np.empty(len(ids), int)
        earlier[by_word] = np.arange(len(ids)) - np.searchsorted(ids[by_word], ids[by_word])
        earlier = np.where(ids < words, earlier + seen[ids], _USES[-1])
        rarity[chosen] = np.minimum.reduceat(earlier, np.cumsum(lengths[chosen]) - lengths[chosen])
        seen += np.bincount(ids, minlength=words + 1)
    uses = max((each for each in _USES if lengths[rarity < each].sum() <= most_words), default=1)
    return starts[rarity < uses], uses


def _as_written(corpus: Corpus, starts: Array) -> Iterator[tuple[Stretch, list[int]]]:
    """Yield each stretch with the text's capitals and punctuation, and the rows of its known words."""
    vocabulary = corpus.vocabulary
    latest = -1
    pieces = []
    text = ""
    for start, sentence in zip(starts.tolist(), corpus.sentences_at(starts).tolist(), strict=True):
        if sentence != latest:
            latest = sentence
            text = " ".join(corpus.original(sentence).split())
            pieces = [piece for each in vocabulary.pieces(text) for piece in each]
        first = start - int(corpus.sentence_offsets[sentence])
        stretch = pieces[first : first + _STRETCH]
        if known := [piece for piece in stretch if piece.text in vocabulary]:
            low = stretch[0].start if first else 0
            high = stretch[-1].end if first + _STRETCH < len(pieces) else stretch[-1].end + 2
            spans = [(piece.start - low, piece.end - low) for piece in known]
            yield Stretch(text[low:high], spans), [vocabulary.index[piece.text] for piece in known]
