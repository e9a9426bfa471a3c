import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import explorer
from explorer.models.ngram import reference
from explorer.models.ngram.settings import SMOOTHINGS
from explorer.runs.sentences import explain
from tests.texts import THREE_SENTENCES, zipf_text

TEXTS = st.lists(st.lists(st.sampled_from("aaabbcd"), min_size=1, max_size=8).map(" ".join), min_size=1, max_size=15)


def probability(run, prefix, word):
    return dict(run.predict(prefix, 0))[word]


# In the three sentences: 17 tokens with </s>, 11 of them distinct, and V = 12 with <unk>. "i" occurs 3 times,
# followed by "am" twice and "do" once. "am" occurs twice. 13 bigrams occur once, and 2 twice.
# 7 unigrams occur once, and 2 twice. Of the 15 distinct bigrams, only "i am" ends in "am".
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"smoothing": "mle"}, 2 / 3),
        ({"smoothing": "additive"}, (2 + 1) / (3 + 12)),
        ({"smoothing": "additive", "delta": 0.1}, (2 + 0.1) / (3 + 1.2)),
        ({"smoothing": "witten-bell"}, (2 + 2 * (2 + 11 / 12) / (17 + 11)) / (3 + 2)),
        ({"smoothing": "jelinek-mercer"}, 0.5 * 2 / 3 + 0.5 * (0.5 * 2 / 17 + 0.5 / 12)),
        ({"smoothing": "absolute"}, (2 - 13 / 17) / 3 + 13 / 17 * 2 / 3 * ((2 - 7 / 11) / 17 + 7 / 11 * 11 / 17 / 12)),
        ({"smoothing": "katz"}, 2 / 3),  # d_2 = 0 is out of range, and becomes 1
    ],
    ids=lambda value: str(value)[:40],
)
def test_am_after_i_is_as_worked_by_hand(corpus_of, settings, expected):
    run = explorer.train(corpus_of(THREE_SENTENCES), "ngram", order=2, **settings)
    assert probability(run, "i", "am") == pytest.approx(expected)


def test_katz_discounts_a_singleton_and_shares_out_the_rest(corpus_of):
    run = explorer.train(corpus_of(THREE_SENTENCES), "ngram", order=2, smoothing="katz")
    discount = 2 * 2 / 13
    assert probability(run, "i", "do") == pytest.approx(discount / 3)
    assert probability(run, "i", "sam") == pytest.approx((1 - discount) / 3 * (2 / 18) / (1 - 3 / 18))


