"""Kernels that find the passages which two arrays of tokens share, by seed and extend, as BLAST does for genes.

A seed is a few tokens in a row that both arrays have. From there they are aligned in both directions: a token that
matches adds its weight to the score, and one that was changed, added or left out takes a penalty off.
"""

from typing import NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, kernel

PASSAGE_BITS = 60  # the score of the shortest passage, which is about eight words
_PENALTY = 5
_DROP = 20  # an alignment ends when its score has fallen this far below its best
_BASE = 0x2545F4914F6CDD1D  # of the polynomial hash, which is left to overflow
_LOW_BITS = 0xFFFFFFFF


class Pair(NamedTuple):
    ids: Array  # the tokens whose passages are looked for
    known: Array  # the tokens among which they are looked for
    is_self: bool  # the two are one array
    weights: Array  # of each type, in bits
    tenths: Array  # for each of `ids`, the tenths of its weight that count. A token with none is in no passage


@kernel
def hash_sentences(ids: Array, starts: Array, lengths: Array, weights: Array, hashes: Array, bits: Array) -> None:
    """Fill in each sentence's hash, and the sum of its tokens' weights."""
    for sentence in range(len(starts)):
        hashed = 0
        weight = 0.0
        for at in range(starts[sentence], starts[sentence] + lengths[sentence]):
            hashed = (hashed ^ (hashed >> 29)) * _BASE + ids[at] + 1
            weight += weights[ids[at]]
        hashes[sentence] = hashed
        bits[sentence] = weight


@inlined
def _power(length: int) -> int:
    power = 1
    for _ in range(length):
        power *= _BASE
    return power


@inlined
def _slot(hashed: int, step: int, slots: int) -> int:
    """Return a seed's row of the table, or -1 for all but one seed in `step`. Both sizes are powers of two."""
    mixed = (hashed ^ (hashed >> 29)) * _BASE
    if (mixed >> 16) & (step - 1):
        return -1
    return (mixed >> 32) & (slots - 1)


@kernel
def index_seeds(known: Array, starts: Array, ends: Array, length: int, step: int, table: Array) -> None:
    """Note the hash of each seed of these stretches, and where it first ends. A seed whose row is taken is lost."""
    power = _power(length)
    for stretch in range(len(starts)):
        hashed = 0
        for at in range(starts[stretch], ends[stretch]):
            hashed = hashed * _BASE + known[at]
            if at - length >= starts[stretch]:
                hashed -= power * known[at - length]
            slot = _slot(hashed, step, len(table))
            if slot >= 0 and at + 1 - length >= starts[stretch] and table[slot, 1] == 0:
                table[slot, 0] = hashed & _LOW_BITS
                table[slot, 1] = at + 1


@inlined
def _equal(ids: Array, at: int, known: Array, place: int) -> bool:
    return 0 <= at < len(ids) and 0 <= place < len(known) and ids[at] == known[place]


@kernel
def _align(pair: Pair, at: int, place: int, way: int, stop: int, sources: Array) -> tuple[float, int]:
    """Align forwards (`way` 1) or backwards (-1) until `stop`. Return the best score, and where it is reached.

    Matches are written to `sources`, unless that is empty.
    """
    ids, known, is_self, weights, tenths = pair
    score = best = 0.0
    reach = at
    while (stop - at) * way > 0 and 0 <= place < len(known) and score > best - _DROP:
        if (is_self and at == place) or tenths[at] == 0:
            break
        if ids[at] == known[place]:
            score += weights[ids[at]] * tenths[at] / 10
            if len(sources):
                sources[at] = place + 1
        else:
            score -= _PENALTY
            if not _equal(ids, at + way, known, place + way):
                if _equal(ids, at + way, known, place):  # a token was added
                    place -= way
                elif _equal(ids, at, known, place + way):  # a token was left out
                    at -= way
        at += way
        place += way
        if score > best:
            best = score
            reach = at
    return best, reach


@kernel
def match_seeds(pair: Pair, length: int, step: int, table: Array, sources: Array, first: int, stop: int) -> None:
    """For each token of a passage that `known` has too, set `sources` to its place there, counted from 1.

    Only the tokens from `first` up to `stop` are matched.
    """
    power = _power(length)
    ids = pair.ids
    nowhere = sources[:0]
    hashed = 0
    done = first  # the end of the latest passage
    for at in range(first, stop):
        hashed = hashed * _BASE + ids[at]
        if at - length >= first:
            hashed -= power * ids[at - length]
        slot = _slot(hashed, step, len(table))
        if slot < 0 or at < done or table[slot, 0] != hashed & _LOW_BITS or sources[at]:
            continue
        place = int(table[slot, 1]) - 1
        before, start = _align(pair, at, place, -1, done - 1, nowhere)
        if before == 0:
            continue
        after, end = _align(pair, at + 1, place + 1, 1, stop, nowhere)
        if before + after >= PASSAGE_BITS:
            _align(pair, at, place, -1, start, sources)
            _align(pair, at + 1, place + 1, 1, end, sources)
            done = end
