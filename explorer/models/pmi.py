"""Word vectors from counts alone: positive pointwise mutual information, reduced by truncated SVD."""

from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.cores import in_parallel, one_blas_thread
from explorer.base.reporter import Progress, Reporter
from explorer.base.subspaces import orthonormal
from explorer.spaces.lsa import leading_axes
from explorer.spaces.space import unit_rows
from explorer.text.cooccurrences import COUNTING, content_cooccurrences, cooccurrences, positive_pmi
from explorer.text.corpus import Corpus

DIMENSIONS = 100
_SPARE = 20  # further dimensions that help the leading ones converge
_ROUNDS = 6
_BANDS = 16

_CONTENT_WINDOW = 10  # words, without the function words
# PMI overrates rare contexts and chance meetings. These two remedies are from Levy, Goldberg and Dagan (2015).
_SMOOTHING = 0.75  # the power of the contexts' counts
_SHIFT = 0.7  # about log 2, so a pair must meet twice as often as by chance


def content_vectors(corpus: Corpus, reporter: Reporter) -> Array:
    """Return unit vectors that tell which subjects a word comes up in. A function word's vector is zero.

    They are U sqrt(S - s), where U S V' is the positive PMI of the content words in a wide window, and s is the last
    singular value that is kept. So the axes fade out, and little hangs on how many are kept.
    """
    pairs = content_cooccurrences(corpus, _CONTENT_WINDOW, reporter)
    pmi = positive_pmi(pairs, pairs.sum(axis=1) ** _SMOOTHING, _SHIFT)

    def report(event: object) -> None:
        if isinstance(event, Progress):
            reporter.progress(COUNTING, event.fraction)

    image = pmi @ leading_axes(pmi, DIMENSIONS, np.random.default_rng(0), reporter.relaying(report))  # U S
    singular_values = np.linalg.norm(image, axis=0)
    weights = np.sqrt(singular_values - singular_values.min()) / np.maximum(singular_values, 1e-6)
    return unit_rows(image * weights)


def pmi_vectors(corpus: Corpus, window: int, reporter: Reporter) -> Array:
    """Return U sqrt(S), where U S V' is the matrix of max(0, log P(a, b) / (P(a) P(b)))."""
    pairs = cooccurrences(corpus, window, reporter)
    totals = pairs.sum(axis=1)
    pairs = positive_pmi(pairs, totals)

    # Subspace iteration rather than a library's solver, so that it reports and stops between rounds.
    size = min(len(totals), DIMENSIONS + _SPARE)
    basis = np.random.default_rng(0).standard_normal((len(totals), size), np.float32)
    bands = [pairs[first::_BANDS] for first in range(min(_BANDS, len(totals)))]  # each has frequent and rare words
    del pairs
    with one_blas_thread():
        for done in range(_ROUNDS):
            reporter.progress(COUNTING, 0.3 + 0.7 * done / _ROUNDS)
            basis = orthonormal(_product(bands, basis))
        image = _product(bands, basis).astype(np.float64)
        squares, directions = np.linalg.eigh(image.T @ image)  # the squared singular values, ascending
    leading = slice(None, -DIMENSIONS - 1, -1)
    vectors: Array = image @ (directions[:, leading] / np.maximum(squares[leading], 1e-12) ** 0.25)
    return vectors.astype(np.float32)


def _product(bands: list[Any], basis: Array) -> Array:
    """Multiply a sparse matrix, whose interleaved rows are the `bands`, by the basis."""
    product = np.empty_like(basis)
    for first, rows in enumerate(in_parallel(lambda band: band @ basis, bands)):
        product[first::_BANDS] = rows
    return product
