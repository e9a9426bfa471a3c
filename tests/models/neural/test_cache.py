import numpy as np
import pytest

import explorer


@pytest.fixture(scope="module")
def run(small):
    """Each stretch of the text keeps coming back to two words of its own, which only a cache can know."""
    random = np.random.default_rng(0)
    pairs = [random.choice(150, 2) for _ in range(150)]
    sentences = [["we", "saw", *(f"w{n}" for n in random.choice(pair, 3))] for pair in pairs for _ in range(12)]
    return explorer.train(explorer.load_corpus(sentences), "rnnlm", **small["rnnlm"] | {"epochs": 1}, cache=100)


def test_it_helps_with_words_that_recur_and_is_reported_apart(run):
    found = explorer.evaluate_text(run)
    assert found.perplexity < 0.9 * found.without_cache


def test_scoring_and_predicting_agree_and_sum_to_one(run, tmp_path):
    explorer.save_runs([run], path := tmp_path / "one.lexi")
    predicted = dict(explorer.load_runs(path)[0].predict("we saw we", 0))
    assert sum(predicted.values()) == pytest.approx(1, abs=1e-4)
    assert run.score("we saw we saw").tokens[3].probability == pytest.approx(predicted["saw"], 1e-3)
