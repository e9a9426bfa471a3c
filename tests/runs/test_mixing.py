import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.models.capabilities import perplexity
from explorer.runs.sentences import explain

SENTENCE = "the cat eats a dog"


def test_a_mixture_is_the_weighted_mean_with_the_best_weights(topics, trained):
    parts = [explorer.train(topics, "ngram", order=5, smoothing="mle"), trained["rnnlm"], trained["ngram"]]
    mixture = explorer.mix(parts)
    weights = mixture.trained.weights
    each = np.array([[token.probability for token in run.score(SENTENCE).tokens] for run in parts])
    assert [token.probability for token in mixture.score(SENTENCE).tokens] == pytest.approx(weights @ each)
    assert [term.value for term in explain(mixture.trained, SENTENCE, 2).terms] == pytest.approx(weights * each[:, 2])
    held_out = np.array([run.trained.text_probabilities(topics.validation, Reporter()) for run in parts])
    others = np.random.default_rng(0).dirichlet(np.ones(3), 200)
    assert perplexity(weights @ held_out) <= 1.001 * min(perplexity(other @ held_out) for other in others)


def test_a_mixture_is_a_run_like_any_other_and_outlives_its_parts(trained, tmp_path):
    mixture = explorer.mix([explorer.mix([trained["nnlm"], trained["ngram"]]), trained["rnnlm"]])
    explorer.save_runs([mixture], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    assert loaded.score(SENTENCE) == mixture.score(SENTENCE)
    assert sum(probability for _, probability in loaded.predict("the", 0)) == pytest.approx(1)
    assert len(loaded.vector_kinds) == 5  # each network has plain and centred embeddings
    assert loaded.vectors.neighbours("cat") == mixture.vectors.neighbours("cat")


def test_runs_that_cannot_be_mixed_are_refused_with_the_reason(trained, corpus_of):
    tiny = [explorer.train(corpus_of("a b c"), "ngram", order=order) for order in (1, 2)]
    for runs, said in (
        ([trained["ngram"]] * 2, "two or more"),
        ([trained["ngram"], trained["cbow"]], "no sentence probabilities"),
        ([trained["ngram"], tiny[0]], "different texts"),
        (tiny, "held-out"),
    ):
        with pytest.raises(LexiscopeError, match=said):
            explorer.mix(runs)
