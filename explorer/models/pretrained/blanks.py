"""Fills a blank with a model like GPT-2, which reads only from the left.

A word's rank comes from P(word | left) P(right | left, word). One reading gives the first factor for every word. The
second takes a reading for each word, so there is time for only about a hundred. They are chosen in two ways:

- The model reads the sentence with a gap in it, and then the left side again, so that its next word suits both sides.
- Words with similar embeddings suit the right side about equally. So a regression on the words that have been tried
  estimates the second factor for all the others, and the most promising are tried next (Bayesian optimisation).
"""

from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.vectors.word_vectors import unit_rows

if TYPE_CHECKING:
    from explorer.models.pretrained.causal import CausalScorer

_POOL = 12_000  # words among which the regression looks
_NEAR = 3  # pieces of the right side by which the search goes
_SEARCH_PIECES = 240  # that are read in the search
_FINAL_PIECES = 120  # that are read to score the best words on the whole right side
_LEAST_FINALISTS = 12
_AT_LINE_END = 40  # words that are tried where nothing follows the blank
_ROUNDS = 4  # the first two go by the readings alone
_NOISE = 0.3  # the regression's ridge


def fill_blank(scorer: "CausalScorer", left: Array, right: Array, words: Array, wanted: int) -> tuple[Array, Array]:
    """The best of the pieces `words`, and for each the sentence's log probability, give or take a constant."""
    prior = _log(scorer.next_word(left)[words])
    read = scorer.reader_after(left)
    if not len(right):
        tried = largest(prior, max(_AT_LINE_END, 2 * wanted))
        return words[tried], prior[tried] + read(words[tried], right)
    cued = _log(scorer.next_word(_cue(scorer, left, right))[words])
    pool = largest(np.logaddexp(prior, cued), _POOL)
    words, prior, cued = words[pool], prior[pool], cued[pool]
    near = right[:_NEAR]
    each_round = max(_SEARCH_PIECES // max(2, len(near)), wanted) // _ROUNDS + 1
    embeddings = scorer.embeddings(words)
    embeddings = unit_rows(embeddings - embeddings.mean(0))
    lifted = cued + (cued - prior)  # counts twice what the right side adds
    tried = _best_of_each([prior, cued, lifted], 2 * each_round)
    fits = read(words[tried], near)  # log P(near | left, word)
    for _ in range(_ROUNDS - 2):
        promise = (prior + cued) / 2 + _estimated_fits(embeddings, tried, fits)
        promise[tried] = -np.inf
        chosen = largest(promise, min(each_round, len(words) - len(tried)))
        tried = np.append(tried, chosen)
        fits = np.append(fits, read(words[chosen], near))
    if len(right) > len(near):  # a clue further to the right shows only in `cued`
        count = max(_FINAL_PIECES // len(right), _LEAST_FINALISTS, wanted)
        tried = tried[_best_of_each([prior[tried] + fits, cued[tried] + fits, cued[tried] - prior[tried]], count)]
        fits = read(words[tried], right)
    return words[tried], prior[tried] + fits


def _log(probabilities: Array) -> Array:
    return np.log(np.maximum(probabilities, 1e-30))


def _cue(scorer: "CausalScorer", left: Array, right: Array) -> Array:
    """For "The ___ barked", the pieces of "The ... barked", a line break and "The"."""
    tokenization = scorer.tokenization
    gap = tokenization.around_blank("", " ...")[1] if len(left) else tokenization.split("...")[0]
    line_break = tokenization.around_blank("", "\nb")[1][:-1]
    gap_ids = tokenization.encode([piece.text for piece in gap])
    line_break_ids = tokenization.encode([piece.text for piece in line_break])
    return np.concatenate([left, gap_ids, right, line_break_ids, left])[-scorer.most_pieces :]


def _best_of_each(merits: list[Array], count: int) -> Array:
    """The places of the `count` words that rank highest by any of the merits."""
    ranks = np.argsort(np.argsort(-np.array(merits), kind="stable"))
    return largest(-ranks.min(0), count)


def _estimated_fits(embeddings: Array, tried: Array, fits: Array) -> Array:
    """Kernel ridge regression of the fits on the embeddings, with the cosine as the kernel."""
    cosines = embeddings @ embeddings[tried].T  # (words, tried)
    weights = np.linalg.solve(cosines[tried] + _NOISE * np.eye(len(tried)), fits - fits.mean())
    return np.asarray(cosines @ weights)
