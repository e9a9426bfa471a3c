"""What every registered model must do."""

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.base.reporter import CurvePoint, Progress
from explorer.models.registry import MODELS, PRESETS
from tests.texts import ANIMALS, THREE_SENTENCES

pytestmark = pytest.mark.parametrize("model", MODELS)
SENTENCE = "the cat chases a dog in the barn"


def same_arrays(first, second):
    a, b = first.trained.arrays(), second.trained.arrays()
    return all(np.array_equal(a[name], b[name]) for name in a.keys() & b.keys())


def test_it_learns(trained, model):
    run = trained[model]
    assert run.held_out < 0.8 * run.curves["held-out"][0][1]
    assert run.curves["training"][-1][1] < run.curves["training"][0][1]
    assert {word for word, _ in run.vectors.neighbours("cat", 3)} <= ANIMALS
    assert (
        run.score(SENTENCE).tokens[2].probability
        > 3 * run.score(SENTENCE.replace("chases", "tows")).tokens[2].probability
    )


def test_it_fills_a_blank(trained, model):
    found = trained[model].fill("the cat ___ a dog in the barn", 8)
    assert {"eats", "chases", "bites", "sniffs"} & {word for word, _ in found}


def test_its_predictions_sum_to_one(trained, model):
    for prefix in ("", "the cat", "zebra zebra"):
        assert sum(probability for _, probability in trained[model].predict(prefix, 0)) == pytest.approx(1, abs=1e-5)


def test_it_flags_an_unknown_word(trained, model):
    assert [token.unknown for token in trained[model].score("the zebra eats").tokens[:3]] == [False, True, False]


def test_it_repeats_with_one_thread_and_a_seed(topics, trained, small, model):
    assert same_arrays(trained[model], explorer.train(topics, model, **small[model]))
    if "seed" in trained[model].settings:
        assert not same_arrays(trained[model], explorer.train(topics, model, **small[model], seed=2))


def test_it_stops_and_keeps_what_it_has_learned(topics, small, model):
    events = []

    def stop_at_the_first_point(event):
        events.append(event)
        if isinstance(event, CurvePoint) and event.curve == "training":
            reporter.stop()

    reporter = Reporter(stop_at_the_first_point)
    longer = {"order": 6} if model == "ngram" else {"seconds": 30}
    run = explorer.train(topics, model, reporter=reporter, **small[model] | longer)
    assert run.stopped
    assert max(event.fraction or 0 for event in events if isinstance(event, Progress)) < 0.5
    assert run.score(SENTENCE).tokens[0].probability > 0
    assert np.isfinite(run.vectors.matrix).all()


def test_it_survives_save_and_load(trained, model, tmp_path):
    run = trained[model]
    explorer.save_runs([run], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    assert (loaded.settings, loaded.curves, loaded.notes, loaded.seconds) == (
        run.settings,
        run.curves,
        run.notes,
        run.seconds,
    )
    assert loaded.score(SENTENCE) == run.score(SENTENCE)
    assert loaded.vectors.neighbours("cat") == run.vectors.neighbours("cat")


def test_continuing_makes_a_new_run_and_leaves_the_old(topics, trained, small, model):
    parent = trained[model]
    child = explorer.train_more(parent, **({"order": 4} if model == "ngram" else {"epochs": 1}))
    assert child.parents == (parent.id,)
    assert child.curves["held-out"][-1][0] > parent.curves["held-out"][-1][0]
    assert child.held_out < 1.1 * parent.held_out
    assert same_arrays(parent, explorer.train(topics, model, **small[model]))


@pytest.mark.parametrize("preset", PRESETS)
def test_three_sentences_train_untouched(corpus_of, model, preset):
    run = explorer.train(corpus_of(THREE_SENTENCES), model, preset=preset)
    assert len(run.vectors.neighbours("sam")) == 9
    assert all(0 < token.probability <= 1 for token in run.score("I am Sam").tokens)


def test_one_word_trains_or_says_why_not(corpus_of, model):
    try:
        outcome = explorer.train(corpus_of("hello"), model).vectors.neighbours("hello")
    except LexiscopeError as error:
        outcome = str(error)
    assert outcome == [] or "no word pairs" in outcome
