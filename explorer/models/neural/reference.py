"""The three networks written plainly: one sentence at a time, the full softmax, and SGD.

The tests hold `nnlm`, `rnnlm` and `transformer` to these. Those add batches, dropout and a sampled
softmax. The weights are named by the letters of the equations. For example:

    sentences = [["i", "am", "sam"], ["sam", "i", "am"]]
    model = Rnnlm(vocabulary_of(sentences), hidden=10)
    train(model, sentences, epochs=50, rate=0.1)
    model.log_probabilities(["i", "am"]).exp()
"""

import math
import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from explorer.text.tokenizer import END, UNKNOWN


def vocabulary_of(sentences: Sequence[Sequence[str]]) -> dict[str, int]:
    """Give an id to each token that a model can predict."""
    tokens = {word for sentence in sentences for word in sentence} | {UNKNOWN, END}
    return {token: number for number, token in enumerate(sorted(tokens))}


def random_weights(*shape: int) -> nn.Parameter:
    return nn.Parameter(0.1 * torch.randn(shape))


class LanguageModel(nn.Module):
    """P(next word) = softmax(y). A subclass's `forward` gives the logits y after each word that it reads."""

    def __init__(self, vocabulary: dict[str, int]) -> None:
        super().__init__()
        self.vocabulary = vocabulary

    def log_probabilities(self, sentence: Sequence[str]) -> Tensor:
        """Return the natural logarithm of each word's probability, and then of </s>'s."""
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


def norm(x: Tensor) -> Tensor:
    """Give each word's vector a mean of 0 and a variance of 1 (layer normalisation)."""
    return (x - x.mean(-1, keepdim=True)) / torch.sqrt(x.var(-1, correction=0, keepdim=True) + 1e-5)


class Attention(nn.Module):
    """In each head, the word t takes a weighted mean of the values of the words j that it can see.

    q(t) = Q x(t),  k(j) = K x(j),  v(j) = V x(j)
    a(t, j) = the softmax over j of q(t) . k(j) / sqrt(d) + B(t - j),  where d is the length of q
    output(t) = O [the sum of a(t, j) v(j) in each head, joined]

    It sees itself and the context - 1 words before it, and never a later word: that is the causal mask.
    """

    def __init__(self, dimensions: int, heads: int, context: int) -> None:
        super().__init__()
        self.Q = random_weights(heads, dimensions // heads, dimensions)
        self.K = random_weights(heads, dimensions // heads, dimensions)
        self.V = random_weights(heads, dimensions // heads, dimensions)
        self.B = random_weights(heads, context)  # a bias for each distance, which is how word order comes in
        self.O = random_weights(dimensions, dimensions)

    def head(self, x: Tensor, h: int, t: int) -> Tensor:
        seen = range(max(0, t + 1 - len(self.B[h])), t + 1)
        q = self.Q[h] @ x[t]
        scores = [q @ (self.K[h] @ x[j]) / math.sqrt(len(q)) + self.B[h, t - j] for j in seen]
        values = [self.V[h] @ x[j] for j in seen]
        return torch.softmax(torch.stack(scores), dim=0) @ torch.stack(values)

    def forward(self, x: Tensor) -> Tensor:
        joined = [torch.cat([self.head(x, h, t) for h in range(len(self.Q))]) for t in range(len(x))]
        return torch.stack(joined) @ self.O.T  # (words, dimensions)


class Layer(nn.Module):
    """Attention moves information between words, and then a gated feed-forward layer works on each word alone.

    x = x + attention(norm(x))
    x = x + W (silu(G norm(x)) * U norm(x)),  where silu(z) = z sigmoid(z)
    """

    def __init__(self, dimensions: int, hidden: int, heads: int, context: int) -> None:
        super().__init__()
        self.attention = Attention(dimensions, heads, context)
        self.G = random_weights(hidden, dimensions)
        self.U = random_weights(hidden, dimensions)
        self.W = random_weights(dimensions, hidden)

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.attention(norm(x))
        gate = norm(x) @ self.G.T
        hidden: Tensor = gate * torch.sigmoid(gate) * (norm(x) @ self.U.T)
        output: Tensor = x + hidden @ self.W.T
        return output


class Transformer(LanguageModel):
    """Vaswani et al. (2017), arranged as in GPT-2. The embeddings C are the output weights too.

    x = 8 C(w) for each word w, which then goes through the layers
    y = b + C P norm(x)
    """

    def __init__(
        self, vocabulary: dict[str, int], dimensions: int, hidden: int, layers: int, heads: int, context: int
    ) -> None:
        super().__init__(vocabulary)
        self.C = random_weights(len(vocabulary), dimensions)
        self.layers = nn.Sequential(*(Layer(dimensions, hidden, heads, context) for _ in range(layers)))
        self.P = random_weights(dimensions, dimensions)
        self.b = nn.Parameter(torch.zeros(len(vocabulary)))

    def forward(self, inputs: list[int]) -> Tensor:
        x = self.layers(8 * self.C[inputs])  # (inputs, dimensions)
        return self.b + norm(x) @ self.P.T @ self.C.T


def train(model: LanguageModel, sentences: Sequence[Sequence[str]], epochs: int, rate: float, seed: int = 1) -> None:
    """Do stochastic gradient descent on -log P(sentence), with one step for each sentence."""
    order = random.Random(seed)
    for _ in range(epochs):
        for sentence in order.sample(sentences, len(sentences)):
            loss = -model.log_probabilities(sentence).sum()
            gradients = torch.autograd.grad(loss, list(model.parameters()))
            with torch.no_grad():
                for weights, gradient in zip(model.parameters(), gradients, strict=True):
                    weights.sub_(rate * gradient)
