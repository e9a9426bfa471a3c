"""The plain loop by itself. test_update.py holds the kernel to it."""

import numpy as np
import pytest

from explorer.models.word2vec import reference
from explorer.models.word2vec.settings import CbowSettings, SkipGramSettings
from tests.texts import ANIMALS, topic_text


@pytest.mark.parametrize(
    ("kind", "objective"),
    [(SkipGramSettings, "negative"), (SkipGramSettings, "softmax"), (CbowSettings, "hierarchical")],
)
def test_the_reference_learns_which_words_are_alike(kind, objective):
    sentences = [line.rstrip(".").split() for line in topic_text(500).lower().splitlines()]
    settings = kind(dimensions=16, epochs=4, subsample=0.01, objective=objective, learning_rate=0.1)
    vectors = reference.train([*sentences, ["zebra"]], settings, min_count=2)
    unit = {word: vector / np.linalg.norm(vector) for word, vector in vectors.items()}
    nearest = sorted(unit, key=lambda word: -unit[word] @ unit["cat"])
    assert set(nearest[:4]) <= ANIMALS
    assert "zebra" not in vectors


def test_the_rate_falls_linearly_with_the_tokens(monkeypatch):
    rates = []
    monkeypatch.setattr(reference.Word2vec, "train_sentence", lambda self, sentence, rate: rates.append(rate))
    reference.train([["a", "b", "c"], ["a"]], CbowSettings(epochs=2, learning_rate=0.8))
    assert rates == pytest.approx([0.8, 0.5, 0.4, 0.1])


def test_the_reference_s_own_draws_follow_the_formulas():
    model = reference.Word2vec(np.array([81, 16, 1]), CbowSettings(window=3, negatives=1000, subsample=0.1))
    assert {model.draw_radius() for _ in range(100)} == {1, 2, 3}
    drawn = np.concatenate([model.draw_negatives() for _ in range(10)])
    assert np.bincount(drawn) / 10_000 == pytest.approx(np.array([27, 8, 1]) / 36, abs=0.015)
    ratio = 0.1 / (81 / 98)
    assert len(model.subsample([0] * 10_000)) / 10_000 == pytest.approx(ratio**0.5 + ratio, abs=0.015)
