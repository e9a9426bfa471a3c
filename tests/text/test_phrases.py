import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import Reporter
from explorer.text import phrases
from explorer.text.loading import load_sentences

FILLER = " ".join(f"w{n}" for n in range(60))
CITIES = "".join(f"a{n} New York City b{n}\n" for n in range(8)) + FILLER  # 100 tokens


@pytest.mark.parametrize(("threshold", "joined"), [(9.3, True), (9.4, False)])
def test_a_pair_is_joined_when_its_score_passes_the_threshold(corpus_of, threshold, joined):
    corpus = corpus_of(CITIES, phrases=1, phrase_delta=2, phrase_threshold=threshold)  # (8 - 2) / (8 * 8) * 100 = 9.375
    assert corpus.sentence(0) == (["a0", "new_york", "city", "b0"] if joined else ["a0", "new", "york", "city", "b0"])


def test_a_second_pass_makes_longer_phrases_which_typing_finds(corpus_of):
    vocabulary = corpus_of(CITIES, phrases=2, phrase_delta=2, phrase_threshold=5).vocabulary
    assert vocabulary.phrases() == [("new_york_city", 8)]
    assert vocabulary.words[vocabulary.find("New York City")] == "new_york_city"
    assert vocabulary.complete("New Yo") == ["new_york_city"]


@given(lines=st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=9).map(" ".join), min_size=1, max_size=12))
def test_a_corpus_typed_text_and_another_file_are_all_joined_alike(corpus_of, write, monkeypatch, lines):
    monkeypatch.setattr(phrases, "BLOCK", 7)
    corpus = corpus_of("\n".join(lines), tokenizer="whitespace", phrases=2, phrase_delta=0, phrase_threshold=0.8)
    assert list(corpus) == [corpus.vocabulary.split(line) for line in lines]
    other = load_sentences(write("\n".join(lines)), corpus.vocabulary, Reporter())
    assert other.stream(corpus.vocabulary).tolist() == corpus.whole.stream(corpus.vocabulary).tolist()
