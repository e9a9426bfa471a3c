import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.explanations.one_hot import contrast
from explorer.explanations.walkthrough import MOST_WORDS, walk_through
from explorer.spaces.word_vectors import WordVectors
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Vocabulary
from tests.texts import ANIMALS


def test_the_example_is_a_sentence_of_the_corpus(trained, topics):
    walk = walk_through(trained["ngram"])
    assert walk.words in list(topics)
    assert walk.sentence == walk.examples[0]


def test_a_long_text_is_cut_short_and_says_so(trained):
    long, two = (walk_through(trained["ngram"], text) for text in ("the cat " * 40, "The cat eats. The dog bites."))
    assert (len(long.words), str(long.note)) == (MOST_WORDS, "Only the first 30 words are shown.")
    assert (two.words, str(two.note)) == (["the", "cat", "eats"], "Only the first sentence is shown.")


@pytest.mark.parametrize(("sentence", "problem"), [("?!", "no words"), ("cat zebra", "two words")])
def test_a_sentence_without_a_window_is_refused_or_replaced(trained, sentence, problem):
    with pytest.raises(LexiscopeError, match=problem):
        walk_through(trained["cbow"], sentence)
    assert walk_through(trained["cbow"], sentence, or_example=True).words == walk_through(trained["cbow"]).words


def test_the_cosines_are_those_of_the_shown_vectors(trained):
    found = contrast(trained["skipgram"].vectors, "Cat dog bus")
    cat, dog, _ = found.dense
    assert found.cosines[0] == ("cat", "dog", pytest.approx(cat @ dog / np.linalg.norm(cat) / np.linalg.norm(dog)))
    assert found.cosines[0][2] > found.cosines[1][2]


def test_the_example_words_are_a_near_pair_and_a_stranger(trained):
    near, *far = (cosine for *_, cosine in contrast(trained["skipgram"].vectors).cosines)
    assert near > max(far)


@pytest.mark.parametrize("typed", ["cat", "cat, cat", "cat, zebra", ", ".join(sorted(ANIMALS)), ",,"])
def test_other_than_two_or_three_known_words_are_refused_or_replaced(trained, typed):
    vectors = trained["cbow"].vectors
    with pytest.raises(LexiscopeError):
        contrast(vectors, typed)
    assert contrast(vectors, typed, or_example=True).words == contrast(vectors).words


def test_a_title_may_hold_commas():
    titles = ["Matrix, The", "Heat", "Good, the Bad, The"]
    vectors = WordVectors(Vocabulary(titles, np.ones(3, int), 3, Tokenizer("items")), np.eye(3))
    assert contrast(vectors, ", ".join(titles)).words == titles


def test_a_corpus_of_two_words_has_both_pages(corpus_of):
    run = explorer.train(corpus_of("ping pong\n", min_count=1), "skipgram", objective="hierarchical", dimensions=16)
    assert [len(step.output.signs) for step in walk_through(run).steps] == [1, 1]
    assert len(contrast(run.vectors).cosines) == 1
