"""The counts and costs are held to plain counting."""

import heapq
from collections import Counter

import numpy as np
import pytest

from explorer import LexiscopeError
from explorer.explanations.cooccurrence import cooccurrence
from explorer.explanations.scale import table_growth
from explorer.models.output_costs import output_costs


def sentences_of(text, vocabulary):
    spans = zip(text.starts, text.lengths, strict=True)
    return [[vocabulary.label(min(word, len(vocabulary))) for word in text.ids[at : at + n]] for at, n in spans]


def grams_of(text, vocabulary, order):
    padded = [("<s>", *words, "</s>") for words in sentences_of(text, vocabulary)]
    return [words[end - order : end] for words in padded for end in range(max(2, order), len(words) + 1)]


def test_the_table_holds_the_n_grams_of_the_training_text(topics):
    orders = table_growth(topics)
    for each in orders:
        seen = set(grams_of(topics.training, topics.vocabulary, each.order))
        held_out = grams_of(topics.validation, topics.vocabulary, each.order)
        assert each.possible == (len(topics.vocabulary) + 2) ** each.order
        assert each.seen == len(seen)
        assert each.unseen == pytest.approx(np.mean([gram not in seen for gram in held_out]))
    assert orders[-1].unseen > 0


def test_a_row_counts_the_words_within_two_places(topics):
    pairs = Counter()
    for words in sentences_of(topics.training, topics.vocabulary):
        for at, word in enumerate(words):
            pairs.update((word, other) for other in words[max(0, at - 2) : at] + words[at + 1 : at + 3])
    found = cooccurrence(topics, "cat, dog, bus")
    assert found.counts.tolist() == [[pairs[word, other] for other in found.contexts] for word in found.words]
    cat, dog, _ = found.counts
    assert found.cosines[0] == ("cat", "dog", pytest.approx(cat @ dog / np.linalg.norm(cat) / np.linalg.norm(dog)))
    near, *far = (cosine for *_, cosine in cooccurrence(topics, "cat, zebra", or_example=True).cosines)
    assert near > max(far)
    with pytest.raises(LexiscopeError, match="vocabulary"):
        cooccurrence(topics, "cat, zebra")


def test_the_costs_are_those_of_the_runs_own_counts(trained):
    run = trained["skipgram"]
    counts = run.corpus.vocabulary.counts
    heap = sorted(counts.tolist())
    forks = 0
    while len(heap) > 1:
        joined = heapq.heappop(heap) + heapq.heappop(heap)
        forks += joined
        heapq.heappush(heap, joined)
    costs = output_costs(run.options, run.corpus)
    assert costs.softmax == len(counts)
    assert costs.tree == pytest.approx(forks / counts.sum())
    assert costs.sampling == 1 + run.settings["negatives"]
    exponent = run.options.negative_exponent
    assert costs.words[0].noise == pytest.approx(counts[0] ** exponent / (counts**exponent).sum())
    with pytest.raises(LexiscopeError, match="skip-gram"):
        output_costs(trained["ngram"].options, run.corpus)
