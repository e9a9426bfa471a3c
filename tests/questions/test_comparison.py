import math
import statistics

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter, StoppedError
from explorer.base.reporter import Progress
from explorer.questions.parts import share_of
from explorer.questions.sweep.plans import READY_MADE
from tests.texts import ANIMALS, topic_text


def standings(comparison, kind):
    (column,) = (each for each in comparison.columns if each.measure.kind == kind)
    return [each and (each.group, each.rank) for each in column.standings], column.note


def test_like_figures_are_ranked_and_the_differing_settings_shown(trained, topics):
    runs = [explorer.train(topics, "ngram", order=1), trained["ngram"], trained["cbow"]]
    found = explorer.compare(runs, ["perplexity"])
    assert standings(found, "perplexity") == ([("", 2), ("", 1), None], "")
    assert [row.settings for row in found.rows] == [{"order": 1}, {"order": 3}, {}]


@pytest.mark.parametrize(
    ("changes", "why"), [({"max_words": 12}, "different words"), ({"holdout": 0.3}, "different text")]
)
def test_another_vocabulary_or_test_text_is_never_ranked_with_the_rest(trained, corpus_of, changes, why):
    other = explorer.train(corpus_of(topic_text(), **changes), "ngram")
    found = explorer.compare(
        [trained["ngram"], other, trained["nnlm"]], ["perplexity", "blanks"][: 1 + (why != "different words")]
    )
    for column in found.columns:
        places, note = standings(found, column.measure.kind)
        assert [group for group, _ in places] == ["A", "B", "A"]
        assert (places[1][1], why in note) == (0, True)


def test_losses_of_different_kinds_share_no_rank_and_no_chart(trained, topics, small):
    others = [explorer.train(topics, "cbow", **small["cbow"] | each) for each in ({"seed": 2}, {"negatives": 2})]
    found = explorer.compare([trained["cbow"], *others, trained["skipgram"], trained["nnlm"]], [])
    places, note = standings(found, "held-out")
    assert ([group for group, _ in places], "its own loss" in note) == (list("AABCD"), True)
    assert sorted(rank for _, rank in places) == [0, 0, 0, 1, 2]
    assert [len(chart.series) for chart in found.charts().values()] == [2, 1, 1, 1]


def test_two_runs_differ_where_their_neighbours_do(trained):
    first, second = trained["cbow"], trained["nnlm"]
    found = explorer.difference(first, second)
    lists = [[each.word for each in run.vectors.neighbours("cat", 10)] for run in (first, second)]
    assert found.neighbours_of("Cat") == lists
    shares = dict(found.most_different(0))
    assert shares["cat"] == len(set(lists[0]) & set(lists[1])) / 10
    assert list(shares.values()) == sorted(shares.values())
    same = explorer.difference(first, first)
    assert same.overlap.min() == 1
    assert np.allclose(*same.positions, atol=1e-3)


def test_true_neighbours_recur_under_every_seed_and_chance_ones_do_not(trained):
    found = explorer.stability(trained["skipgram"], seeds=4)
    recurring = dict(found.recurring("cat"))
    assert {recurring[word] for word in ANIMALS - {"cat"}} == {4}
    assert (min(recurring.values()) < 4, sum(recurring.values())) == (True, 40)
    with pytest.raises(LexiscopeError, match="no seed"):
        explorer.stability(trained["ngram"])


def test_a_sweep_scores_what_training_each_run_would(topics, small):
    found = explorer.sweep(topics, "window", [1, 4], model="cbow", seeds=2, measure="blanks", **small["cbow"])
    for point in found.points():
        runs = [explorer.train(topics, "cbow", window=point.value, seed=seed, **small["cbow"]) for seed in (1, 2)]
        scores = [explorer.evaluate(run, "blanks").value for run in runs]
        assert (point.mean, point.deviation) == pytest.approx((statistics.mean(scores), statistics.stdev(scores)))
    assert found.chart().series[0].intervals == [(100 * point.low, 100 * point.high) for point in found.points()]


def test_reusing_counts_changes_no_perplexity(topics):
    found = explorer.sweep(topics, "order", [3, 2, 4], model="ngram", by=("smoothing", ["katz", "mle", "kneser-ney"]))
    assert len(found.trials) == 9  # counting has no seed
    for trial in found.trials:
        run = explorer.train(topics, "ngram", order=trial.value, smoothing=trial.line)
        assert trial.score == pytest.approx(explorer.evaluate(run, "perplexity:validation").value)


@pytest.mark.parametrize("name", READY_MADE)
def test_each_ready_made_sweep_fills_its_plot(topics, name):
    found = explorer.sweep(topics, name, seeds=1, dimensions=16, epochs=1, threads=1)
    assert len(found.trials) == len(READY_MADE[name][1].points())
    assert not any(math.isnan(trial.score) for trial in found.trials)


def test_a_larger_share_holds_the_smaller_and_no_held_out_text(topics):
    small, large = (share_of(topics, share) for share in (0.2, 0.6))
    assert set(small.training.starts) < set(large.training.starts) < set(topics.training.starts)
    assert large.training.tokens == pytest.approx(0.6 * topics.training.tokens, rel=0.01)
    assert np.array_equal(small.test.starts, topics.test.starts)


def stopping_at(number):
    def listen(event):
        if isinstance(event, Progress) and event.stage.arguments.get("number") == number:
            reporter.stop()

    return (reporter := Reporter(listen))


def test_a_stopped_sweep_keeps_its_finished_trials(topics, small):
    found = explorer.sweep(topics, "window", [1, 2], reporter=stopping_at(4), **small["skipgram"])
    assert [(trial.value, trial.seed) for trial in found.trials] == [(1, 1), (2, 1), (1, 2)]
    assert found.summary.startswith("3 of 6 runs")
    with pytest.raises(StoppedError):
        explorer.sweep(topics, "window", [1, 2], reporter=stopping_at(1), **small["skipgram"])


def test_a_trial_that_diverges_is_a_gap(topics, small):
    found = explorer.sweep(topics, "learning_rate", [900.0, 0.05], model="cbow", seeds=1, **small["cbow"])
    assert [math.isnan(point.mean) for point in found.points()] == [True, False]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"setting": "colour", "values": [1]}, "can't be varied"),
        ({"setting": "negatives"}, "Give values"),
        ({"setting": "window", "values": [2, 0]}, "from 1 to 100"),
        ({"setting": "window", "values": [2], "seeds": 0}, "1 seed or more"),
        ({"setting": "delta", "values": [1.0], "model": "ngram"}, "effect only when"),
        ({"setting": "window", "measure": "held-out"}, "can't rank"),
        ({"setting": "window", "measure": "perplexity"}, "can't rank"),
        ({"setting": "window", "measure": "pairs:gone.txt"}, "no file"),
    ],
)
def test_a_sweep_that_cannot_work_is_refused_before_it_trains(topics, arguments, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.sweep(topics, reporter=Reporter(lambda event: pytest.fail(str(event))), **arguments)
