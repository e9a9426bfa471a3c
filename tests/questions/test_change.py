import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import explorer
from explorer import LexiscopeError
from explorer.questions.change.permutation import Permutations, explained_shares, judge, shuffled_groups

QUICK = {"model": "cbow", "dimensions": 16, "epochs": 5, "threads": 1, "least": 20}
ERAS = {"dimensions": 16, "epochs": 5}
OF_PEACE = {"freedom", "prosperity", "lasting", "stability", "middle_east"}
OF_TAX = {"cuts", "cut", "income", "credit"}


def dealt_addresses(sample, folder, swaps):
    """The addresses since 1960, dealt at random into the halves a and b. In b, the words are swapped."""
    numbers = [number for number, each in enumerate(sample.documents) if int(each.metadata["year"]) >= 1960]
    random.Random(0).shuffle(numbers)
    rows = ["half,text"]
    for place, number in enumerate(numbers):
        sentences = map(sample.sentence, range(*sample.document_offsets[number : number + 2]))
        own = swaps if place % 2 else {}
        text = "\n".join(" ".join(own.get(word, word) for word in sentence) for sentence in sentences)
        rows.append(f'{"ab"[place % 2]},"{text}"')
    (folder / "halves.csv").write_text("\n".join(rows), "utf-8")
    return explorer.load_corpus(folder / "halves.csv", tokenizer="whitespace", text_column="text")


@pytest.fixture(scope="module")
def planted(sample, tmp_path_factory):
    return dealt_addresses(sample, tmp_path_factory.mktemp("planted"), {"peace": "tax", "tax": "peace"})


def leaves_the_band(chart):
    band = next(series for series in chart.series if series.style == "band")
    path = next(series for series in chart.series if series.style in ("line", "points"))
    widths = np.interp(path.y, band.y[::-1], [high for _, high in band.intervals[::-1]])
    return bool((np.abs(path.x) > widths).any())


def assert_figures_agree_with_verdicts(found):
    for move in found.moved(60):
        chart = found.chart(move.word)
        assert leaves_the_band(chart) == move.real
        assert ("no change" not in chart.title) == move.real
        assert any(series.muted for series in chart.series) != move.real
        assert move.real or not any(series.strong for series in chart.series)


@pytest.mark.parametrize("method", ["one-model", "aligned"])
def test_a_planted_change_of_meaning_is_found_near_the_top(planted, method):
    found = explorer.change(planted, "half", ["a", "b"], method=method, **QUICK)
    assert len(found.words) > 500
    assert {"peace", "tax"} <= {move.word for move in found.moved(5) if move.real}
    before, after = map(set, found.neighbours_of("peace"))
    assert (bool(before & OF_PEACE), bool(after & OF_PEACE), bool(after & OF_TAX)) == (True, False, True)
    assert "noise" not in found.verdict("peace")
    assert_figures_agree_with_verdicts(found)


@pytest.mark.parametrize(("method", "most"), [("one-model", 0), ("aligned", 0.02)])
def test_a_random_split_flags_almost_nothing(sample, tmp_path, method, most):
    found = explorer.change(dealt_addresses(sample, tmp_path, {}), "half", ["a", "b"], method=method, **QUICK)
    assert found.changed <= most * len(found.words)
    assert "noise" in found.verdict("peace")


def test_small_groups_get_one_model_and_a_word_may_be_missing_from_one(eras):
    found = explorer.change(eras, "year", into="decades", **ERAS)
    assert (found.method_name, found.moved(1)[0].word, found.p_value("mouse") < 0.05) == ("one-model", "mouse", True)
    assert [move.real for move in found.moved(0)] == [found.p_value(move.word) <= 0.05 for move in found.moved(0)]
    assert [bool(each) for each in found.neighbours_of("horse")] == [True, True, False, False]
    typical = {row[4]: row[2].split()[-1] for row in found.typical_passages("mouse").report().rows}
    assert typical["1900s"] in ("barn.", "field.")
    assert typical["1930s"] in ("road.", "city.")


@pytest.mark.parametrize("method", ["one-model", "aligned"])
def test_the_same_seed_gives_the_same_result(eras, method):
    first, again, other = (
        explorer.change(eras, "year", method=method, **ERAS, least=5, seed=seed).report().rows for seed in (1, 1, 2)
    )
    assert first == again != other


def test_two_documents_are_dealt_in_stretches_and_the_result_says_so(eras):
    found = explorer.change(eras, "year", ["1900", "1939"], **ERAS, least=5)
    assert found.by_stretches
    assert "these documents alone" in found.summary


