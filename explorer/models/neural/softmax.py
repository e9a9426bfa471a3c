"""The output layer: exact probabilities, and a cheaper estimate to train on.

Words below the rare count form one class with one output, and each gets an equal share of it.
"""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from explorer.base.arrays import Array
from explorer.models.neural.network import Network, rows_of


class Softmax:
    def __init__(self, counts: Array, rare_count: int, device: torch.device) -> None:
        """`counts` has an entry for each outcome: the words, most frequent first, then <unk> and </s>."""
        rare = np.flatnonzero(counts[:-2] < rare_count)
        owners = np.arange(len(counts))
        owners[rare] = rare[:1]
        column = np.unique(owners, return_inverse=True)[1]
        self.counts = torch.tensor(np.bincount(column, counts), dtype=torch.float32)  # of each output
        self._column = torch.tensor(column, device=device)  # for each outcome, its output
        self._log_share = torch.tensor(-np.log(np.bincount(column)[column]), dtype=torch.float32, device=device)
        self._inclusion: Tensor | None = None

    def sample_in_training(self, samples: int) -> None:
        """Give each output a chance of taking part in an update, in proportion to count^0.75 and at most 1."""
        if not 0 < samples < len(self.counts):
            return
        weights = (self.counts + 1) ** 0.75
        chances = weights * samples / weights.sum()
        for _ in range(20):  # what the frequent words lose to the cap goes to the others
            chances = (chances * samples / chances.sum()).clamp(max=1)
        self._inclusion = chances

    def output_vectors(self, network: Network, outcomes: list[int]) -> Tensor:
        return network.output_weights()[self._column[outcomes]]

    def _scores(self, network: Network, features: Tensor) -> Tensor:
        return functional.linear(features, network.output_weights(), network.bias)

    def distribution(self, network: Network, features: Tensor) -> Tensor:
        """(F,) -> (V,)"""
        logs = self._scores(network, features).double().log_softmax(-1)
        return (logs[self._column] + self._log_share).exp()

    def log_probabilities(self, network: Network, features: Tensor, targets: Tensor) -> Tensor:
        """(N, F), (N,) -> (N,), exactly."""
        logs = self._scores(network, features).log_softmax(1)
        return logs.gather(1, self._column[targets, None])[:, 0] + self._log_share[targets]

    def training_log_probabilities(self, network: Network, features: Tensor, targets: Tensor) -> Tensor:
        """The same, with the softmax's denominator estimated from a sample of the outputs.

        Each sampled output stands for 1 / (its chance) outputs, which makes the estimate unbiased.
        """
        if self._inclusion is None:
            return self.log_probabilities(network, features, targets)
        drawn = torch.rand(len(self._inclusion), generator=network.generator) < self._inclusion
        drawn[-1] = True  # </s>, so that the sample is never empty
        log_chances = self._inclusion[drawn].log().to(features.device)
        sampled = drawn.nonzero()[:, 0].to(features.device)  # (S,), ascending
        wanted = self._column[targets]
        rows = torch.cat([sampled, wanted])
        sizes = [len(sampled), len(wanted)]
        sampled_weights, wanted_weights = torch.split(rows_of(network.output_weights(), rows), sizes)
        sampled_bias, wanted_bias = torch.split(network.bias.index_select(0, rows), sizes)
        scores = functional.linear(features, sampled_weights, sampled_bias - log_chances)  # (N, S)
        place = torch.searchsorted(sampled, wanted)
        hits = (sampled[place] == wanted).nonzero()[:, 0]
        with torch.no_grad():  # a target is counted once, exactly, and not again in the sample
            scores[hits, place[hits]] = -1e4
        target_scores = (features * wanted_weights).sum(1) + wanted_bias  # (N,)
        both = torch.cat([target_scores[:, None].to(scores.dtype), scores], 1)
        return both.log_softmax(1)[:, 0] + self._log_share[targets]
