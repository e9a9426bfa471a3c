"""The kernel is held to the plain reference, and the reference to torch's autograd."""

import numpy as np
import pytest
import torch

from explorer.models.word2vec import reference
from explorer.models.word2vec.fast.worker import Parameters, Worker
from explorer.models.word2vec.huffman import huffman_paths
from explorer.models.word2vec.settings import CbowSettings, SkipGramSettings

COUNTS = np.array([900, 400, 300, 120, 80, 40, 21, 13, 8, 5, 3, 2, 1, 1])
OBJECTIVES = ["negative", "hierarchical", "softmax"]


def targets_of(word, objective, negatives=()):
    if objective == "softmax":
        return np.arange(len(COUNTS)), 1.0 * (np.arange(len(COUNTS)) == word)
    if objective == "hierarchical":
        paths = huffman_paths(COUNTS)
        along = slice(paths.first[word], paths.first[word + 1])
        return paths.nodes[along], paths.signs[along]
    return np.array([word, *negatives]), np.array([1] + [-1.0 * (drawn != word) for drawn in negatives])


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("cbow", [False, True])
def test_the_reference_takes_the_gradient_that_autograd_finds(cbow, objective):
    inputs, outputs = np.random.default_rng(0).normal(0, 0.5, (2, len(COUNTS), 7))
    context, (targets, signs) = np.array([1, 5, 1, 9]), targets_of(6, objective, [2, 6, 2, 11])
    w, w_out = torch.tensor(inputs, requires_grad=True), torch.tensor(outputs, requires_grad=True)
    scores = (w[context].mean(0, keepdim=True) if cbow else w[context]) @ w_out[targets].T
    if objective == "softmax":
        loss = -scores.log_softmax(1)[:, 6].sum()
    else:
        loss = -torch.nn.functional.logsigmoid(scores * torch.tensor(signs))[:, signs != 0].sum()
    loss.backward()
    found = reference.update(inputs, outputs, context, targets, signs, 0.1, cbow=cbow, softmax=objective == "softmax")
    whole_gradient = len(context) if cbow else 1
    assert found == pytest.approx(loss.item())
    assert inputs == pytest.approx((w - 0.1 * whole_gradient * w.grad).detach().numpy())
    assert outputs == pytest.approx((w_out - 0.1 * w_out.grad).detach().numpy())


class Draws:
    """The kernel's random numbers, again in plain Python."""

    def __init__(self, state, alias):
        self.state, self.alias = int(state[0]), alias

    def bits(self):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self.state >> 32

    def below(self, limit):
        return self.bits() * limit >> 32

    def negative(self):
        row = self.below(len(self.alias))
        return row if self.bits() >> 1 < self.alias[row, 0] else int(self.alias[row, 1])


def train_plainly(inputs, outputs, sentences, settings, draws):
    cbow, objective = isinstance(settings, CbowSettings), settings.objective
    per_pair = objective == "negative" and not cbow and not settings.shared_negatives
    known = [[word for word in sentence if word < len(COUNTS) and draws.bits() >= 0] for sentence in sentences]

    def draw(word):
        return targets_of(
            word, objective, [draws.negative() for _ in range(settings.negatives * (objective == "negative"))]
        )

    losses = []
    for sentence in (sentence for sentence in known if len(sentence) > 1):
        for place, word in enumerate(sentence):
            targets = draw(word)
            radius = 1 + draws.below(settings.window) if settings.dynamic_window else settings.window
            around = sentence[max(0, place - radius) : place] + sentence[place + 1 : place + 1 + radius]
            for number, context in enumerate([[each] for each in around] if per_pair else [around]):
                targets = draw(word) if number else targets
                losses.append(
                    reference.update(
                        inputs, outputs, np.array(context), *targets, 0.05, cbow=cbow, softmax=objective == "softmax"
                    )
                )
    return sum(losses)


