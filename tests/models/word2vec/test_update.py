"""The kernel is held to the plain reference, and the reference to torch's autograd."""

import math

import numpy as np
import pytest
import torch
from numba.core import registry

from explorer.models.word2vec import reference
from explorer.models.word2vec.fast import worker as worker_module
from explorer.models.word2vec.fast.examples import REUSE_GAP
from explorer.models.word2vec.fast.worker import Parameters, Worker
from explorer.models.word2vec.huffman import huffman_paths
from explorer.models.word2vec.settings import CbowSettings, SkipGramSettings, cbow_preset
from explorer.models.word2vec.subwords import index_ngrams

COUNTS = np.array([900, 400, 300, 120, 80, 40, 21, 13, 8, 5, 3, 2, 1, 1])
UNKNOWN = 99
SENTENCES = [[0, 3, 13, 3, 7, UNKNOWN, 1, 12, 0, 5], [4], [UNKNOWN, 2], [8, 9], [6, 1, 11], [10, 2, 4, 0]]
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
        self.state = int(state[0])
        self.alias = alias

    def bits(self):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self.state >> 32

    def below(self, limit):
        return self.bits() * limit >> 32

    def subsample(self, sentence):
        return [word for word in sentence if self.bits() / 2**32 < self.keep_probability(word)]

    def train_text(self, sentences, rate):
        """Draw all the words that survive, then all radii, and then all negatives."""
        settings = self.settings
        sentences = [self.subsample([word for word in sentence if word != UNKNOWN]) for sentence in sentences]
        sentences = [sentence for sentence in sentences if len(sentence) > 1]
        radii = []
        pairs = 0
        for sentence in sentences:
            for place in range(len(sentence)):
                radii.append(1 + self.below(settings.window) if settings.dynamic_window else settings.window)
                pairs += min(place, radii[-1]) + min(len(sentence) - 1 - place, radii[-1])
        self.draw_radius = iter(radii).__next__
        if settings.objective == "negative":
            examples = len(radii) if getattr(settings, "shared_negatives", True) else pairs
            self.draw_negatives = iter(np.array(self.negatives(examples))).__next__
        return sum(self.train_sentence(sentence, rate) for sentence in sentences)

    def negatives(self, examples):
        wanted = self.settings.negatives
        fresh = math.ceil(wanted / self.settings.negative_uses)
        rows = [[self.below(len(COUNTS)) for _ in range(wanted if n < REUSE_GAP else fresh)] for n in range(examples)]
        drawn = [
            [row if self.bits() >> 1 < self.alias[row, 0] else self.alias[row, 1] for row in each] for each in rows
        ]
        for n in range(REUSE_GAP, examples):
            drawn[n] += drawn[n - REUSE_GAP][: wanted - fresh]
        return drawn


def train_both(settings, network):
    """Train the kernel and the reference from the same weights, check their losses, and return the reference."""
    worker = Worker(network, 5)
    plain = WithKernelDraws(settings, worker.random, network.plan.alias)
    plain.inputs = network.word_vectors().astype(float)
    plain.outputs = network.outputs.astype(float)
    lengths = np.array([len(sentence) for sentence in SENTENCES])
    loss, _ = worker.train(np.concatenate(SENTENCES).astype(np.int32), np.cumsum(lengths) - lengths, lengths, 0.05)
    assert loss == pytest.approx(plain.train_text(SENTENCES, 0.05), rel=1e-4)
    assert np.abs(network.outputs - plain.outputs).max() < 1e-5
    return plain


def random_network(settings):
    network = Parameters(COUNTS, settings)
    network.inputs[:], network.outputs[:] = np.random.default_rng(0).normal(0, 0.3, (2, *network.inputs.shape))
    return network


# Part of a SIMD block, and several blocks. LLVM splits vectors that are too wide, so any processor runs them all.
@pytest.mark.parametrize(("dimensions", "lanes"), [(13, 8), (120, 8), (220, 16)])
@pytest.mark.parametrize(
    ("kind", "changes"),
    [(kind, {"objective": objective}) for kind in (CbowSettings, SkipGramSettings) for objective in OBJECTIVES]
    + [
        (SkipGramSettings, {"shared_negatives": False}),
        (SkipGramSettings, {"negatives": 19, "dynamic_window": False}),
        (SkipGramSettings, {"negatives": 7, "negative_uses": 3}),
        (CbowSettings, {"negatives": 1}),
        (CbowSettings, {"negative_uses": 5}),
        (CbowSettings, {"subsample": 0.01}),
        (SkipGramSettings, {"subsample": 0.01, "subsample_formula": "paper"}),
    ],
)
def test_the_kernel_makes_the_reference_s_updates(monkeypatch, kind, changes, dimensions, lanes):
    monkeypatch.setattr(worker_module, "widest_lanes", lambda: lanes)
    settings = kind(dimensions=dimensions, window=3, threads=1, **{"subsample": 0} | changes)
    network = random_network(settings)
    plain = train_both(settings, network)
    assert np.abs(network.inputs - plain.inputs).max() < 1e-5


