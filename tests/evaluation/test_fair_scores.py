import json
import math
from dataclasses import replace

import pytest

import explorer
from explorer.cli import main
from explorer.evaluation.results import Section
from explorer.explanations.chain_rule import ScoredLine, chain_of
from tests.texts import sea_story, zipf_text

KNOWN, NONSENSE = "w5 w7 w4 w6", "blorp zint quaff snerg"


@pytest.fixture(scope="module")
def with_rare_words():
    """A third of its tokens are <unk>."""
    return explorer.load_corpus([line.split() for line in zipf_text(1200).splitlines()], max_words=10)


@pytest.mark.parametrize("model", ["ngram", "rnnlm"])
def test_unknown_words_score_below_known_ones(with_rare_words, small, model):
    run = explorer.train(with_rare_words, model, **small[model])
    known, nonsense = run.score(KNOWN), run.score(NONSENSE)
    assert nonsense.tokens[0].probability > known.tokens[0].probability  # that of <unk>
    assert nonsense.perplexity > known.perplexity
    assert nonsense.log10_probability < known.log10_probability
    chain = chain_of(ScoredLine(run, NONSENSE, nonsense, 0))
    assert chain.perplexity == pytest.approx(nonsense.perplexity)


def test_an_unknown_word_is_a_ten_millionth_of_unk_and_unk_itself_is_whole(corpus_of):
    run = explorer.train(corpus_of("a a b", tokenizer="whitespace"), "ngram", order=1, smoothing="additive")
    whole = math.log10(3 / 8 * 1 / 8 * 2 / 8)
    assert run.score("a <unk>").log10_probability == pytest.approx(whole)
    assert run.score("a z").log10_probability == pytest.approx(whole - 7)


def test_a_scored_file_does_not_favour_unknown_words(with_rare_words, write, tmp_path, capsys):
    explorer.save_runs([explorer.train(with_rare_words, "ngram")], path := tmp_path / "a.lexi")
    assert main(["score-file", str(path), str(write(f"{KNOWN}\n{NONSENSE}")), "--json"]) == 0
    known, nonsense = json.loads(capsys.readouterr().out)
    assert nonsense["perplexity"] > known["perplexity"]


@pytest.mark.parametrize("model", ["ngram", "cbow"])
def test_an_unknown_word_does_not_win_a_minimal_pair(with_rare_words, small, write, model):
    run = explorer.train(with_rare_words, model, **small[model])
    path = write(json.dumps({"sentence_good": "w0 w0 blorp w0", "sentence_bad": "w0 w0 w7 w0"}), "a.jsonl")
    assert explorer.evaluate(run, f"minimal-pairs:{path}").value == 0


def test_every_curve_ends_at_its_figure_in_the_table(corpus_of, small):
    corpus = corpus_of(sea_story(3000), holdout=0.3)  # a network's curve is of a sample of so much validation text
    runs = [explorer.train(corpus, model, **small[model]) for model in ("ngram", "nnlm", "rnnlm", "cbow")]
    found = explorer.compare(runs, [])
    ends = {line.name: line.y[-1] for chart in found.charts().values() for line in chart.series}
    table = {row.name: standing.value for row, standing in zip(found.rows, found.columns[0].standings, strict=True)}
    assert ends == pytest.approx(table)


def test_a_curve_that_ends_at_infinity_says_so(corpus_of):
    run = explorer.train(corpus_of(zipf_text(1500), max_words=30), "ngram", smoothing="mle")
    (line,) = explorer.compare([run], []).chart().series
    assert line.name.endswith("ends at ∞")


def test_bars_keep_their_names_when_two_sections_share_one(trained):
    sections = [Section(name, right, 4, 4, ()) for name, right in (("a", 1), ("a", 2), ("b", 3))]
    chart = replace(explorer.evaluate(trained["cbow"], "analogies"), sections=tuple(sections)).chart()
    (bars,) = chart.series
    assert [(chart.y_names[y], x) for x, y in zip(bars.x, bars.y, strict=True)] == [
        ("a, n = 4", 25),
        ("a, n = 4", 50),
        ("b, n = 4", 75),
    ]


def test_bits_are_measured_on_a_text_too_small_for_frequent_words(corpus_of, write):
    run = explorer.train(corpus_of("a a b"), "ngram", order=1, smoothing="additive")
    found = explorer.evaluate(run, f"bits:{write('a b', 'test.txt')}")
    assert found.value == pytest.approx(-math.log2(3 / 8 * 2 / 8 * 2 / 8) / len("a b\n"))


def test_bits_are_refused_when_every_sentence_has_an_unknown_word(trained, write, tmp_path, capsys):
    explorer.save_runs([trained["ngram"]], path := tmp_path / "a.lexi")
    assert main(["evaluate", str(path), "--bits", str(write("the zebra"))]) != 0
    assert "all in the vocabulary" in capsys.readouterr().err


def test_a_measure_that_answers_nothing_prints_no_nan(trained, write, tmp_path, capsys):
    explorer.save_runs([trained["cbow"]], path := tmp_path / "a.lexi")
    assert main(["evaluate", str(path), "--analogies", str(write("oslo norway rome italy"))]) == 0
    assert "nan" not in capsys.readouterr().out
