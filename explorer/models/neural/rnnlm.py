"""The recurrent language model of Mikolov et al. (2010), and later cells in the same frame.

    s(t) = sigmoid(U [w(t); s(t - 1)]),  s(0) = 0.1
    y(t) = softmax(V s(t))

w(t) is one-hot, so the part of U that meets it is a table with a row for each word: the word vectors.
"""

import torch
from torch import Tensor, nn

from explorer.models.neural.network import Network, Sizes, State, rows_of
from explorer.models.neural.settings import RnnlmSettings


class SigmoidRnnlm(Network):
    """The paper's network. It has no biases."""

    def __init__(self, settings: RnnlmSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes, settings.hidden, settings.hidden, bias=False)
        self.recurrent = nn.Parameter(torch.empty(settings.hidden, settings.hidden))

    def start(self, batch_size: int) -> State:
        return (self.recurrent.new_full((batch_size, len(self.recurrent)), 0.1),)

    def forward(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        states = [state[0]]
        for word in self.dropped(rows_of(self.embedding, inputs)):  # (B, D) at each step
            states.append(torch.sigmoid(word + states[-1] @ self.recurrent.T))
        return self.dropped(torch.stack(states[1:])), (states[-1],)


class Rnnlm(Network):
    """An embedding, then one of torch's cells: Elman with tanh, GRU or LSTM."""

    def __init__(self, settings: RnnlmSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes, settings.dimensions, settings.hidden, bias=True)
        cell = {"elman": nn.RNN, "gru": nn.GRU, "lstm": nn.LSTM}[settings.cell]
        self.cell = cell(settings.dimensions, settings.hidden)
        self.state_parts = 2 if settings.cell == "lstm" else 1  # an LSTM also has a memory

    def start(self, batch_size: int) -> State:
        return (self.embedding.new_zeros(1, batch_size, self.cell.hidden_size),) * self.state_parts

    def forward(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        embedded = self.dropped(rows_of(self.embedding, inputs))  # (L, B, D)
        if self.state_parts == 2:
            hidden, state = self.cell(embedded, state)  # (L, B, H)
        else:  # these cells take and give one tensor, not a tuple
            hidden, last = self.cell(embedded, state[0])
            state = (last,)
        return self.projection(self.dropped(hidden)), state
