"""The neural cache of Grave et al. (2017): a word is likelier if it recently followed a state like the present one.

    P_cache(w) = the sum of softmax(sharpness cos(h, h_i)) over the recent steps i that w followed
    P(w)       = (1 - weight) P_network(w) + weight P_cache(w)

Nothing is trained. The two numbers are chosen on validation text.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.models.capabilities import perplexity
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.network import State
from explorer.models.neural.scorer import Scorer
from explorer.text.corpus import Corpus

_SHARPNESSES = 3, 5, 7, 10, 14, 20, 28
_WEIGHTS = np.arange(0, 0.5, 0.01)
_AT_ONCE = 1024  # tokens
_FIT_TOKENS = 40_000


class Cache(NamedTuple):
    size: int  # the steps that it remembers
    sharpness: float
    weight: float

    def mixed(self, network: Array, cached: Array) -> Array:
        """Interpolate the network and the cache. `cached` is NaN at the start of a text, where the cache is empty."""
        return np.where(np.isnan(cached), network, (1 - self.weight) * network + self.weight * cached)

    @torch.no_grad()
    def next_word(self, scorer: Scorer, prefix: Array) -> Array:
        """Return P_cache of every word, after the start of a sentence."""
        if not len(prefix):
            return np.full(len(scorer.counts), np.nan)
        states = functional.normalize(scorer.features(prefix), dim=1)
        shares = (self.sharpness * states[:-1][-self.size :] @ states[-1]).double().softmax(0)
        return np.bincount(prefix[-self.size :], shares.numpy(), len(scorer.counts))


@torch.no_grad()
def cache_probabilities(
    scorer: Scorer, stream: TokenStream, size: int, sharpnesses: Sequence[float], between: Callable[[float], None]
) -> Array:
    """Return P_cache of each token of the text, as (sharpnesses, tokens)."""
    found = np.empty((len(sharpnesses), len(stream)))
    done = 0
    state: State = ()
    keys = torch.empty(0)  # (M, B, F): the recent states
    words = torch.empty(0)  # (M, B): what followed each
    for batch in stream.for_scoring(scorer.carry, _AT_ONCE):
        between(done / len(stream))
        inputs = torch.from_numpy(batch.inputs)
        features, state = scorer.network(inputs, scorer.network.start(inputs.shape[1]) if batch.reset_state else state)
        states = functional.normalize(features, dim=2)
        targets = torch.full_like(inputs, -1)
        targets.view(-1)[batch.real] = torch.from_numpy(batch.targets)
        keys = states if batch.reset_state else torch.cat([keys[-size:], states])
        words = targets if batch.reset_state else torch.cat([words[-size:], targets])
        distance = torch.arange(len(keys))[-len(inputs) :, None] - torch.arange(len(keys))  # (L, M)
        cosines = torch.einsum("lbf,mbf->blm", states, keys).masked_fill((distance < 1) | (distance > size), -torch.inf)
        same_word = targets.T[:, :, None] == words.T[:, None, :]  # (B, L, M)
        for row, sharpness in zip(found, sharpnesses, strict=True):
            shares = ((sharpness * cosines).softmax(2) * same_word).sum(2)  # (B, L)
            row[batch.places] = shares.T.flatten()[batch.real].numpy()
        done += len(batch.places)
    return found


def fit_cache(scorer: Scorer, corpus: Corpus, size: int, reporter: Reporter) -> Cache:
    """Choose the sharpness and the weight that do best on validation text. With no such text, take typical ones."""
    held_out = corpus.validation
    if not len(held_out):
        return Cache(size, 10, 0.1)
    unbroken = held_out.select(np.cumsum(held_out.lengths) - held_out.lengths < _FIT_TOKENS)
    stream = TokenStream(unbroken, corpus.vocabulary)
    progress = partial(reporter.progress, Message("Setting up the cache"))
    network = scorer.text_probabilities(stream, lambda done: progress(done / 2))
    cached = cache_probabilities(scorer, stream, size, _SHARPNESSES, lambda done: progress(0.5 + done / 2))
    perplexities = {
        Cache(size, sharpness, weight): perplexity(Cache(size, sharpness, weight).mixed(network, row))
        for sharpness, row in zip(_SHARPNESSES, cached, strict=True)
        for weight in _WEIGHTS.tolist()
    }
    best = min(perplexities, key=perplexities.__getitem__)
    template = "The cache takes the perplexity of validation text from {before} to {after}. The curves are without it."
    reporter.post(Message(template, before=round(perplexity(network), 1), after=round(perplexities[best], 1)))
    return best
