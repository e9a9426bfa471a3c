"""Which sentences are kept out of training."""

import numpy as np

from explorer.base.arrays import Array
from explorer.text.corpus import Part

_STRETCH = 20  # sentences held out together, so that a recurrent model has context to carry


def automatic_share(lengths: Array) -> float:
    tokens = int(lengths.sum())
    return 0.0 if tokens < 5_000 or len(lengths) < 100 else float(f"{min(0.1, 100_000 / tokens):.2g}")


def hold_out(lengths: Array, share: float) -> Array:
    """A Part for each sentence. Held-out stretches are evenly spaced, so they resemble the rest."""
    parts = np.full(len(lengths), Part.TRAINING, np.uint8)
    wanted = min(round(share * len(lengths)), len(lengths) - 1)
    if wanted <= 0:
        return parts
    stretches = 2 * max(min(wanted // 2, 10), wanted // (2 * _STRETCH), 1)
    stretch = np.arange(wanted) * stretches // wanted  # of each held-out sentence
    training_before = ((stretch + 0.5) * (len(lengths) - wanted) / stretches).astype(np.int64)
    parts[np.arange(wanted) + training_before] = np.where(stretch % 2, Part.TEST, Part.VALIDATION)
    return parts
