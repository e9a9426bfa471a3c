"""Which sentences are kept out of training."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.sources.settings import BY_TIME, EVENTS, LAST_ITEM
from explorer.text.corpus import Part
from explorer.text.reading import TokenizedText

_STRETCH = 20  # sentences held out together, so that a recurrent model has context to carry


def automatic_share(lengths: Array) -> float:
    tokens = int(lengths.sum())
    return 0.0 if tokens < 5_000 or len(lengths) < 100 else float(f"{min(0.1, 100_000 / tokens):.2g}")


def held_out_parts(text: TokenizedText, share: float, split: str) -> Array:
    """A Part for each sentence."""
    lengths = np.diff(text.sentence_offsets)
    if split == BY_TIME:
        return _latest(len(lengths), share)
    if split != LAST_ITEM:
        return hold_out(lengths, share)
    if text.guesses.get("layout") != EVENTS:
        raise LexiscopeError("Only an event log has users, whose last items could be held out. Hold out another way.")
    # The reader gave each user's last item a line of its own. Validation takes whole visits, as a model's curves need.
    is_last = np.zeros(len(lengths), bool)
    is_last[text.document_offsets[1:][np.diff(text.document_offsets) > 1] - 1] = True
    parts = np.full(len(lengths), Part.TEST, np.uint8)
    parts[~is_last] = np.minimum(hold_out(lengths[~is_last], share / 2), Part.VALIDATION)
    return parts


def _latest(sentences: int, share: float) -> Array:
    held = min(round(share * sentences), sentences - 1)
    sizes = sentences - held, held // 2, held - held // 2
    return np.repeat(np.array([Part.TRAINING, Part.VALIDATION, Part.TEST], np.uint8), sizes)


def hold_out(lengths: Array, share: float) -> Array:
    """Held-out stretches are evenly spaced, so they resemble the rest."""
    parts = np.full(len(lengths), Part.TRAINING, np.uint8)
    wanted = min(round(share * len(lengths)), len(lengths) - 1)
    if wanted <= 0:
        return parts
    stretches = 2 * max(min(wanted // 2, 10), wanted // (2 * _STRETCH), 1)
    stretch = np.arange(wanted) * stretches // wanted  # of each held-out sentence
    training_before = ((stretch + 0.5) * (len(lengths) - wanted) / stretches).astype(np.int64)
    parts[np.arange(wanted) + training_before] = np.where(stretch % 2, Part.TEST, Part.VALIDATION)
    return parts
