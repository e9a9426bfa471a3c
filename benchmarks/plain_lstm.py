"""The peer for the neural models: an LSTM trained by the recipe of PyTorch's word language model example.

Two layers of 200 units, tied embeddings, dropout 0.2, the full softmax, 20 rows of 35 steps,
gradients cut to length 0.25, and SGD at rate 20, divided by 4 after an epoch that doesn't improve.
"""

import math
import time
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from explorer.text.corpus import Corpus, Sentences

_UNITS, _STEPS = 200, 35


class _Network(nn.Module):
    def __init__(self, outcomes: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.empty(outcomes, _UNITS).uniform_(-0.1, 0.1))
        self.bias = nn.Parameter(torch.zeros(outcomes))
        self.layers = nn.LSTM(_UNITS, _UNITS, 2, dropout=0.2)
        self.dropout = nn.Dropout(0.2)

    def losses(self, text: Tensor) -> Iterator[tuple[Tensor, int]]:
        """The mean loss and the size of each stretch of a (length, rows) text."""
        state = None
        for inputs, targets in zip(text[:-1].split(_STEPS), text[1:].split(_STEPS), strict=True):
            hidden, last = self.layers(self.dropout(nn.functional.embedding(inputs, self.table)), state)
            state = (last[0].detach(), last[1].detach())
            scores = nn.functional.linear(self.dropout(hidden), self.table, self.bias)
            yield nn.functional.cross_entropy(scores.flatten(0, 1), targets.flatten()), targets.numel()

    @torch.no_grad()
    def perplexity(self, text: Tensor) -> float:
        self.eval()
        return math.exp(sum(float(loss) * size for loss, size in self.losses(text)) / text[1:].numel())


def epochs(corpus: Corpus, threads: int) -> Iterator[tuple[float, float]]:
    """After each epoch: the seconds spent on training alone, and the test perplexity."""

    def columns(text: Sentences, rows: int) -> Tensor:
        stream = torch.from_numpy(text.stream(corpus.vocabulary)).long()
        return stream[: len(stream) // rows * rows].view(rows, -1).T.contiguous()

    torch.manual_seed(1)
    torch.set_num_threads(threads)
    network = _Network(corpus.vocabulary.outcomes)
    optimizer = torch.optim.SGD(network.parameters(), lr=20)
    seconds, best = 0.0, math.inf
    while True:
        started = time.perf_counter()
        for loss, _ in network.train().losses(columns(corpus.training, 20)):
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 0.25)
            optimizer.step()
        seconds += time.perf_counter() - started
        if (found := network.perplexity(columns(corpus.validation, 10))) >= best:
            optimizer.param_groups[0]["lr"] /= 4
        best = min(best, found)
        yield seconds, network.perplexity(columns(corpus.test, 10))
