import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from tests.texts import ANIMALS, zipf_text

SMALL = {"dimensions": 16, "epochs": 10, "threads": 1}


@pytest.mark.parametrize("objective", ["negative", "hierarchical", "softmax"])
@pytest.mark.parametrize("model", ["cbow", "skipgram"])
def test_each_objective_learns_and_gives_a_normalised_context_fit(topics, model, objective):
    run = explorer.train(topics, model, objective=objective, **SMALL)
    assert {word for word, _ in run.vectors.neighbours("cat", 3)} <= ANIMALS
    fits = dict(run.fill("the cat ___ a dog in the barn", 0))
    assert sum(fits.values()) == pytest.approx(1, abs=1e-5)
    assert fits["eats"] > 5 * fits["tows"]


@pytest.mark.parametrize("objective", ["negative", "hierarchical"])
def test_context_fit_undoes_subsampling_and_the_noise_distribution(corpus_of, objective):
    corpus = corpus_of(zipf_text(8000, words=300))  # the context tells nothing, so the fit is the frequency
    run = explorer.train(corpus, "cbow", objective=objective, subsample=0.001, learning_rate=0.02, **SMALL)
    fits, shares = dict(run.fill("w0 w1 w5 ___ w2 w3", 0)), corpus.vocabulary.counts / corpus.training.tokens
    assert [fits[word] for word in corpus.vocabulary.words[:12]] == pytest.approx(shares[:12], rel=0.25)


def test_the_end_of_a_very_long_line_is_trained(corpus_of):
    corpus = corpus_of(" ".join(f"f{n % 500}" for n in range(10_000)) + " p q" * 50, min_count=1)
    run = explorer.train(corpus, "skipgram", subsample=0, **SMALL)
    assert run.vectors.neighbours("p", 1)[0].word == "q"


def test_the_loss_neither_freezes_nor_depends_on_the_threads(topics):
    one, three = (explorer.train(topics, "skipgram", **SMALL | {"epochs": 300, "threads": n}) for n in (1, 3))
    losses = [[y for _, y in run.curves["training"]] for run in (one, three)]
    assert len(set(losses[0][-20:])) == 20
    assert np.mean(losses[1][-5:]) == pytest.approx(np.mean(losses[0][-5:]), rel=0.03)
    assert three.held_out == pytest.approx(one.held_out, rel=0.03)


def test_negatives_change_nothing_under_hierarchical_softmax_and_a_note_says_so(topics):
    plain = explorer.train(topics, "skipgram", objective="hierarchical", **SMALL)
    other = explorer.train(topics, "skipgram", objective="hierarchical", negatives=17, shared_negatives=False, **SMALL)
    assert np.array_equal(plain.vectors.matrix, other.vectors.matrix)
    assert "Negatives has no effect" in str(other.notes[0])
    with pytest.raises(LexiscopeError, match="no output vectors"):
        plain.vectors_of("output")


def test_the_kinds_of_vectors_come_from_one_training(trained):
    inputs, outputs, summed, joined = (
        trained["cbow"].vectors_of(kind)["cat"] for kind in ("input", "output", "sum", "concatenated")
    )
    assert not np.allclose(inputs, outputs)
    assert np.array_equal(summed, inputs + outputs)
    assert np.array_equal(joined, np.concatenate([inputs, outputs]))


def test_only_the_full_softmax_gets_a_time_estimate(topics):
    assert explorer.dry_run(topics, "skipgram", **SMALL).estimated_seconds is None
    assert explorer.dry_run(topics, "skipgram", objective="softmax", **SMALL).estimated_seconds > 0


def test_the_preview_shows_what_subsampling_drops(topics):
    word, share = explorer.dry_run(topics, "cbow", subsample=0.01, subsample_formula="paper").dropped[0]
    assert (word, share) == ("the", pytest.approx(1 - (0.01 / 0.25) ** 0.5))
