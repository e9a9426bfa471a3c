import itertools

import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.models.registry import MODELS

TRAINED = [name for name, entry in MODELS.items() if "epochs" in entry.settings().values()]


class TickingReporter(Reporter):
    """Its clock goes on a hundredth of a second each time that it is read."""

    def __init__(self):
        super().__init__()
        self.ticks = itertools.count(1)

    def clock(self):
        return next(self.ticks) / 100


@pytest.mark.parametrize("model", TRAINED)
def test_seconds_take_the_place_of_epochs_and_snapshots_come_meanwhile(topics, small, model):
    snapshots = []
    settings = small[model] | {"epochs": 0.001, "seconds": 4}
    run = explorer.train(topics, model, reporter=TickingReporter(), watch=snapshots.append, **settings)
    assert 4 <= run.seconds < 4.5
    assert run.curves["training"][-1][0] > 0.1
    assert snapshots[0].similarity("cat", "dog") != snapshots[-1].similarity("cat", "dog")


@pytest.mark.parametrize("model", TRAINED)
def test_a_diverging_run_names_the_learning_rate(topics, small, model):
    with pytest.raises(LexiscopeError, match=r"diverged.*learning rate 500"):
        explorer.train(topics, model, **small[model] | {"learning_rate": 500})


@pytest.mark.parametrize("model", TRAINED)
def test_a_continued_run_keeps_its_shape(trained, model):
    with pytest.raises(LexiscopeError, match="Dimensions can't change"):
        explorer.train_more(trained[model], dimensions=8)
