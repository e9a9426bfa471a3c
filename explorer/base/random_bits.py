"""Random numbers inside kernels. The state is one uint64 in an array that the caller owns."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import inlined


def random_state(*seeds: int) -> Array:
    return np.random.SeedSequence(seeds).generate_state(1, np.uint64)


@inlined
def random_bits(state: Array) -> int:
    """32 random bits: the upper half of a linear congruential generator with Knuth's MMIX constants."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(state[0] >> np.uint64(32))  # type: ignore[return-value]


@inlined
def random_below(state: Array, limit: int) -> int:
    return (random_bits(state) * limit) >> 32
