import math

import pytest

import explorer
from explorer import LexiscopeError
from explorer.runs.sentences import explain
from tests.texts import THREE_SENTENCES


@pytest.fixture
def bigram(corpus_of):
    return explorer.train(corpus_of(THREE_SENTENCES), "ngram", order=2, smoothing="mle")


def test_a_score_is_the_chain_rule_with_the_end_of_the_sentence(bigram):
    score = bigram.score("I am Sam!")
    assert {token.token: token.probability for token in score.tokens} == pytest.approx(
        {"i": 2 / 3, "am": 2 / 3, "sam": 1 / 2, "</s>": 1 / 2}
    )
    assert (score.log10_probability, score.perplexity) == pytest.approx((math.log10(1 / 9), 9**0.25))


def test_several_sentences_in_a_line_are_scored_as_a_text_would_be(bigram, write):
    line = "I am Sam. Sam I am."
    assert bigram.score(line).perplexity == pytest.approx(explorer.evaluate_text(bigram, write(line)).perplexity)
    why = explain(bigram.trained, line, 4)
    assert (why.token.token, str(why.terms[0].source)) == ("sam", "after “<s>”")
    assert bigram.fill("Green ham. ___ do not like green eggs and ham. Ham") == [("i", 1)]


def test_a_context_fit_has_no_total(trained):
    score = trained["cbow"].score("the zebra eats")
    assert (len(score.tokens), score.perplexity, score.log10_probability) == (3, None, None)
    assert math.isnan(score.tokens[1].probability)


def test_a_blank_is_filled_by_both_sides(bigram):
    assert bigram.predict("i", 1)[0].word == "am"
    assert bigram.fill("i ___ not like green eggs and ham") == [("do", 1)]


def test_generation_follows_the_seed_and_the_temperature(trained, bigram):
    run = trained["ngram"]
    assert run.generate(seed=3) == run.generate(seed=3)
    assert len({tuple(run.generate(seed=seed)) for seed in range(5)}) > 2
    assert bigram.generate("I do", temperature=0) == ["not", "like", "green", "eggs", "and", "ham"]
    cold = sum(bigram.generate("I", temperature=0.25, seed=seed)[0] == "am" for seed in range(200))
    assert cold == pytest.approx(200 * 16 / 17, abs=10)


@pytest.mark.parametrize(
    ("ask", "said"),
    [
        (lambda run: run.score(" ... "), "no words"),
        (lambda run: run.score("a " * 1001), "at most 1,000 tokens"),
        (lambda run: run.fill("no blank"), "exactly one blank"),
        (lambda run: run.fill("ham ___ ham"), "probability 0 with any word"),
        (lambda run: run.predict("i", -1), "0 for all"),
        (lambda run: run.generate(temperature=-1), "0 or more"),
    ],
)
def test_a_question_without_an_answer_says_why(corpus_of, ask, said):
    with pytest.raises(LexiscopeError, match=said):
        ask(explorer.train(corpus_of(THREE_SENTENCES), "ngram", order=2, smoothing="mle"))
