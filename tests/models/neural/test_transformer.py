"""Attention is held to arithmetic by hand, and the batched Transformer to the plain one."""

import math

import numpy as np
import pytest
import torch

from explorer.models.neural import reference
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.scorer import Scorer
from explorer.models.neural.settings import TransformerSettings
from explorer.models.neural.transformer import Layer
from explorer.text.corpus import Sentences

# Three words of two dimensions, and one head.
X = torch.tensor([[1.0, 0], [0, 1], [1, 1]])
QUERY = torch.tensor([[1.0, 0], [1, 1]])  # q = (1, 1), (0, 1), (1, 2)
KEY = torch.tensor([[2.0, 0], [0, 1]])  # k = (2, 0), (0, 1), (2, 1)
VALUE = torch.tensor([[0.0, 3], [1, 0]])  # v = (0, 1), (3, 0), (3, 1)
OUTPUT = torch.tensor([[1.0, 1], [0, 2]])  # takes (a, b) to (a + b, 2 b)

BY_HAND = {
    # word   q . k      / sqrt 2                exp, in proportion   the weighted mean of v
    # 1      2          1.414                   1                    (0, 1)
    # 2      0  1       0      0.707            1  2.0281            (2.0093, 0.3302)
    # 3      2  2  4    1.414  1.414  2.828     1  1  4.1133         (2.5093, 0.8364)
    "without a position bias": (
        [0, 0, 0],
        [[1, 0, 0], [0.3302, 0.6698, 0], [0.1636, 0.1636, 0.6728]],
        [[1, 2], [2.3395, 0.6605], [3.3457, 1.6728]],
    ),
    # A bias of ln 3 triples the weight of the word before, and the third word no longer sees the first.
    # 2      3  2.0281    (1.2101, 0.5966)
    # 3      3  4.1133    (3, 0.5783)
    "with a bias, in a context of two": (
        [0, math.log(3)],
        [[1, 0, 0], [0.5966, 0.4034, 0], [0, 0.4217, 0.5783]],
        [[1, 2], [1.8067, 1.1933], [3.5783, 1.1565]],
    ),
}
GAIN = 8  # the batched network stores its position biases this much smaller


@pytest.mark.parametrize("case", BY_HAND)
@torch.no_grad()
def test_the_batched_attention_agrees_with_arithmetic_by_hand(case):
    bias, weights, outputs = BY_HAND[case]
    layer = Layer(TransformerSettings(dimensions=2, heads=1, context_words=len(bias)))
    layer.queries.weight.copy_(QUERY)
    layer.keys_and_values.weight.copy_(torch.cat([KEY, VALUE]))
    layer.merge.weight.copy_(OUTPUT)
    layer.position_bias.copy_(torch.tensor(bias) / GAIN)
    found = layer.attend(X[:, None], memory=torch.empty(0, 1, 4))
    assert found.attention[0, 0].numpy() == pytest.approx(np.array(weights), abs=1e-4)
    assert found.x[:, 0].numpy() == pytest.approx(np.array(outputs), abs=1e-4)


@pytest.mark.parametrize("case", BY_HAND)
@torch.no_grad()
def test_the_plain_attention_agrees_with_arithmetic_by_hand(case):
    bias, _, outputs = BY_HAND[case]
    attention = reference.Attention(dimensions=2, heads=1, context=len(bias))
    attention.load_state_dict(
        {"Q": QUERY[None], "K": KEY[None], "V": VALUE[None], "B": torch.tensor([bias]), "O": OUTPUT}
    )
    assert attention(X).numpy() == pytest.approx(np.array(outputs), abs=1e-4)


SETTINGS = TransformerSettings(dimensions=6, hidden=5, layers=2, heads=2, context_words=4)
SENTENCE = "the cat chases a zebra in the barn".split()  # it is longer than the context, and zebra is unknown


def by_letter(weights, gain):
    """The batched network's weights, or their gradients, under the reference's names."""
    letters = {"C": weights["embedding"], "P": weights["projection.weight"], "b": weights["bias"]}
    for n in range(SETTINGS.layers):
        keys, values = weights[f"layer.{n}.keys_and_values.weight"].view(2, 2, 3, 6)
        gate, up = weights[f"layer.{n}.widen.weight"].chunk(2)
        letters |= {
            f"layers.{n}.attention.Q": weights[f"layer.{n}.queries.weight"].view(2, 3, 6),
            f"layers.{n}.attention.K": keys,
            f"layers.{n}.attention.V": values,
            f"layers.{n}.attention.B": gain * weights[f"layer.{n}.position_bias"].view(2, 4),
            f"layers.{n}.attention.O": weights[f"layer.{n}.merge.weight"],
            f"layers.{n}.G": gate,
            f"layers.{n}.U": up,
            f"layers.{n}.W": weights[f"layer.{n}.narrow.weight"],
        }
    return letters


@pytest.fixture
def twins(topics):
    """Both forms with the same weights, which are random and large so that each of them matters."""
    scorer = Scorer(topics, SETTINGS, None)
    with torch.no_grad():
        for weights in scorer.network.parameters():
            weights.normal_(0, 0.4, generator=scorer.network.generator)
    ids = {topics.vocabulary.label(word): word for word in range(topics.vocabulary.outcomes)}
    plain = reference.Transformer(ids, dimensions=6, hidden=5, layers=2, heads=2, context=4)
    plain.load_state_dict(by_letter(scorer.network.state_dict(), GAIN))
    return scorer, plain


def batched_logs(scorer, vocabulary, words_at_once):
    state = ()
    logs = []
    stream = TokenStream(Sentences.single(vocabulary.encode(SENTENCE)), vocabulary)
    for batch in stream.for_scoring(False, words_at_once):
        found, state = scorer.log_probabilities(batch, state)
        logs.append(found)
    return torch.cat(logs)


@pytest.mark.parametrize("words_at_once", [1, 3, 100])
@torch.no_grad()
def test_the_probabilities_are_the_reference_s_wherever_a_batch_ends(topics, twins, words_at_once):
    scorer, plain = twins
    found = batched_logs(scorer, topics.vocabulary, words_at_once)
    assert found.numpy() == pytest.approx(plain.log_probabilities(SENTENCE).numpy(), abs=1e-4)


def test_the_gradients_are_the_reference_s(topics, twins):
    scorer, plain = twins
    batched_logs(scorer, topics.vocabulary, 100).sum().backward()
    plain.log_probabilities(SENTENCE).sum().backward()
    gradients = {name: weights.grad.to_dense() for name, weights in scorer.network.named_parameters()}
    for letter, found in by_letter(gradients, 1 / GAIN).items():
        assert found.numpy() == pytest.approx(plain.get_parameter(letter).grad.numpy(), abs=1e-4), letter