@pytest.fixture(scope="module")
def by_year(tmp_path_factory):
    """Each of 140 years has one document. From 1970, what stands four words after "power" is another matter."""
    chance = random.Random(0)
    fillers = [f"filler{letter}" for letter in "abcdefghijklmnopqrst"]
    rows = ["year,text"]
    for year in range(1900, 2040):
        topics = [["king", "crown", "throne"], ["coal", "steam", "engine"]]
        lines = [chance.choices(topic, k=6) for topic in topics * 2]
        lines += [
            ["power", *chance.choices(fillers, k=3), *chance.choices(topics[year >= 1970], k=2)] for _ in range(4)
        ]
        lines.append(chance.choices(["rain", "wind", "snow", "sun"], k=6))
        rows.append(f'{year},"{chr(10).join(map(" ".join, lines))}"')
    path = tmp_path_factory.mktemp("years") / "years.csv"
    path.write_text("\n".join(rows), "utf-8")
    corpus = explorer.load_corpus(path, tokenizer="whitespace", text_column="text")
    return explorer.change(corpus, "year", into="values", **ERAS)


def test_a_change_that_only_the_wide_window_sees_is_found_and_shown_in_that_window(by_year):
    report = by_year.report("power")
    row = dict(zip(report.header, report.rows[0], strict=True))
    assert row["verdict"] == "change"
    assert row["window"] == 5
    assert "5 words on each side" in by_year.method()
    shifts = by_year.shifts[:, by_year.find("power")]
    assert (shifts > 0).tolist() == 4 * [False] + 4 * [True]


def test_periods_of_one_document_are_tested_and_drawn_in_spans(by_year):
    assert len(by_year.groups) == 140
    assert not by_year.by_stretches
    assert "8 spans" in by_year.method()
    chart = by_year.chart("power")
    assert chart.rows == 12
    assert [len(series.x) for series in chart.series if series.style == "line"] == [8]
    assert_figures_agree_with_verdicts(by_year)


def test_a_result_saved_without_shuffles_draws_the_path_of_a_changed_word_only(by_year):
    saved = replace(by_year, windows=None, shuffled_shifts=None, excesses=None)
    assert {series.style for series in saved.chart("power").series} == {"line", "words"}
    assert {series.style for series in saved.chart(saved.moved(0)[-1].word).series} == {"words"}
    assert "5 words on each side" not in saved.method()


def test_taking_the_better_of_two_windows_raises_no_more_false_alarms():
    shares = np.random.default_rng(0).gamma(3, size=(4000, 2, 100))
    assert np.mean(judge(shares).uncorrected <= 0.05) == pytest.approx(0.05, abs=0.012)


def test_the_kernel_gives_the_share_of_the_variance_between_the_groups():
    random = np.random.default_rng(0)
    occurrences, units = random.normal(size=(50, 4)).astype("f"), random.integers(9, size=50)
    spans = np.array([0, 1, 1, 2])
    permutations = Permutations(None, random.integers(4, size=9), spans, False, 0)
    expected = []
    for groups in spans[shuffled_groups(np.arange(9), permutations)[:, units]]:
        within = sum(occurrences[groups == each].var(0).sum() * (groups == each).sum() for each in set(groups))
        expected.append(1 - within / (50 * occurrences.var(0).sum()))
    assert explained_shares(occurrences, units, permutations) == pytest.approx(expected, abs=1e-5)


def test_a_word_of_one_era_is_shuffled_evenly_within_that_era():
    permutations = Permutations(None, np.repeat(np.arange(10), 2), np.arange(10), False, 0)
    groups = shuffled_groups(np.array([0, 2, 3, 4]), permutations)
    assert groups[0].tolist() == [0, 1, 1, 2]
    assert (np.sort(groups) == groups[0]).all()
    assert (groups == 1).mean(0) == pytest.approx([0.5] * 4, abs=0.05)


def test_p_values_are_corrected_as_scipy_corrects_them():
    shares = np.random.default_rng(0).gamma(3, size=(200, 2, 100))
    shares[:10, 0, 0] *= 8
    shares[10:20, 1, 0] *= 8
    scores = stats.zscore(shares, axis=2).max(1)
    pooled = [(scores >= score - 1e-12).mean() for score in scores[:, 0]]
    assert judge(shares).p_values == pytest.approx(stats.false_discovery_control(pooled))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"groups": ["<1910"]}, "only one group"),
        ({"method": "guess"}, "no method"),
        ({"least": 100_000}, "too few to compare"),
        ({"least": 100_000, "method": "aligned"}, "too few to align"),
    ],
)
def test_a_study_that_cannot_be_made_is_refused(eras, arguments, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.change(eras, "year", **arguments)
