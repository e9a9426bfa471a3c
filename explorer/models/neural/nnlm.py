"""The feed-forward language model of Bengio et al. (2003).

    x = the embeddings C(w) of the previous n - 1 words, joined
    y = b + W x + U tanh(d + H x)
    P(next word) = softmax(y)

The direct connections W are optional. With tied embeddings, U is C and there is no W.
"""

import torch
from torch import Tensor, nn

from explorer.models.neural.network import Network, Sizes, State, rows_of
from explorer.models.neural.settings import NnlmSettings


class Nnlm(Network):
    def __init__(self, settings: NnlmSettings, sizes: Sizes) -> None:
        context = settings.order - 1
        direct = settings.direct and not settings.tied
        joined = context * settings.dimensions
        features = settings.hidden + (joined if direct else 0)
        super().__init__(settings, sizes, settings.dimensions, features, bias=True)  # C, [U W], b
        self.context = context
        self.direct = direct
        self.hidden = nn.Linear(joined, settings.hidden)  # H, d

    def start(self, batch_size: int) -> State:
        return (torch.full((self.context - 1, batch_size), self.end_id, device=self.embedding.device),)

    def forward(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        words = torch.cat([state[0], inputs])  # (n - 2 + L, B)
        embedded = self.dropped(rows_of(self.embedding, words))  # (n - 2 + L, B, D)
        x = torch.cat([embedded[i : i + len(inputs)] for i in range(self.context)], -1)  # (L, B, (n - 1) D)
        features = self.projection(self.dropped(torch.tanh(self.hidden(x))))  # (L, B, F)
        if self.direct:
            features = torch.cat([features, x], -1)  # so that [U W] [h; x] = U h + W x
        return features, (words[len(inputs) :],)
