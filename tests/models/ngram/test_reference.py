"""The counting and the Kneser-Ney smoothing in arrays are held to the plain ones in dictionaries."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer.models.capabilities import perplexity
from explorer.models.ngram import counting, reference
from tests.texts import THREE_SENTENCES, topic_text, zipf_text

SENTENCES = st.lists(st.lists(st.sampled_from("aaabbcd"), min_size=1, max_size=8), min_size=1, max_size=15)


def tokens_of(text):
    return [line.split() for line in text.lower().splitlines()]


@given(sentences=SENTENCES)
def test_counting_in_arrays_equals_counting_in_a_dictionary(corpus_of, sentences):
    corpus = corpus_of("\n".join(map(" ".join, sentences)), tokenizer="whitespace")
    vocabulary = corpus.vocabulary
    *_, counts = counting.count(corpus.training.stream(vocabulary, with_start=True), vocabulary.start_id, 4)
    for order, level in enumerate(counts.levels[1:], 2):
        grams = [tuple(map(vocabulary.label, gram)) for gram in counts.grams(order, np.arange(len(level.words)))]
        assert dict(zip(grams, level.counts, strict=True)) == reference.count_ngrams(sentences, order)


def test_kneser_ney_equals_its_definition(corpus_of):
    text = zipf_text(500, words=900)
    run = explorer.train(corpus_of(text, min_count=1, holdout=0), "ngram", order=3)
    assert run.notes == ()
    sentence = "w0 w1 w0 w7 <unk> w2"
    expected = reference.KneserNey(tokens_of(text), 3).probabilities(sentence.split())
    assert [token.probability for token in run.score(sentence).tokens] == pytest.approx(expected)


@pytest.mark.parametrize("order", [1, 2, 3, 5])
def test_they_also_agree_where_a_text_is_too_small_to_estimate_discounts(corpus_of, order):
    run = explorer.train(corpus_of(THREE_SENTENCES, min_count=1, holdout=0), "ngram", order=order)
    sentence = "sam i do like zebras and ham"
    expected = reference.KneserNey(tokens_of(THREE_SENTENCES), order).probabilities(sentence.split())
    assert [token.probability for token in run.score(sentence).tokens] == pytest.approx(expected)


def test_the_reference_sums_to_one_and_learns_from_context():
    sentences = tokens_of(topic_text(320))
    training, held_out = sentences[:300], sentences[300:]
    perplexities = []
    for order in (1, 3):
        model = reference.KneserNey(training, order)
        context = ("the", "cat")[: order - 1]
        assert sum(model.probability(context, word) for word in model.outcomes) == pytest.approx(1)
        perplexities.append(perplexity(np.concatenate([model.probabilities(sentence) for sentence in held_out])))
    assert perplexities[1] < 0.3 * perplexities[0]
