import numpy as np
import pytest
import torch

import explorer
from explorer.models.capabilities import perplexity
from explorer.models.neural.scorer import Scorer
from tests.texts import topic_text, zipf_text

TINY = {"dimensions": 6, "hidden": 5, "epochs": 1, "threads": 1}


def distribution(run, prefix):
    found, vocabulary = dict(run.predict(prefix, 0)), run.corpus.vocabulary
    return np.array([found[vocabulary.label(word)] for word in range(vocabulary.outcomes)])


def test_rare_words_share_one_output_equally(corpus_of):
    corpus = corpus_of(zipf_text(), min_count=1)
    run = explorer.train(corpus, "rnnlm", preset="paper", rare_count=5, **TINY)
    found, rare = distribution(run, "w0"), corpus.vocabulary.counts < 5
    assert len(set(found[:-2][rare])) == 1
    assert len(run.trained.arrays()["output"]) == corpus.vocabulary.outcomes - rare.sum() + 1
    assert found.sum() == pytest.approx(1)


def test_halving_is_marked_on_the_curve_and_ends_the_run(topics):
    run = explorer.train(topics, "rnnlm", preset="paper", **TINY | {"hidden": 16, "epochs": 200})
    assert run.curves["rate-halved"]
    assert run.curves["rate-halved"][-1][0] < run.curves["held-out"][-1][0] < 200


def test_weight_decay_shrinks_weights_but_not_biases(topics):
    light, heavy = (
        explorer.train(topics, "nnlm", preset="paper", weight_decay=d, **TINY).trained.arrays() for d in (0, 0.03)
    )
    assert np.abs(heavy["embedding"]).mean() < 0.2 * np.abs(light["embedding"]).mean()
    assert np.abs(heavy["bias"]).mean() > 0.8 * np.abs(light["bias"]).mean()


@pytest.mark.parametrize("cell", ["sigmoid", "elman", "gru", "lstm"])
def test_a_sentence_s_score_is_the_product_of_next_word_predictions(topics, cell):
    run = explorer.train(topics, "rnnlm", cell=cell, samples=10, **TINY)
    words = ["the", "cat", "eats", "</s>"]
    stepwise = [dict(run.predict(" ".join(words[:place]), 0))[word] for place, word in enumerate(words)]
    assert [token.probability for token in run.score("the cat eats").tokens] == pytest.approx(stepwise, rel=1e-4)


def test_the_sampled_softmax_estimates_the_exact_denominator_without_bias(trained):
    run = trained["rnnlm"]
    scorer = Scorer(run.corpus, run.options, run.trained.arrays())
    scorer.softmax.sample_in_training(15)
    features, targets = torch.randn(3, 16, generator=torch.Generator().manual_seed(0)) / 4, torch.tensor([0, 9, 30])
    with torch.no_grad():
        exact = scorer.softmax.log_probabilities(scorer.network, features, targets)
        estimates = torch.stack(
            [scorer.softmax.training_log_probabilities(scorer.network, features, targets) for _ in range(1500)]
        )
    assert (-estimates).exp().mean(0).numpy() == pytest.approx((-exact).exp().numpy(), rel=0.03)


def test_early_stopping_keeps_the_best_weights(corpus_of):
    corpus = corpus_of(zipf_text(150), holdout=0.4)  # noise, which a network soon learns by heart
    run = explorer.train(
        corpus, "nnlm", dimensions=32, hidden=64, epochs=60, patience=5, dropout=0, learning_rate=0.03, threads=1
    )
    epochs, values = zip(*run.curves["held-out"], strict=True)
    kept = perplexity(run.trained.text_probabilities(corpus.validation, explorer.Reporter()))
    assert epochs[-1] < 60
    assert kept == pytest.approx(min(values), rel=1e-5)
    assert kept < values[-1]


def test_a_run_reports_its_perplexity_on_all_validation_text(corpus_of):
    corpus = corpus_of(topic_text(), holdout=0.6)
    run = explorer.train(corpus, "rnnlm", **TINY)
    assert run.held_out == pytest.approx(
        perplexity(run.trained.text_probabilities(corpus.validation, explorer.Reporter()))
    )
    assert run.held_out != run.curves["held-out"][-1][1]


def test_carried_context_reaches_into_the_next_sentence(corpus_of):
    corpus = corpus_of("".join(line * 6 for line in topic_text(250).splitlines(keepends=True)), holdout=0.2)
    run = explorer.train(corpus, "nnlm", order=10, dimensions=16, hidden=48, epochs=5, learning_rate=0.02, threads=1)
    assert explorer.evaluate_text(run).perplexity < 0.8 * explorer.evaluate_text(run, carry=False).perplexity
