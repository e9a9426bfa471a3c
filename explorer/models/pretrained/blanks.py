"""Fills a blank with a model like GPT-2, which reads only from the left.

A word's rank comes from P(word | left) P(right | left, word). One reading gives the first factor for every word. The
second takes a reading for each word, so there is time for only about a hundred. They are chosen in two ways:

- The model reads the sentence with a gap in it, and then the left side again, so that its next word suits both sides.
- Words with similar embeddings suit the right side about equally. So a regression on the words that have been tried
  estimates the second factor for all the others, and the most promising are tried next (Bayesian optimisation).
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.reporter import Reporter
from explorer.spaces.space import unit_rows

if TYPE_CHECKING:
    from explorer.models.pretrained.causal import CausalScorer

_POOL = 12_000  # words among which the regression looks
_NEAR = 2  # pieces of the right side by which the search goes
_FIRST_TRIED = 100  # words that are chosen by the two readings alone
_ROUNDS = 2  # in which the regression chooses
_EACH_ROUND = 14  # words
_FINAL_PIECES = 150  # that are read to score the best words on the whole right side
_LEAST_FINALISTS = 12
_AT_LINE_END = 40  # words that are tried where nothing follows the blank
_NOISE = 0.3  # the regression's ridge
_GPT2_WEIGHTS = 124_000_000  # the numbers above are for a model of this size, or larger
_MOST_EFFORT = 10  # a smaller model tries up to so many times more words


def fill_blank(scorer: "CausalScorer", left: Array, right: Array, words: Array, wanted: int) -> tuple[Array, Array]:
    """Return the best of the pieces `words`, and for each the sentence's log probability, give or take a constant."""
    read = scorer.reader_after(left)
    prior = _log(scorer.next_word(left)[words])  # log P(word | left)
    if len(right):
        cued = _log(scorer.next_word(_cue(scorer, left, right))[words])
        tried, fits = _search(scorer, words, prior, cued, lambda some: read(some, right[:_NEAR]), wanted)
    else:
        cued = prior
        tried = largest(prior, max(_AT_LINE_END, 2 * wanted))
        fits = read(words[tried], right)
    if len(left) and len(right) <= _NEAR:
        return words[tried], prior[tried] + fits
    # A clue further to the right shows only in `cued`.
    merits = [prior[tried] + fits, cued[tried] + fits, cued[tried] - prior[tried]]
    count = max(int(_effort(scorer) * _FINAL_PIECES / (len(right) + 1)), _LEAST_FINALISTS, wanted)
    finalists = tried[_best_of_each(merits, count)]
    if len(left):
        return words[finalists], prior[finalists] + read(words[finalists], right)
    return words[finalists], _as_first_words(scorer, words[finalists], right)


def _effort(scorer: "CausalScorer") -> float:
    return min(max(_GPT2_WEIGHTS / scorer.weights, 1), _MOST_EFFORT)


def _search(
    scorer: "CausalScorer", words: Array, prior: Array, cued: Array, read: Callable[[Array], Array], wanted: int
) -> tuple[Array, Array]:
    """Return the places among `words` of those that were tried, and the fit that `read` gave each."""
    effort = _effort(scorer)
    pool = largest(np.logaddexp(prior, cued), max(_POOL, wanted))
    words = words[pool]
    prior = prior[pool]
    cued = cued[pool]
    embeddings = scorer.embeddings(words)
    embeddings = unit_rows(embeddings - embeddings.mean(0))
    lifted = cued + (cued - prior)  # counts twice what the right side adds
    tried = _best_of_each([cued, lifted], max(int(effort * _FIRST_TRIED), wanted))
    fits = read(words[tried])
    for _ in range(_ROUNDS):
        promise = cued + _estimated_fits(embeddings, tried, fits)
        promise[tried] = -np.inf
        chosen = largest(promise, min(int(effort * _EACH_ROUND), len(words) - len(tried)))
        tried = np.append(tried, chosen)
        fits = np.append(fits, read(words[chosen]))
    return pool[tried], fits


def _as_first_words(scorer: "CausalScorer", words: Array, right: Array) -> Array:
    """Return the log probability of the line that each word begins.

    Far more words are one piece with a space than without.
    """
    lines = [np.append(scorer.tokenization.at_line_start(word), right) for word in words.tolist()]
    return np.array([_log(each[:-1]).sum() for each in scorer.probabilities(lines, Reporter())])  # less its end


def _log(probabilities: Array) -> Array:
    return np.log(np.maximum(probabilities, 1e-30))


def _cue(scorer: "CausalScorer", left: Array, right: Array) -> Array:
    """Turn "The ___ barked." into the pieces of "The ... barked. The"."""
    tokenization = scorer.tokenization
    before = tokenization.written([tokenization.pieces[piece] for piece in left.tolist()])
    after = tokenization.written([tokenization.pieces[piece] for piece in right.tolist()])
    (pieces,) = tokenization.split(f"{before} ... {after.strip()} {before}")
    return tokenization.encode([piece.text for piece in pieces])[-scorer.most_pieces :]


def _best_of_each(merits: list[Array], count: int) -> Array:
    """Return the places of the `count` words that rank highest by any of the merits."""
    ranks = np.argsort(np.argsort(-np.array(merits), kind="stable"))
    return largest(-ranks.min(0), count)


def _estimated_fits(embeddings: Array, tried: Array, fits: Array) -> Array:
    """Regress the fits on the embeddings, by kernel ridge regression with the cosine as the kernel."""
    cosines = embeddings @ embeddings[tried].T  # (words, tried)
    weights = np.linalg.solve(cosines[tried] + _NOISE * np.eye(len(tried)), fits - fits.mean())
    return np.asarray(cosines @ weights)