@pytest.mark.parametrize("dimensions", [13, 120])  # part of a tile; several tiles
@pytest.mark.parametrize(
    ("kind", "changes"),
    [(kind, {"objective": objective}) for kind in (CbowSettings, SkipGramSettings) for objective in OBJECTIVES]
    + [
        (SkipGramSettings, {"shared_negatives": False}),
        (SkipGramSettings, {"negatives": 19, "dynamic_window": False}),
        (CbowSettings, {"negatives": 1}),
    ],
)
def test_the_kernel_makes_the_reference_s_updates(kind, changes, dimensions):
    settings = kind(dimensions=dimensions, window=3, subsample=0, threads=1, **changes)
    network = Parameters(COUNTS, settings)
    network.inputs[:], network.outputs[:] = np.random.default_rng(0).normal(0, 0.3, (2, len(COUNTS), dimensions))
    inputs, outputs = network.inputs.astype(float), network.outputs.astype(float)
    sentences = [[0, 3, 13, 3, 7, 99, 1, 12, 0, 5], [4], [99, 2], [8, 9], [6, 1, 11]]  # 99 is unknown
    learner, lengths = Worker(network, 5), np.array([len(sentence) for sentence in sentences])
    expected = train_plainly(inputs, outputs, sentences, settings, Draws(learner.buffers.random, network.plan.alias))
    loss, _ = learner.train(np.concatenate(sentences).astype(np.int32), np.cumsum(lengths) - lengths, lengths, 0.05)
    assert loss == pytest.approx(expected, rel=1e-4)
    assert np.abs(network.inputs - inputs).max() < 1e-5
    assert np.abs(network.outputs - outputs).max() < 1e-5


def test_each_of_several_threads_adds_its_share_of_the_change_to_the_top_of_the_tree():
    changes = []
    for threads in (1, 4):
        network = Parameters(
            COUNTS, CbowSettings(dimensions=13, objective="hierarchical", subsample=0, threads=threads)
        )
        network.randomise(0)
        network.outputs[:] = 0.1
        learner = Worker(network, 5, threads - 1)
        learner.buffers.random[:] = 1
        learner.train(np.arange(14, dtype=np.int32), np.array([0]), np.array([14]), 0.05)
        changes.append(network.outputs - 0.1)
    assert np.abs(changes[0]).max() > 1e-3
    assert changes[1] == pytest.approx(changes[0] / 4, abs=1e-7)


def test_hierarchical_probabilities_sum_to_one_on_a_huffman_tree():
    paths = huffman_paths(COUNTS)
    assert np.exp(paths.log_probabilities(np.random.default_rng(0).normal(0, 2, len(COUNTS)))).sum() == pytest.approx(1)
    assert np.diff(huffman_paths(np.array([45, 16, 13, 12, 9, 5])).first).tolist() == [1, 3, 3, 3, 4, 4]


@pytest.mark.parametrize("exponent", [0, 0.75, 1, -0.5])
def test_negatives_are_drawn_by_count_to_the_exponent(exponent):
    learner = Worker(
        network := Parameters(
            COUNTS, SkipGramSettings(dimensions=13, negatives=1000, negative_exponent=exponent, subsample=0)
        ),
        1,
    )
    drawn = np.zeros(len(COUNTS))
    for _ in range(100):
        learner.train(np.array([0, 1], np.int32), np.array([0]), np.array([2]), 0)
        drawn += np.bincount(
            learner.buffers.targets[:, 1:1001].ravel() // network.weights.stride, minlength=len(COUNTS)
        )
    expected = 200_000 * COUNTS ** float(exponent) / (COUNTS ** float(exponent)).sum()
    assert (np.abs(drawn - expected) < 4 * np.sqrt(expected)).all()


@pytest.mark.parametrize("formula", ["word2vec", "paper"])
def test_words_survive_subsampling_as_often_as_the_formula_says(formula):
    learner = Worker(Parameters(COUNTS, CbowSettings(dimensions=13, subsample=0.01, subsample_formula=formula)), 1)
    for word in (0, 3, 12):
        ratio = 0.01 / (COUNTS[word] / COUNTS.sum())
        _, centres = learner.train(np.full(40_000, word, np.int32), np.array([0]), np.array([40_000]), 0)
        assert centres / 40_000 == pytest.approx(min(1, ratio**0.5 + ratio * (formula == "word2vec")), abs=0.01)
