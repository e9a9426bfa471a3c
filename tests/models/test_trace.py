import math

import numpy as np
import pytest

import explorer
from explorer.models.ngram.settings import SMOOTHINGS
from explorer.models.word2vec import reference
from tests.texts import THREE_SENTENCES, zipf_text

SENTENCE = "the cat chases a zebra in the barn"  # zebra is unknown
TINY = {"dimensions": 6, "hidden": 5, "epochs": 0.2, "threads": 1}


def traced(run, sentence=SENTENCE):
    vocabulary = run.corpus.vocabulary
    ids = vocabulary.encode(vocabulary.split(sentence))
    return ids, run.trained.trace(ids)


def value_of(arithmetic):
    return eval(arithmetic.replace(",", "").replace("−", "-").replace("×", "*"))


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


@pytest.mark.parametrize("cutoff", [0, 1])
@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_the_arithmetic_of_every_smoothing_comes_to_the_probability(corpus_of, smoothing, cutoff):
    corpus = corpus_of(zipf_text(), tokenizer="whitespace")
    run = explorer.train(corpus, "ngram", order=3, smoothing=smoothing, cutoff=cutoff)
    ids, steps = traced(run, "w0 w0 w1 w17 w9 nothing w2 w0 w3 w1 w5")
    for step, probability in zip(steps, run.trained.probabilities(ids), strict=True):
        assert step.probability == pytest.approx(probability)
        assert sum(share.value for share in step.shares) == pytest.approx(probability)
        for share in step.shares:
            assert value_of(share.arithmetic) == pytest.approx(share.estimate, rel=2e-3)


def test_the_counts_are_those_of_the_text(corpus_of):
    corpus = corpus_of(THREE_SENTENCES, min_count=1, holdout=0)
    _, steps = traced(explorer.train(corpus, "ngram", order=2, smoothing="witten-bell"), "i do")
    after_i = steps[1].shares[0]
    assert [(corpus.vocabulary.label(word), count) for word, count in after_i.followers] == [("do", 1), ("am", 2)]
    assert (list(steps[1].given), after_i.arithmetic, steps[1].shares[1].weight) == ([0], "1 / (3 + 2)", 0.4)


@pytest.mark.parametrize("order", [2, 4])
def test_the_nnlm_layers_lead_to_its_probabilities(topics, order):
    run = explorer.train(topics, "nnlm", order=order, tied=False, direct=True, **TINY)
    (ids, steps), weights = traced(run), run.trained.arrays()
    assert [step.probability for step in steps] == pytest.approx(run.trained.probabilities(ids), rel=1e-4)
    assert steps[1].window == [*[topics.vocabulary.start_id] * (order - 2), ids[0]]
    for step in steps:
        scores = np.exp(weights["bias"] + weights["output"] @ np.append(step.hidden, step.embeddings))
        assert [g.probability for g in step.ranked] == pytest.approx(
            scores[[g.word for g in step.ranked]] / scores.sum(), rel=1e-4
        )


@pytest.mark.parametrize("cell", ["sigmoid", "elman", "gru", "lstm"])
def test_each_state_follows_from_the_last_and_gives_the_probability(topics, cell):
    run = explorer.train(topics, "rnnlm", cell=cell, tied=False, **TINY)
    (ids, steps), weights = traced(run), run.trained.arrays()
    assert [step.probability for step in steps] == pytest.approx(run.trained.probabilities(ids), rel=1e-4)
    before, step = steps[2:4]
    assert np.array_equal(step.before, before.state)
    scores = np.exp(weights["bias"] + weights["output"] @ step.state)
    assert step.probability == pytest.approx(scores[ids[3]] / scores.sum(), rel=1e-4)
    if gates := step.inner:
        word = (weights["cell.weight_ih_l0"] @ step.embedding + weights["cell.bias_ih_l0"])[10:15]
        past = (weights["cell.weight_hh_l0"] @ step.before + weights["cell.bias_hh_l0"])[10:15]
        if cell == "gru":
            state = gates["z"] * step.before + (1 - gates["z"]) * np.tanh(word + gates["r"] * past)
        else:
            state = gates["o"] * np.tanh(gates["f"] * before.inner["c"] + gates["i"] * np.tanh(word + past))
        assert step.state == pytest.approx(state, abs=1e-5)


@pytest.mark.parametrize("model", ["cbow", "skipgram"])
@pytest.mark.parametrize("objective", ["negative", "hierarchical", "softmax"])
def test_a_windows_loss_is_the_one_that_training_uses(topics, model, objective):
    run = explorer.train(topics, model, objective=objective, dimensions=16, epochs=2, threads=1, negatives=12)
    (ids, steps), trained = traced(run), run.trained
    for step in steps:
        word = ids[step.target]
        if objective == "hierarchical":
            path = slice(*trained.paths.first[word : word + 2])
            targets, signs = trained.paths.nodes[path], trained.paths.signs[path]
            assert step.output.probabilities.prod() == pytest.approx(math.exp(-step.loss))
            assert step.output.words_below[0] == len(topics.vocabulary)
        elif objective == "negative":
            targets = np.array(step.output.words)
            signs = np.append(1, np.where(targets[1:] == word, 0, -1))
            assert (len(targets), targets[0]) == (13, word)
            assert step.output.probabilities == pytest.approx(sigmoid(trained.outputs[targets] @ step.hidden), 1e-4)
        else:
            targets = np.arange(len(topics.vocabulary))
            signs = (targets == word).astype(int)
            assert step.output.probabilities[0] == pytest.approx(math.exp(-step.loss))
        weights, how = (trained.inputs.copy(), trained.outputs.copy()), {"softmax": objective == "softmax"}
        loss = reference.update(*weights, ids[step.given], targets, signs, 0, cbow=model == "cbow", **how)
        assert step.loss == pytest.approx(loss, rel=1e-4)


def test_the_window_slides_over_known_words_only(topics):
    run = explorer.train(topics, "skipgram", window=1, dimensions=16, epochs=1, threads=1)
    _, steps = traced(run, "cat zebra dog barn")
    assert [(step.centre, step.target) for step in steps] == [(0, 2), (2, 0), (2, 3), (3, 2)]


def test_negatives_are_drawn_by_count_to_the_power(topics):
    run = explorer.train(topics, "cbow", negatives=1000, dimensions=16, epochs=0.01, learning_rate=1e-3, threads=1)
    drawn = np.concatenate([step.output.words[1:] for step in traced(run)[1]])
    weights = topics.vocabulary.counts**0.75
    assert np.mean(drawn == 0) == pytest.approx(weights[0] / weights.sum(), abs=0.015)
    assert traced(run)[1][0].output.words == traced(run)[1][0].output.words
