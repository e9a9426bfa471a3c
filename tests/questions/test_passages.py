import numpy as np
import pytest

import explorer
from explorer.questions import excerpts
from explorer.spaces.word_lists import joined_words, match_words, split_words
from explorer.spaces.word_vectors import WordVectors


def test_a_passage_is_the_sentence_as_written_with_its_document(sample):
    found = explorer.passages(sample, "axis", top=0)
    (evil,) = [each for each in found.passages if each.after.startswith(" of evil")]
    assert (evil.text[:17], evil.text[-13:]) == ("States like these", "of the world.")
    assert evil.document == "George W. Bush, 2002"
    assert {each.word for each in found.passages} == {"Axis", "axis"}


def test_pages_go_through_every_passage_once(topics):
    everything = explorer.passages(topics, "fox", top=0)
    assert everything.total == sum("fox" in sentence for sentence in topics)
    pages = [explorer.passages(topics, "fox", top=everything.total // 2 + 1, page=page).passages for page in (0, 1)]
    assert sorted(pages[0] + pages[1]) == sorted(everything.passages)


@pytest.mark.parametrize(
    ("text", "settings", "word", "passage"),
    [
        ("“Café,” he said. No more.", {}, "café", ("“", "Café", ",” he said.")),
        ("今天，我们喜欢北京。他走了。", {}, "喜欢", ("今天，我们", "喜欢", "北京。")),
        ("<s> A b c </s>", {"tokenizer": "whitespace"}, "b", ("<s> A ", "b", " c </s>")),
        (
            "".join(f"To{n} New  York, by{n}.\n" for n in range(40)),
            {"phrases": 1, "phrase_threshold": 1},
            "new york",
            ("To0 ", "New  York", ", by0."),
        ),
    ],
)
def test_the_word_is_found_in_its_own_spelling(corpus_of, text, settings, word, passage):
    assert explorer.passages(corpus_of(text, **settings), word).passages[0][:3] == passage


@pytest.mark.parametrize("scanned", [10, 50_000])
def test_a_long_line_gives_the_words_around(corpus_of, monkeypatch, scanned):
    monkeypatch.setattr(excerpts, "_LONGEST_SCANNED", scanned)
    (found,) = explorer.passages(corpus_of("a " * 500 + "needle" + " b" * 500), "needle").passages
    assert found.text == "…" + "a " * 50 + "needle" + " b" * 50 + "…"


def test_shared_contexts_are_those_near_both_words(corpus_of):
    corpus = corpus_of("drink hot tea\ndrink hot coffee\ngreen tea\n" * 3 + "drink tea\n" + "other words here\n" * 30)
    assert sorted(explorer.shared_contexts(corpus, "tea", "coffee")) == [("drink", 4, 3), ("hot", 3, 3)]
    assert explorer.passages(corpus, "tea", near="green").total == 3


def test_typed_lists_are_split_matched_and_written_back(corpus_of):
    words = split_words('Cat， dog\n"1,000"; big bird, cat, ')
    assert words == ["Cat", "dog", "1,000", "big bird", "cat"]
    assert split_words(joined_words(words)) == words
    vocabulary = corpus_of("cat dog 1,000 bird").vocabulary
    rows, note = match_words(words, WordVectors(vocabulary, np.eye(len(vocabulary))))
    assert ([vocabulary.words[row] for row in rows], str(note)) == (
        ["cat", "dog", "1,000", "bird"],
        "Not in the vocabulary: big",
    )
