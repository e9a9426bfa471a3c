import math

import pytest

import explorer
from explorer.explanations.chain_rule import ScoredLine, chain_of, power_of_ten
from explorer.explanations.count_table import moved_mass, raw_and_smoothed


@pytest.fixture
def sam(corpus_of):
    corpus = corpus_of("I am Sam. Sam I am. I do not like ham.", holdout=0)
    return explorer.train(corpus, "ngram", order=2, smoothing="additive")


@pytest.mark.parametrize(
    ("model", "context"),
    [("ngram", "a dog"), ("nnlm", "cat eats a dog"), ("rnnlm", "<s> the cat eats a dog")],
)
def test_a_factor_has_the_context_that_its_model_really_sees(trained, model, context):
    run, sentence = trained[model], "the cat eats a dog"
    chain = chain_of(ScoredLine(run, sentence, score := run.score(sentence), 0))
    assert " ".join(chain.factors[-1].context) == context
    assert chain.perplexity == pytest.approx(score.perplexity)
    is_unmoved = run.score("a cat eats a dog").tokens[-1].probability == pytest.approx(chain.factors[-1].probability)
    assert is_unmoved == (model != "rnnlm")


def test_one_zero_ruins_a_sentence_until_it_is_smoothed(sam):
    raw, smoothed = raw_and_smoothed(explorer.count_table(sam, "I am ham"), 2, "")
    assert [each.arithmetic for each in raw.factors] == ["2 / 3", "2 / 3", "0 / 2", "1 / 1"]
    assert (raw.perplexity, 10**smoothed.log10) == (math.inf, pytest.approx(3 / 12 * 3 / 12 * 1 / 11 * 2 / 10))


def test_each_smoothing_shares_out_all_of_the_probability(sam):
    mass = moved_mass(sam, explorer.count_table(sam, "I am ham"), 2, explorer.Reporter())
    assert (mass.context, mass.word, mass.seen, mass.unseen) == ("am", "ham", 2, 7)
    assert (mass.shares["mle"][-1], mass.shares["additive"][-1]) == (0, pytest.approx(7 / 11))
    assert [each.sum() for each in mass.shares.values()] == pytest.approx([1] * 8)


def test_an_unknown_word_gets_a_row(sam):
    table = explorer.count_table(sam, "I am Zed")
    assert (table.contexts, table.unknown) == (["<s>", "i", "am", "<unk>"], ["zed"])


def test_a_product_too_small_for_a_float_is_still_written():
    assert [power_of_ten(each) for each in (-1, -400.5, -8.0001)] == ["0.1", "3.2 × 10⁻⁴⁰¹", "1.0 × 10⁻⁸"]
