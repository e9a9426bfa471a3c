import numpy as np
import pytest

import explorer
from explorer import LexiscopeError


@pytest.fixture(scope="module")
def run(eras, small):
    return explorer.train(eras, "skipgram", **small["skipgram"])


@pytest.mark.parametrize("start", ["cat, dog", "cat dog", "cat + dog", ["cat", "dog"]])
def test_a_position_is_the_cosine_with_the_direction_between_two_poles(run, start):
    def unit(*words):
        total = sum(run.vectors[word] / np.linalg.norm(run.vectors[word]) for word in words)
        return total / np.linalg.norm(total)

    direction = unit("bus") - unit("cat", "dog")
    (fox, low, high), (car, _, _) = explorer.axis(run, start, "bus", "fox, car").positions[:, 0]
    assert fox == pytest.approx(unit("fox") @ direction / np.linalg.norm(direction), abs=1e-5)
    assert low < fox < high < 0 < car


def test_a_word_that_changed_crosses_the_axis_and_one_that_did_not_stays(run):
    found = explorer.axis(run, "cat, dog", "bus, car", ["mouse", "fox", "horse"], "year", into="decades")
    mouse, fox, horse = found.positions
    assert mouse[:2, 2].max() < 0 < mouse[2:, 1].min()
    assert fox[:, 1].max() < fox[:, 2].min() < 0
    assert np.isnan(horse[:, 0]).tolist() == [False, False, True, True]
    assert found.counts[0].sum() == explorer.concordance(run.corpus, "mouse").total


def test_poles_that_are_the_same_are_refused(run):
    with pytest.raises(LexiscopeError, match="point the same way"):
        explorer.axis(run, "cat", "Cat", "fox")