def test_good_turing_gives_an_unseen_follower_n1_over_n0(corpus_of):
    lines = zipf_text().splitlines()
    run = explorer.train(corpus_of("\n".join(lines)), "ngram", order=2, smoothing="good-turing")
    bigrams = reference.count_ngrams([line.split() for line in lines], 2)
    n = Counter(bigrams.values())
    unseen = len({a for a, _ in bigrams}) * run.corpus.vocabulary.outcomes - len(bigrams)
    once = next(b for (a, b), count in bigrams.items() if a == "w5" and count == 1)
    ratio = probability(run, "w5", "<unk>") / probability(run, "w5", once)
    seen = sorted(n)
    gaps = np.array([*seen[1:], 2 * seen[-1] - seen[-2]]) - [0, *seen[:-1]]
    slope = np.polyfit(np.log(seen), np.log([2 * n[c] for c in seen] / gaps), 1)[0]
    assert ratio == pytest.approx((n[1] / unseen) / (2 * 2**slope))  # 1* = 2 n[2] / n[1], on the fitted power law


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@given(lines=TEXTS, order=st.integers(1, 6), cutoff=st.integers(0, 1), holdout=st.sampled_from([0, 0.3]))
@example(lines=["a a a a a a a a"] * 9, order=6, cutoff=0, holdout=0)
@example(lines=["a"], order=6, cutoff=1, holdout=0)
@example(lines=["a <unk> a a", "<unk> <unk>", "a"], order=3, cutoff=0, holdout=0)  # "a" is followed by every outcome
@example(
    lines=[" ".join(line.replace(" ", "")) for line in THREE_SENTENCES.lower().splitlines()],
    order=4,
    cutoff=0,
    holdout=0,
)
@example(lines=zipf_text(300).splitlines(), order=5, cutoff=1, holdout=0.3)
def test_every_context_sums_to_one(corpus_of, smoothing, lines, order, cutoff, holdout):
    corpus = corpus_of("\n".join(lines), tokenizer="whitespace", holdout=holdout)
    run = explorer.train(corpus, "ngram", order=order, smoothing=smoothing, cutoff=cutoff)
    seen = corpus.sentence(int(np.flatnonzero(corpus.parts == 0)[0]))
    for prefix in [seen[:end] for end in range(len(seen) + 1)] + [["z"], [*seen, "z", "a"], seen[::-1] + seen]:
        found = np.array([p for _, p in run.predict(" ".join(prefix), 0)])
        if smoothing == "mle" and prefix != seen[: len(prefix)]:
            assert found.sum() == 0 or found.sum() == pytest.approx(1)
        else:
            assert found.sum() == pytest.approx(1)
            assert smoothing == "mle" or found.min() > 0


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_the_explanation_adds_up_to_the_probability(corpus_of, smoothing):
    run = explorer.train(corpus_of(zipf_text(), holdout=0.1), "ngram", order=4, smoothing=smoothing, cutoff=1)
    sentence = "w0 w1 w0 w0 w30 zebra w2"
    for position, token in enumerate(run.score(sentence).tokens):
        terms = explain(run.trained, sentence, position).terms
        by_hand = [term.weight * (term.count - term.discount) / term.total for term in terms if term.total]
        assert sum(by_hand) == pytest.approx(token.probability, abs=1e-9)


def test_maximum_likelihood_has_infinite_perplexity_on_anything_new(corpus_of):
    score = explorer.train(corpus_of("a b c"), "ngram", smoothing="mle").score("c b")
    assert (score.perplexity, score.log10_probability) == (math.inf, -math.inf)


def test_the_shorter_context_answers_for_an_unseen_one(corpus_of):
    run = explorer.train(corpus_of("a b c"), "ngram", order=3)
    assert probability(run, "b a", "b") > probability(run, "b a", "c") > 0


def test_a_tiny_text_gets_fallback_discounts_and_a_note(corpus_of):
    assert "uses 0.5, 1 and 1.5" in str(explorer.train(corpus_of(THREE_SENTENCES), "ngram").notes[0])


def test_the_order_of_the_lines_does_not_matter(corpus_of):
    lines = zipf_text().splitlines()
    first, second = (explorer.train(corpus_of("\n".join(each), holdout=0), "ngram") for each in (lines, lines[::-1]))
    assert dict(first.predict("w0 w1", 0)) == pytest.approx(dict(second.predict("w0 w1", 0)))


def test_em_fits_better_weights_than_a_half(corpus_of):
    run = explorer.train(corpus_of(zipf_text(2000), holdout=0.3), "ngram", smoothing="jelinek-mercer")
    fitted = explorer.evaluate_text(run).perplexity
    run.trained.smoothing.learned[:] = 0.5
    assert fitted < 0.9 * explorer.evaluate_text(run).perplexity


def test_changing_the_smoothing_does_not_count_again(topics, trained, monkeypatch):
    expected = explorer.train(topics, "ngram", order=2, smoothing="katz").score("the cat eats")
    monkeypatch.setattr(topics.training.__class__, "stream", guarded(topics.training))
    assert explorer.train_more(trained["ngram"], order=2, smoothing="katz").score("the cat eats") == expected


def guarded(training):
    stream = type(training).stream

    def only_other_texts(self, *arguments, **options):
        assert self is not training
        return stream(self, *arguments, **options)

    return only_other_texts
