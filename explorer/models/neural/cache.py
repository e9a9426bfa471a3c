"""The neural cache of Grave et al. (2017): a word is likelier if it recently followed a state like the present one.

    P_cache(w) = the sum of softmax(sharpness cos(h, h_i)) over the recent steps i that w followed
    P(w)       = (1 - weight) P_network(w) + weight P_cache(w)

Nothing is trained. The two numbers are chosen on validation text.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from explorer.base.arrays import Array
from explorer.models.capabilities import perplexity
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.network import State
from explorer.models.neural.scorer import Scorer

_SHARPNESSES = 3, 5, 7, 10, 14, 20, 28
_WEIGHTS = np.arange(0, 0.5, 0.01)
_AT_ONCE = 1024  # tokens


class Cache(NamedTuple):
    size: int  # the steps that it remembers
    sharpness: float
    weight: float

    def mixed(self, network: Array, cached: Array) -> Array:
        """`cached` is NaN at the start of a text, where the cache is empty."""
        return np.where(np.isnan(cached), network, (1 - self.weight) * network + self.weight * cached)

    @torch.no_grad()
    def next_word(self, scorer: Scorer, prefix: Array) -> Array:
        """P_cache of every word, after the start of a sentence."""
        if not len(prefix):
            return np.full(len(scorer.counts), np.nan)
        states = functional.normalize(scorer.features(prefix), dim=1)
        shares = (self.sharpness * states[:-1][-self.size :] @ states[-1]).double().softmax(0)
        return np.bincount(prefix[-self.size :], shares.numpy(), len(scorer.counts))


@torch.no_grad()
def cache_probabilities(
    scorer: Scorer, stream: TokenStream, size: int, sharpnesses: Sequence[float], between: Callable[[float], None]
) -> Array:
    """(sharpnesses, tokens): P_cache of each token of the text."""
    found = np.empty((len(sharpnesses), len(stream)))
    done = 0
    state: State = ()
    keys = torch.empty(0)
    words = torch.empty(0)  # the recent states (M, B, F), and what followed each (M, B)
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


def fit_cache(
    scorer: Scorer, stream: TokenStream, size: int, between: Callable[[float], None]
) -> tuple[Cache, float, float]:
    """The best cache for this text, with the text's perplexity without it and with it."""
    network = scorer.text_probabilities(stream, lambda done: between(done / 2))
    cached = cache_probabilities(scorer, stream, size, _SHARPNESSES, lambda done: between(0.5 + done / 2))
    tried = {
        (cache := Cache(size, sharpness, weight)): perplexity(cache.mixed(network, own))
        for sharpness, own in zip(_SHARPNESSES, cached, strict=True)
        for weight in _WEIGHTS.tolist()
    }
    best = min(tried, key=tried.__getitem__)
    return best, perplexity(network), tried[best]
