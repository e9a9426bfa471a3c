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


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("cbow", [False, True])
def test_the_reference_takes_the_gradient_that_autograd_finds(cbow, objective):
    inputs, outputs = np.random.default_rng(0).normal(0, 0.5, (2, len(COUNTS), 7))
    model = reference.Word2vec(COUNTS, SkipGramSettings(objective=objective))
    model.draw_negatives = lambda: np.array([2, 6, 2, 11])
    context = np.array([1, 5, 1, 9])
    targets, signs = model.targets(6)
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


class WithKernelDraws(reference.Word2vec):
    """The reference, with the kernel's random numbers in the order in which the kernel draws them."""

    def __init__(self, settings, state, alias):
        super().__init__(COUNTS, settings)
        self.state, self.alias = int(state[0]), alias
        self.drawn_early = []

    def bits(self):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self.state >> 32

    def below(self, limit):
        return self.bits() * limit >> 32

    def negative(self):
        row = self.below(len(self.alias))
        return row if self.bits() >> 1 < self.alias[row, 0] else int(self.alias[row, 1])

    def subsample(self, sentence):
        return [word for word in sentence if self.bits() / 2**32 < self.keep_probability(word)]

    def draw_radius(self):
        if self.settings.objective == "negative":  # the kernel draws a window's first negatives before its radius
            self.drawn_early.append(self.draw_negatives())
        return 1 + self.below(self.settings.window) if self.settings.dynamic_window else self.settings.window

    def draw_negatives(self):
        if self.drawn_early:
            return self.drawn_early.pop()
        return np.array([self.negative() for _ in range(self.settings.negatives)])


@pytest.mark.parametrize("dimensions", [13, 120])  # part of a SIMD block; several blocks
@pytest.mark.parametrize(
    ("kind", "changes"),
    [(kind, {"objective": objective}) for kind in (CbowSettings, SkipGramSettings) for objective in OBJECTIVES]
    + [
        (SkipGramSettings, {"shared_negatives": False}),
        (SkipGramSettings, {"negatives": 19, "dynamic_window": False}),
        (CbowSettings, {"negatives": 1}),
        (CbowSettings, {"subsample": 0.01}),
        (SkipGramSettings, {"subsample": 0.01, "subsample_formula": "paper"}),
    ],
)
def test_the_kernel_makes_the_reference_s_updates(kind, changes, dimensions):
    settings = kind(dimensions=dimensions, window=3, threads=1, **{"subsample": 0} | changes)
    network = Parameters(COUNTS, settings)
    network.inputs[:], network.outputs[:] = np.random.default_rng(0).normal(0, 0.3, (2, len(COUNTS), dimensions))
    sentences = [[0, 3, 13, 3, 7, 99, 1, 12, 0, 5], [4], [99, 2], [8, 9], [6, 1, 11]]  # 99 is unknown
    worker, lengths = Worker(network, 5), np.array([len(sentence) for sentence in sentences])
    plain = WithKernelDraws(settings, worker.buffers.random, network.plan.alias)
    plain.inputs, plain.outputs = network.inputs.astype(float), network.outputs.astype(float)
    subsampled = [plain.subsample([word for word in sentence if word != 99]) for sentence in sentences]
    expected = sum(plain.train_sentence(sentence, 0.05) for sentence in subsampled)
    loss, _ = worker.train(np.concatenate(sentences).astype(np.int32), np.cumsum(lengths) - lengths, lengths, 0.05)
    assert loss == pytest.approx(expected, rel=1e-4)
    assert np.abs(network.inputs - plain.inputs).max() < 1e-5
    assert np.abs(network.outputs - plain.outputs).max() < 1e-5


def test_each_of_several_threads_adds_its_share_of_the_change_to_the_top_of_the_tree():
    changes = []
    for threads in (1, 4):
        network = Parameters(
            COUNTS, CbowSettings(dimensions=13, objective="hierarchical", subsample=0, threads=threads)
        )
        network.randomise(0)
        network.outputs[:] = 0.1
        worker = Worker(network, 5, threads - 1)
        worker.buffers.random[:] = 1
        worker.train(np.arange(14, dtype=np.int32), np.array([0]), np.array([14]), 0.05)
        changes.append(network.outputs - 0.1)
    assert np.abs(changes[0]).max() > 1e-3
    assert changes[1] == pytest.approx(changes[0] / 4, abs=1e-7)


def test_hierarchical_probabilities_sum_to_one_on_a_huffman_tree():
    paths = huffman_paths(COUNTS)
    assert np.exp(paths.log_probabilities(np.random.default_rng(0).normal(0, 2, len(COUNTS)))).sum() == pytest.approx(1)
    assert np.diff(huffman_paths(np.array([45, 16, 13, 12, 9, 5])).first).tolist() == [1, 3, 3, 3, 4, 4]


@pytest.mark.parametrize("exponent", [0, 0.75, 1, -0.5])
def test_negatives_are_drawn_by_count_to_the_exponent(exponent):
    settings = SkipGramSettings(dimensions=13, negatives=1000, negative_exponent=exponent, subsample=0)
    network = Parameters(COUNTS, settings)
    worker = Worker(network, 1)
    drawn = np.zeros(len(COUNTS))
    for _ in range(100):
        worker.train(np.array([0, 1], np.int32), np.array([0]), np.array([2]), 0)
        drawn += np.bincount(worker.buffers.targets[:, 1:1001].ravel() // network.weights.stride, minlength=len(COUNTS))
    expected = 200_000 * COUNTS ** float(exponent) / (COUNTS ** float(exponent)).sum()
    assert (np.abs(drawn - expected) < 4 * np.sqrt(expected)).all()


@pytest.mark.parametrize("formula", ["word2vec", "paper"])
def test_words_survive_subsampling_as_often_as_the_formula_says(formula):
    worker = Worker(Parameters(COUNTS, CbowSettings(dimensions=13, subsample=0.01, subsample_formula=formula)), 1)
    for word in (0, 3, 12):
        ratio = 0.01 / (COUNTS[word] / COUNTS.sum())
        _, centres = worker.train(np.full(40_000, word, np.int32), np.array([0]), np.array([40_000]), 0)
        assert centres / 40_000 == pytest.approx(min(1, ratio**0.5 + ratio * (formula == "word2vec")), abs=0.01)