def test_no_window_is_lost_where_one_stretch_of_examples_ends(monkeypatch):
    monkeypatch.setattr(worker_module, "_STRETCH", 4)
    settings = SkipGramSettings(dimensions=13, window=3, threads=1, subsample=0, objective="hierarchical")
    network = random_network(settings)
    plain = train_both(settings, network)
    assert np.abs(network.inputs - plain.inputs).max() < 1e-5


def test_an_ngram_takes_the_changes_of_all_the_words_that_have_it():
    words = tuple(f"{stem}{ending}" for stem in ("walk", "talk") for ending in ("", "s", "ed", "er", "ers", "ing", "y"))
    settings = CbowSettings(dimensions=13, window=3, threads=1, subsample=0, subwords=True)
    ngrams = index_ngrams(words)
    network = Parameters(COUNTS, settings, ngrams=ngrams)
    network.randomise(0)
    network.outputs[:] = np.random.default_rng(0).normal(0, 0.3, network.outputs.shape)
    means = network.word_vectors().copy()
    assert means.std() == pytest.approx(3**-0.5 / 13, rel=0.25)  # as plain vectors begin
    expected = network.ngram_rows.astype(float)
    changes = train_both(settings, network).inputs - means
    np.add.at(expected, ngrams.rows, np.repeat(changes, np.diff(ngrams.first), axis=0))
    assert np.abs(changes).max() > 0.01
    assert np.abs(network.ngram_rows - expected).max() < 1e-5


@pytest.mark.parametrize(("features", "lanes"), [("+avx2,+avx512f", 16), ("+avx2,-avx512f", 8), ("+neon", 8)])
def test_rows_use_the_widest_vectors_that_the_processor_has(monkeypatch, features, lanes):
    codegen = registry.cpu_target.target_context.codegen()
    monkeypatch.setattr(codegen, "magic_tuple", lambda: ("triple", "processor", features))
    assert len(Parameters(COUNTS, CbowSettings()).weights.shape.lanes) == lanes


def test_cbow_with_subwords_holds_its_rate_for_the_first_half():
    fractions = 0, 0.5, 0.75
    assert list(map(CbowSettings(subwords=True).rate, fractions)) == pytest.approx([0.05, 0.05, 0.025])
    assert list(map(CbowSettings().rate, fractions)) == pytest.approx([0.05, 0.025, 0.0125])


@pytest.mark.parametrize(("tokens", "is_large"), [(200_000, False), (6_000_000, True)])
def test_on_a_large_text_cbow_shuffles_and_uses_each_negative_again(tokens, is_large):
    preset = cbow_preset("quick", tokens)
    assert preset["shuffle"] == is_large
    assert preset["negative_uses"] == (5 if is_large else 1)


def test_each_of_several_threads_adds_its_share_of_the_change_to_the_top_of_the_tree():
    changes = []
    for threads in (1, 4):
        network = Parameters(
            COUNTS, CbowSettings(dimensions=13, objective="hierarchical", subsample=0, threads=threads)
        )
        network.randomise(0)
        network.outputs[:] = 0.1
        worker = Worker(network, 5, threads - 1)
        worker.random[:] = 1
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
        drawn += np.bincount(worker.examples.targets[:2, 1:1001].ravel(), minlength=len(COUNTS))
    expected = 200_000 * COUNTS ** float(exponent) / (COUNTS ** float(exponent)).sum()
    assert (np.abs(drawn - expected) < 4 * np.sqrt(expected)).all()


@pytest.mark.parametrize("formula", ["word2vec", "paper"])
def test_words_survive_subsampling_as_often_as_the_formula_says(formula):
    worker = Worker(Parameters(COUNTS, CbowSettings(dimensions=13, subsample=0.01, subsample_formula=formula)), 1)
    for word in (0, 3, 12):
        ratio = 0.01 / (COUNTS[word] / COUNTS.sum())
        _, centres = worker.train(np.full(40_000, word, np.int32), np.array([0]), np.array([40_000]), 0)
        assert centres / 40_000 == pytest.approx(min(1, ratio**0.5 + ratio * (formula == "word2vec")), abs=0.01)
