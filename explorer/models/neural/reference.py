"""The NNLM and the RNNLM written plainly: one sentence at a time, the full softmax, and SGD.

The tests hold `nnlm` and `rnnlm` to these. Those add batches, dropout, tied embeddings and a sampled
softmax. The weights are named by the letters of the equations. For example:

    sentences = [["i", "am", "sam"], ["sam", "i", "am"]]
    model = Rnnlm(vocabulary_of(sentences), hidden=10)
    train(model, sentences, epochs=50, rate=0.1)
    model.log_probabilities(["i", "am"]).exp()
"""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from explorer.text.tokenizer import END, UNKNOWN


def vocabulary_of(sentences: Sequence[Sequence[str]]) -> dict[str, int]:
    """An id for each token that a model can predict."""
    tokens = {word for sentence in sentences for word in sentence} | {UNKNOWN, END}
    return {token: number for number, token in enumerate(sorted(tokens))}


def random_weights(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(0.1 * torch.randn(rows, columns))


class LanguageModel(nn.Module):
    """P(next word) = softmax(y). A subclass's `forward` gives the logits y after each word that it reads."""

    def __init__(self, vocabulary: dict[str, int]) -> None:
        super().__init__()
        self.vocabulary = vocabulary

    def log_probabilities(self, sentence: Sequence[str]) -> Tensor:
        """The natural logarithm of each word's probability, and then of </s>'s."""
        ids = [self.vocabulary.get(word, self.vocabulary[UNKNOWN]) for word in sentence]
        inputs = [self.vocabulary[END], *ids]  # </s> stands in for <s>
        targets = [*ids, self.vocabulary[END]]
        logs = torch.log_softmax(self(inputs), dim=1)  # (inputs, vocabulary)
        return logs[torch.arange(len(targets)), targets]


class Nnlm(LanguageModel):
    """Bengio et al. (2003).

    x = the embeddings C(w) of the previous n - 1 words, joined
    y = b + W x + U tanh(d + H x)
    """

    def __init__(self, vocabulary: dict[str, int], order: int, dimensions: int, hidden: int) -> None:
        super().__init__(vocabulary)
        self.context = order - 1
        self.C = random_weights(len(vocabulary), dimensions)
        self.H = random_weights(hidden, self.context * dimensions)
        self.d = nn.Parameter(torch.zeros(hidden))
        self.U = random_weights(len(vocabulary), hidden)
        self.W = random_weights(len(vocabulary), self.context * dimensions)
        self.b = nn.Parameter(torch.zeros(len(vocabulary)))

    def forward(self, inputs: list[int]) -> Tensor:
        window = [self.vocabulary[END]] * self.context  # padding, before the sentence starts
        logits = []
        for word in inputs:
            window = [*window[1:], word]
            x = self.C[window].flatten()
            logits.append(self.b + self.W @ x + self.U @ torch.tanh(self.d + self.H @ x))
        return torch.stack(logits)


class Rnnlm(LanguageModel):
    """Mikolov et al. (2010).

    s(t) = sigmoid(U w(t) + W s(t - 1)),  s(0) = 0.1
    y(t) = V s(t)

    w(t) is one-hot, so U w(t) is a column of U: the word's vector.
    """

    def __init__(self, vocabulary: dict[str, int], hidden: int) -> None:
        super().__init__(vocabulary)
        self.U = random_weights(hidden, len(vocabulary))
        self.W = random_weights(hidden, hidden)
        self.V = random_weights(len(vocabulary), hidden)

    def forward(self, inputs: list[int]) -> Tensor:
        state = torch.full((len(self.W),), 0.1)
        logits = []
        for word in inputs:
            state = torch.sigmoid(self.U[:, word] + self.W @ state)
            logits.append(self.V @ state)
        return torch.stack(logits)


def train(model: LanguageModel, sentences: Sequence[Sequence[str]], epochs: int, rate: float, seed: int = 1) -> None:
    """Stochastic gradient descent on -log P(sentence), with one step for each sentence."""
    order = random.Random(seed)
    for _ in range(epochs):
        for sentence in order.sample(sentences, len(sentences)):
            loss = -model.log_probabilities(sentence).sum()
            gradients = torch.autograd.grad(loss, list(model.parameters()))
            with torch.no_grad():
                for weights, gradient in zip(model.parameters(), gradients, strict=True):
                    weights.sub_(rate * gradient)
