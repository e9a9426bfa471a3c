import gc
import weakref

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.spaces.word_vectors import WordVectors
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Vocabulary

ROWS = {
    "man": (1, 0, 0),
    "woman": (1, 1, 0),
    "king": (100, 0, 100),
    "queen": (1, 1, 1),
    "stone": (-1, 0, 0),
    "void": (0, 0, 0),
}


@pytest.fixture
def vectors():
    vocabulary = Vocabulary(list(ROWS), np.ones(len(ROWS), int), len(ROWS), Tokenizer("words"))
    return WordVectors(vocabulary, np.array(list(ROWS.values()), np.float32))


def test_neighbours_go_by_cosine_whatever_the_lengths(vectors):
    found = vectors.neighbours("Woman", 0)
    assert [word for word, _ in found] == ["queen", "man", "king", "stone"]  # a zero vector has no cosine
    assert [value for _, value in found] == pytest.approx([(2 / 3) ** 0.5, 0.5**0.5, 0.5, -(0.5**0.5)])


def test_an_analogy_bars_its_own_words_and_says_when_one_would_win(vectors):
    assert vectors.analogy("man", "woman", "king")[0].word == "queen"
    assert vectors.barred_winner("man", "woman", "king") is None
    assert "“king”" in str(vectors.barred_winner("man", "man", "king"))


def test_analogy_accuracy_is_of_the_questions_that_can_be_answered(vectors, write):
    result = explorer.evaluate_analogies(
        vectors, write(": royal\r\nMan Woman King Queen\r\nman woman king stone\r\na b c d\r\n")
    )
    assert (result.accuracy, result.answered, result.total) == (0.5, 2, 3)
    with pytest.raises(LexiscopeError, match="Line 2"):
        explorer.evaluate_analogies(vectors, write("a b c d\na b c\n"))


def test_pairs_are_scored_by_rank_correlation(vectors, write):
    text = "one,two,rating\nwoman,queen,9\nwoman,man,3\nwoman,king,5\nman,stone,1\nman,zebra,2\n"
    result = explorer.evaluate_pairs(vectors, write(text))
    assert (result.spearman, result.answered, result.total) == (pytest.approx(1 - 6 * 2 / (4 * 15)), 4, 5)


def test_vectors_are_freed_without_the_collector_which_the_window_seldom_runs():
    vectors = WordVectors(Vocabulary(["a", "b"], np.ones(2), 2, Tokenizer("whitespace")), np.eye(2))
    gc.disable()
    try:
        vectors.neighbours("a")
        assert vectors.table.names == ["word", "count"]
        reference = weakref.ref(vectors)
        del vectors
        assert reference() is None
    finally:
        gc.enable()
