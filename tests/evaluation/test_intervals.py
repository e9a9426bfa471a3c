"""Every score comes with its count and an interval, and the interval holds the truth as often as it says."""

import json
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from scipy.stats import binomtest, rankdata

import explorer
from explorer.base.estimates import correlation_interval, effective_count, share_interval
from explorer.cli import main
from explorer.questions.score_charts import score_note, score_series
from explorer.runs.tracking import score_curves
from explorer.workspace.finding_records import from_record, to_record


def covered(intervals, truth):
    return np.mean([low <= truth <= high for low, high in intervals])


@pytest.mark.parametrize(("right", "count"), [(0, 7), (3, 11), (40, 40), (5000, 12000)])
def test_a_share_has_wilsons_interval(right, count):
    expected = binomtest(right, count).proportion_ci(method="wilson")
    assert share_interval(right / count, count) == pytest.approx(tuple(expected), abs=1e-6)


@pytest.mark.parametrize("count", [11, 200])
@pytest.mark.parametrize("pearson", [0, 0.8])
def test_the_interval_of_a_correlation_holds_the_truth_19_times_in_20(count, pearson):
    ratings, noise = np.random.default_rng(0).normal(size=(2, 2000, count))
    cosines = pearson * ratings + np.sqrt(1 - pearson**2) * noise
    squares = ((rankdata(ratings, axis=1) - rankdata(cosines, axis=1)) ** 2).sum(axis=1)
    found = 1 - 6 * squares / (count**3 - count)
    truth = 6 / np.pi * np.arcsin(pearson / 2)
    assert 0.935 < covered([correlation_interval(each, count) for each in found], truth) < 0.98


def test_a_perfect_order_of_few_pairs_is_not_certain():
    assert correlation_interval(1.0, 3) == (-1, 1)
    assert correlation_interval(1.0, 4)[0] < 0


def test_the_interval_of_analogies_allows_for_the_word_pairs_that_they_share():
    random = np.random.default_rng(0)
    within = np.array(list(permutations(range(12), 2)))
    questions = np.concatenate([within + 12 * section for section in range(6)])
    plain = []
    widened = []
    for ease in random.normal(size=(500, 72)):  # of each word pair. By symmetry, half of all questions are right
        right = ease[questions] @ [0.7, 1.8] > random.logistic(size=len(questions))
        plain.append(share_interval(right.mean(), len(right)))
        widened.append(share_interval(right.mean(), effective_count(right, questions)))
    assert covered(plain, 0.5) < 0.7
    assert 0.92 < covered(widened, 0.5) < 0.98


@pytest.fixture
def eleven_pairs(trained, write):
    words = trained["cbow"].vectors.words[5:17]
    return write("".join(f"{words[number]}\t{words[number + 1]}\t{number}\n" for number in range(11)))


def test_eleven_pairs_are_called_too_few_and_are_not_ranked(trained, eleven_pairs):
    runs = [trained["cbow"], trained["skipgram"]]
    result = explorer.evaluate_pairs(runs[0].vectors, eleven_pairs)
    assert result.interval == correlation_interval(result.spearman, 11)
    assert "n = 11, too few" in str(result)
    comparison = explorer.compare(runs, [f"pairs:{eleven_pairs}"])
    assert [each.rank for each in comparison.columns[1].standings] == [0, 0]
    assert comparison.report().rows[0][-3:] == [11, *result.interval]
    finding = comparison.evaluations[0]
    assert "95% interval" in finding.methods
    assert "only 11 says next to nothing" in finding.summary
    assert "n = 11" in finding.chart().title


def test_a_tracked_score_is_saved_and_printed_with_its_interval(trained, eleven_pairs, tmp_path, capsys):
    measure = explorer.Measure("pairs", eleven_pairs)
    run = explorer.train(trained["cbow"].corpus, "cbow", epochs=1, track=measure)
    path = tmp_path / "tracked.lexi"
    explorer.save_runs([run], path)
    (score,) = score_curves(explorer.load_runs(path)[0].curves)
    assert score.latest == explorer.evaluate(run, measure).estimate
    assert score_series(score)[0].intervals[-1] == score.latest.interval
    assert "An earlier version" in score_note(replace(score, estimates={}))
    main(["evaluate", str(path), "--pairs", str(eleven_pairs), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert printed["interval"] == pytest.approx(score.latest.interval)
    assert printed["too_few"]


def test_a_sweep_over_rated_pairs_has_counts_and_intervals(trained, eleven_pairs):
    found = explorer.sweep(trained["cbow"].corpus, "window", [2], seeds=1, epochs=1, measure=f"pairs:{eleven_pairs}")
    record, arrays = to_record(found)
    (point,) = from_record(json.loads(json.dumps(record)), arrays, type(found)).points()
    assert (point.low, point.high) == pytest.approx(correlation_interval(point.mean, 11))
    assert "n = 11, too few" in found.summary
    for trial in record["trials"]:  # as a release saved it
        del trial["interval"], trial["questions"], trial["margin"]
    assert "An earlier version" in from_record(record, arrays, type(found)).summary
