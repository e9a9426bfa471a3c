import numpy as np
import pytest

import explorer
from explorer.explanations.suggestions import example_words
from tests.texts import CREW, MAIDS, mansion_story, sea_story


def test_english_names_are_counted_with_their_possessives_and_their_several_words(corpus_of):
    text = sea_story()
    found = {each.name: each.count for each in explorer.names(corpus_of(text))}
    assert found == {name: text.count(name) for name in [*CREW, "Skipper", "Moby Dick"]}
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_a_text_without_capitals_has_no_names(corpus_of):
    assert explorer.names(corpus_of(sea_story().lower())) == []


def test_merged_names_are_listed_once_under_the_first_spelling(corpus_of):
    text = sea_story()
    corpus = corpus_of(text, aliases="Skipper, Ahab", keep_whole="Moby Dick")
    found = {each.name: each.count for each in explorer.names(corpus)}
    assert "Ahab" not in found
    assert (found["Skipper"], found["Moby Dick"]) == (text.count("Skipper") + text.count("Ahab "), text.count("Moby"))


def test_chinese_names_are_discovered_whole_and_listed(corpus_of):
    text = mansion_story()
    plain, corpus = corpus_of(text, discover_words=False, holdout=0), corpus_of(text, holdout=0)
    assert plain.vocabulary.count("麝月") == 0
    assert [corpus.vocabulary.count(name) for name in MAIDS] == [text.count(name) for name in MAIDS]
    assert corpus.vocabulary.split("黛玉道麝月笑") == ["黛玉", "道", "麝月", "笑"]
    assert {each.name for each in explorer.names(corpus)} - {"池塘"} == set(
        MAIDS
    )  # the dictionary calls a pond a place


@pytest.mark.parametrize("text", ["好", "你好。", "a"])
def test_the_smallest_texts_have_no_names(corpus_of, text):
    corpus = corpus_of(text)
    assert explorer.names(corpus) == []
    assert np.isfinite(corpus.vocabulary.salience).all()


def test_names_and_bursty_words_mark_a_text_ahead_of_more_frequent_ones(corpus_of):
    vocabulary = corpus_of(sea_story()).vocabulary
    salience = dict(zip(vocabulary.words, vocabulary.salience, strict=True))
    assert example_words(vocabulary, 1) == ["ahab"]
    assert vocabulary.count("coffin") < vocabulary.count("deck") < vocabulary.count("the")
    assert salience["coffin"] > salience["deck"] > salience["the"]
