"""The inner loop of answering analogies. It is apart, so that numba loads only when it is needed."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import kernel

_STRETCH = 128  # words


@kernel
def best_sums(cosines: Array, places: Array, barred: Array, first_spelling: Array, answers: Array) -> None:
    """Answer each question with the word that has the largest b - a + c among its three rows of `cosines`."""
    for question in range(len(places)):
        a, b, c = cosines[places[question, 0]], cosines[places[question, 1]], cosines[places[question, 2]]
        best = np.float32(-9)
        answers[question] = barred[question, 0]
        for start in range(0, len(a), _STRETCH):
            x, y, z = a[start : start + _STRETCH], b[start : start + _STRETCH], c[start : start + _STRETCH]
            better = 0  # counting has no branches, and most stretches have none
            for word in range(len(x)):
                better += y[word] - x[word] + z[word] > best
            for word in range(len(x) if better else 0):
                total = y[word] - x[word] + z[word]
                spelling = first_spelling[start + word]
                if total > best and spelling not in (barred[question, 0], barred[question, 1], barred[question, 2]):
                    best, answers[question] = total, spelling
