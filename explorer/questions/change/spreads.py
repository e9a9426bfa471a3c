"""The kernel of the permutation test."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import kernel


@kernel
def between_groups(
    sums: Array, counts: Array, documents: Array, deals: Array, totals: Array, sizes: Array, spreads: Array
) -> None:
    """For each deal, the sum over the groups of n |mean|^2, where n counts a word's occurrences in the group.

    The word's centred occurrences add up to `sums` (documents, dimensions) in the `documents` that have it, `counts`
    times. `deals` is (deals, all documents). `totals` (groups, dimensions) and `sizes` (groups) are room to work in.
    """
    for deal in range(len(deals)):
        for row in range(len(documents)):
            group = deals[deal, documents[row]]
            sizes[group] += counts[row]
            for dimension in range(sums.shape[1]):
                totals[group, dimension] += sums[row, dimension]
        spreads[deal] = 0
        for group in range(len(sizes)):
            if sizes[group]:
                square = np.float32(0)
                for dimension in range(sums.shape[1]):
                    square += totals[group, dimension] * totals[group, dimension]
                    totals[group, dimension] = 0
                spreads[deal] += square / sizes[group]
                sizes[group] = 0
