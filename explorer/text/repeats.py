"""Which parts of a text repeat other parts, word for word or nearly.

Common words meet again by chance, and rare ones don't. So a match is measured in bits, as the sum of its tokens'
surprisals -log2 P(token). That keeps "Thank you." from counting as a repeat, in any language.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from explorer.base.arrays import Array, blocks, offsets, spread, token_counts
from explorer.base.cores import in_parallel
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.text.corpus import Corpus, Part, Sentences

_REPEATS = translatable("{share} of the text repeats. Copies of held-out sentences are kept out of training.")
_NO_TEST_TEXT = translatable("{share} of the text repeats, which leaves no test text to hold out. Add more text.")
_IN_VALIDATION = translatable("{share} of the validation text is also in the training text.")
IN_TEST = translatable("{share} of the test text is also in the training text.")
REPEAT_NOTES = _REPEATS, _NO_TEST_TEXT, _IN_VALIDATION, IN_TEST

FEW_REPEATS = 0.05  # the share that ordinary texts stay below
_FEW_SHARED = 0.01  # of a held-out file
_MOST_BITS = 10  # of one token, so that a long name isn't a passage
_SENTENCE_BITS = 40  # a whole sentence with more than this, which is five words or more, doesn't recur by chance
_COMMONPLACE = 3  # tenths of their weight, which the tokens of any other sentence add to a passage
_SEED_BITS = 24, 56  # short seeds find near-copies, and long ones find copies that are made of common phrases
_MOST_SEEDS = 1 << 19  # of a longer text, only a sample of the seeds is looked up
_BLOCK = 1 << 20  # tokens
_LONG_LINE = 500  # tokens


@dataclass(frozen=True, eq=False)
class Matcher:
    """Finds passages and sentences of one text, in itself or in another."""

    text: Sentences  # every sentence of its array, in order
    weights: Array  # of each type, in bits
    mean_weight: float
    reporter: Reporter

    @classmethod
    def of(cls, text: Sentences, types: int, tokenizer_kind: str, reporter: Reporter) -> "Matcher":
        counts = token_counts(text.ids, types)
        surprisals = np.log2(len(text.ids) / np.maximum(counts, 1))
        if tokenizer_kind == "characters":  # within a word, one character largely foretells the next
            surprisals /= 2
        weights = np.clip(surprisals, 1, _MOST_BITS).astype(np.float32)
        return cls(text, weights, float(np.average(weights, weights=counts)), reporter)

    def hashes_of(self, text: Sentences) -> tuple[Array, Array]:
        """Return each sentence's hash, and whether it says too much to recur by chance."""
        from explorer.text.matching import hash_sentences

        hashes = np.empty(len(text), np.int64)
        bits = np.empty(len(text))
        hash_sentences(text.ids, text.starts, text.lengths, self.weights, hashes, bits)
        return hashes, bits > _SENTENCE_BITS

    @cached_property
    def hashes(self) -> tuple[Array, Array]:
        return self.hashes_of(self.text)

    @cached_property
    def first_equal(self) -> Array:
        """Find, for each sentence, the first with the same tokens. One that may recur by chance finds itself."""
        hashes, is_telling = self.hashes
        _, firsts, which = np.unique(hashes, return_index=True, return_inverse=True)
        return np.where(is_telling, firsts[which], np.arange(len(hashes)))

    def sources(
        self, text: Sentences, known: Array, stretches: tuple[Array, Array] | None = None, skipped: Array | None = None
    ) -> Array:
        """For each token of `text`, return its place in `known` counted from 1, or 0 if it is in no shared passage.

        If the two are one array, a passage's first occurrence is the source of the others. `stretches` are the starts
        and ends of the parts of `known`, in the order that decides which is first. The sentences numbered in
        `skipped` are not matched.
        """
        from explorer.text.matching import Pair, index_seeds, match_seeds

        ids = text.ids
        hashes, is_telling = self.hashes if text is self.text else self.hashes_of(text)
        tenths = np.where(is_telling, np.uint8(10), np.uint8(_COMMONPLACE))
        is_refrain = ~is_telling & (hashes == np.roll(hashes, 1))  # "No. No. No." is no passage
        tenths[is_refrain] = 0
        if skipped is not None:
            tenths[skipped] = 0
        pair = Pair(ids, known, ids is known, self.weights, np.repeat(tenths, text.lengths))
        starts, ends = stretches or (np.array([0]), np.array([len(known)]))
        step = 1 << (len(known) // _MOST_SEEDS).bit_length()
        slots = 1 << (3 * len(known) // step).bit_length()
        sources = np.zeros(len(ids), np.uint32)

        def match(length: int, table: Array, block: slice) -> None:
            self.reporter.check()
            match_seeds(pair, length, step, table, sources, block.start, block.stop)

        for bits in _SEED_BITS:
            length = round(bits / self.mean_weight)
            table = np.zeros((slots, 2), np.uint32)
            index_seeds(known, starts, ends, length, step, table)
            in_parallel(partial(match, length, table), blocks(len(ids), _BLOCK))
        return sources

    @cached_property
    def repeated_tokens(self) -> Array:
        """Count how many of each sentence's tokens repeat earlier text.

        Very long lines count as coming last, since sentences can be held out and parts of a line can't.
        """
        text = self.text
        is_long = text.lengths > _LONG_LINE
        firsts = np.flatnonzero(np.diff(is_long, prepend=~is_long[0]))
        bounds = np.append(text.starts[firsts], len(text.ids))
        order = np.argsort(is_long[firsts], kind="stable")
        sources = self.sources(text, text.ids, (bounds[:-1][order], bounds[1:][order]))
        counts = np.zeros(len(text), np.int64)
        for block in blocks(len(sources), _BLOCK):
            np.add.at(counts, self.sentences_at(block.start + np.flatnonzero(sources[block])), 1)
        return np.where(self.first_equal == np.arange(len(text)), counts, text.lengths)

    @property
    def repeated_share(self) -> float:
        return float(self.repeated_tokens.sum() / len(self.text.ids))

    def sentences_at(self, places: Array) -> Array:
        return np.searchsorted(self.text.starts, places, "right") - 1


def overlap(corpus: Corpus, text: Sentences, reporter: Reporter) -> float | None:
    """Return the share of `text`'s tokens that lie in passages or sentences which the training text has too.

    There is none without a training text, or for items, whose equal baskets are no copies.
    """
    if corpus.has_items or not corpus.tokens or not len(text):
        return None
    vocabulary = corpus.vocabulary
    matcher = Matcher.of(corpus.whole, len(vocabulary.types), vocabulary.tokenizer.kind, reporter)
    text = text.packed()
    known = text.ids
    is_training = corpus.parts == Part.TRAINING
    training_ids = corpus.ids[np.repeat(is_training, corpus.whole.lengths)]
    training = replace(corpus.training, ids=training_ids, starts=offsets(corpus.training.lengths)[:-1])
    sources = matcher.sources(training, known)
    is_shared = np.zeros(len(known) + 1, bool)  # counted from 1, as the sources are
    for block in blocks(len(sources), _BLOCK):
        is_shared[sources[block]] = True
    is_shared[0] = False
    is_shared = is_shared[1:] | is_shared[matcher.sources(text, known)]  # where `text` repeats itself
    hashes, is_telling = matcher.hashes_of(text)
    is_copy = is_telling & np.isin(hashes, matcher.hashes[0][is_training])
    is_shared[spread(text.starts[is_copy], text.lengths[is_copy])] = True
    return float(is_shared.mean())


def notes_on_repeats(corpus: Corpus, reporter: Reporter) -> Iterator[Message]:
    """Say how much of a split text repeats, or how much of the held-out files the training text has too."""
    if corpus.settings.holdout:
        if not corpus.repeated or corpus.repeated <= FEW_REPEATS:
            return
        yield Message(_REPEATS if len(corpus.test) else _NO_TEST_TEXT, share=f"{corpus.repeated:.0%}")
        share = overlap(corpus, corpus.test, reporter)
        if share and share > FEW_REPEATS:  # no split can put boilerplate that is inside every sentence on one side
            yield Message(IN_TEST, share=f"{share:.0%}")
        return
    for template, text in ((_IN_VALIDATION, corpus.validation), (IN_TEST, corpus.test)):
        share = overlap(corpus, text, reporter)
        if share and share > _FEW_SHARED:
            yield Message(template, share=f"{share:.0%}")
