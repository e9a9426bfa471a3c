"""What the networks have in common: word vectors in, features out, and an output layer's weights.

Shapes: L steps, B batch size, D dimensions, F features, V outputs. A sentence's first input is </s>,
which stands in for <s>.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from explorer.models.neural.settings import NeuralSettings

State = tuple[Tensor, ...]


class Sizes(NamedTuple):
    inputs: int  # the words, <unk> and </s>
    outputs: int  # fewer, if rare words share one


def rows_of(matrix: Tensor, ids: Tensor) -> Tensor:
    """Return `matrix[ids]`, with a gradient that touches only those rows where the device allows it."""
    return functional.embedding(ids, matrix, sparse=matrix.device.type == "cpu")


class Network(nn.Module, ABC):
    def __init__(self, settings: NeuralSettings, sizes: Sizes, dimensions: int, features: int, bias: bool) -> None:
        super().__init__()
        self.end_id = sizes.inputs - 1
        self.dropout = settings.dropout
        self.generator = torch.Generator().manual_seed(settings.seed)  # torch's own is shared by all runs
        self.embedding = nn.Parameter(torch.empty(sizes.inputs, dimensions))
        self.output = None if settings.tied else nn.Parameter(torch.empty(sizes.outputs, features))
        self.bias = nn.Parameter(torch.zeros(sizes.outputs), requires_grad=bias)
        needs_projection = settings.tied and features != dimensions
        self.projection = nn.Linear(features, dimensions, bias=False) if needs_projection else nn.Identity()

    @abstractmethod
    def start(self, batch_size: int) -> State:
        """Return the state before the first word of a text."""

    @abstractmethod
    def forward(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        """Turn (L, B) ids into (L, B, F) features, and return those with the state after the last step."""

    def output_weights(self) -> Tensor:
        """Return the (V, F) output weights. An output's score is its row times the features, plus its bias."""
        return self.embedding if self.output is None else self.output

    def hidden_parameters(self) -> list[nn.Parameter]:
        """List the weights, except those with a row for each word."""
        return [p for name, p in self.named_parameters() if name not in ("embedding", "output", "bias")]

    def dropped(self, values: Tensor) -> Tensor:
        """Apply dropout, with one mask for all the steps of a sequence."""
        if not self.training or not self.dropout:
            return values
        kept = torch.rand(1, *values.shape[1:], generator=self.generator) >= self.dropout
        mask = kept.float() / (1 - self.dropout)  # scaled, so that the expected value stays the same
        return values * mask.to(values.device)

    @torch.no_grad()
    def initialise(self, counts: Tensor) -> None:
        """Draw small Gaussian weights, and set a bias that already knows how frequent each output is."""
        for weights in self.parameters():
            if weights.ndim == 1:
                weights.zero_()
            elif weights is self.embedding or weights is self.output:
                weights.normal_(0, 0.05, generator=self.generator)
            else:
                fan_in = weights.shape[1]
                weights.normal_(0, (3 * fan_in) ** -0.5, generator=self.generator)
        if self.bias.requires_grad:
            logs = (counts + 1).log()
            self.bias.copy_(logs - logs.mean())
