"""Which sentences are kept out of training."""

from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, spread
from explorer.base.errors import LexiscopeError
from explorer.sources.settings import BY_TIME, EVENTS, LAST_ITEM
from explorer.text.corpus import Part
from explorer.text.reading import TokenizedText
from explorer.text.repeats import FEW_REPEATS, Matcher

_STRETCH = 20  # sentences held out together, so that a recurrent model has context to carry
_FEWEST_SHARED = 3  # tokens. A passage may run into the next sentence by a word or two, by chance
# A held-out sentence is a repeat if it shares this part of its tokens, or this many. A later rule applies where an
# earlier one would leave nothing to hold out, as in a text with the same boilerplate inside every line.
_REPEAT_RULES = (0.25, 20), (0.5, np.inf), (0.95, np.inf)


def automatic_share(lengths: Array) -> float:
    tokens = int(lengths.sum())
    return 0.0 if tokens < 5_000 or len(lengths) < 100 else float(f"{min(0.1, 100_000 / tokens):.2g}")


def held_out_parts(text: TokenizedText, share: float, split: str, matcher: Matcher | None) -> Array:
    """Return a Part for each sentence. With a `matcher`, a repeated passage lies in one part only."""
    lengths = np.diff(text.sentence_offsets)
    if split != LAST_ITEM:
        return _without_leaks(matcher, share, split) if matcher and share else _stretches(lengths, share, split)
    if text.guesses.get("layout") != EVENTS:
        raise LexiscopeError("Only an event log has users, whose last items could be held out. Hold out another way.")
    # The reader gave each user's last item a line of its own. Validation takes whole visits, as a model's curves need.
    is_last = np.zeros(len(lengths), bool)
    is_last[text.document_offsets[1:][np.diff(text.document_offsets) > 1] - 1] = True
    parts = np.full(len(lengths), Part.TEST, np.uint8)
    parts[~is_last] = np.minimum(hold_out(lengths[~is_last], share / 2), Part.VALIDATION)
    return parts


def _stretches(lengths: Array, share: float, split: str) -> Array:
    return _latest(len(lengths), share) if split == BY_TIME else hold_out(lengths, share)


def _latest(sentences: int, share: float) -> Array:
    held = min(round(share * sentences), sentences - 1)
    sizes = sentences - held, held // 2, held - held // 2
    return np.repeat(np.array([Part.TRAINING, Part.VALIDATION, Part.TEST], np.uint8), sizes)


def hold_out(lengths: Array, share: float) -> Array:
    """Hold out evenly spaced stretches, which resemble the rest of the text."""
    parts = np.full(len(lengths), Part.TRAINING, np.uint8)
    wanted = min(round(share * len(lengths)), len(lengths) - 1)
    if wanted <= 0:
        return parts
    stretches = 2 * max(min(wanted // 2, 10), wanted // (2 * _STRETCH), 1)
    stretch = np.arange(wanted) * stretches // wanted  # of each held-out sentence
    training_before = ((stretch + 0.5) * (len(lengths) - wanted) / stretches).astype(np.int64)
    parts[np.arange(wanted) + training_before] = np.where(stretch % 2, Part.TEST, Part.VALIDATION)
    return parts


class _Links(NamedTuple):
    """Pairs of sentences that share a passage, of which one is held out."""

    held: Array
    other: Array
    shared: Array  # for each sentence of the text that is held out, how many of its tokens are in such passages


def _without_leaks(matcher: Matcher, share: float, split: str) -> Array:
    """Hold out stretches of the sentences that are no copies, and then keep their copies out of the other parts."""
    lengths = matcher.text.lengths
    is_copy = 2 * matcher.repeated_tokens > lengths
    if matcher.repeated_share <= FEW_REPEATS:  # the stretches lie where they would in a text without repeats
        parts = _stretches(lengths, share, split)
        parts[is_copy] = Part.TRAINING
    else:
        originals = lengths[~is_copy]
        parts = np.full(len(lengths), Part.TRAINING, np.uint8)
        parts[~is_copy] = _stretches(originals, max(share, 2 / max(len(originals), 2)), split)
    if not parts.any():
        return parts
    links = _links(matcher, np.flatnonzero(parts))
    for least_share, least_tokens in _REPEAT_RULES:
        is_repeat = links.shared >= np.minimum(least_share * lengths, least_tokens)
        settled = _settled(parts, links, is_repeat, is_copy, matcher.hashes[0])
        if np.isin(parts, settled).all():
            break
    return settled


def _links(matcher: Matcher, held: Array) -> _Links:
    text = matcher.text
    places = spread(text.starts[held], text.lengths[held])
    held_text = text.select(held).packed()
    is_held = np.zeros(len(text), bool)
    is_held[held] = True

    # The places of the tokens that match: in held-out text and the rest, and within held-out text, both ways round.
    sources = matcher.sources(text, held_text.ids, skipped=held)
    outside = np.flatnonzero(sources)
    within = matcher.sources(held_text, held_text.ids)
    later = places[within > 0]
    earlier = places[within[within > 0] - 1]
    held_places = np.concatenate([places[sources[outside] - 1], earlier, later])
    held_side = matcher.sentences_at(held_places)
    other = matcher.sentences_at(np.concatenate([outside, later, earlier]))
    shared = np.bincount(matcher.sentences_at(np.unique(held_places[held_side != other])), minlength=len(text))

    pairs, tokens = np.unique(held_side * len(text) + other, return_counts=True)
    held_side, other = np.divmod(pairs, len(text))
    fewest = np.minimum(_FEWEST_SHARED, np.minimum(text.lengths[held_side], text.lengths[other]))
    is_link = (held_side != other) & (tokens >= fewest)

    equal = np.flatnonzero(is_held[matcher.first_equal] & ~is_held)
    firsts = matcher.first_equal[equal]
    shared[firsts] = text.lengths[firsts]
    pairs = np.union1d(pairs[is_link], firsts * len(text) + equal)
    return _Links(pairs // len(text), pairs % len(text), shared)


def _settled(parts: Array, links: _Links, is_repeat: Array, is_copy: Array, hashes: Array) -> Array:
    """Move sentences until no link joins two parts.

    A held-out sentence goes back to training if a sentence with text of its own shares its passage, or if it is
    boilerplate, with far more copies than the others have. Otherwise its exact copies join it, and the inexact ones,
    which may hold training text as well, are left unused.
    """
    held = links.held[is_repeat[links.held]]
    other = links.other[is_repeat[links.held]]
    copies = np.bincount(held, minlength=len(parts))
    is_boilerplate = copies > 2 + 2 * np.median(copies[parts != Part.TRAINING])
    settled = parts.copy()
    settled[is_boilerplate] = Part.TRAINING
    settled[held[~is_copy[other]]] = Part.TRAINING

    stays = settled[held] != Part.TRAINING
    settled[other[stays]] = Part.UNUSED
    is_exact = stays & (hashes[held] == hashes[other])
    settled[other[is_exact]] = settled[held[is_exact]]
    return settled
