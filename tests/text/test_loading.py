import textwrap
import unicodedata

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.base import arrays
from explorer.sources import decoding
from explorer.text.unknown_words import UnknownWordError
from tests.texts import THREE_SENTENCES, topic_text

ENGLISH = "Mr. Smith’s café isn't far. R&D costs 1,000.5 in the U.S. today! Naïve, well-known résumés?\nThe end\n"
SIMPLIFIED = "今天我们在北京的公园里散步。孩子们喜欢看湖上的小船，老人在树下下棋。\n" * 20
TRADITIONAL = "今天我們在臺北的公園裡散步。孩子們喜歡看湖上的小船，老人在樹下下棋。\n" * 20


def test_words_are_lower_cased_and_sentences_end_at_punctuation(corpus_of):
    assert list(corpus_of(ENGLISH)) == [
        ["mr", "smith's", "café", "isn't", "far"],
        ["r&d", "costs", "1,000.5", "in", "the", "u.s.", "today"],
        ["naïve", "well-known", "résumés"],
        ["the", "end"],
    ]


def test_whitespace_takes_the_file_as_it_stands(corpus_of):
    assert list(corpus_of("A a, 007.  NA\n\n1e5 .\n", tokenizer="whitespace")) == [
        ["A", "a,", "007.", "NA"],
        ["1e5", "."],
    ]


def test_characters_keep_their_combining_marks(corpus_of):
    assert list(corpus_of("Ab e\u0301猫", tokenizer="characters")) == [["a", "b", "é", "猫"]]


def test_words_of_other_scripts_stay_whole(corpus_of):
    assert list(corpus_of("हिन्दी भाषा مَرْحَبًا Привет")) == [["हिन्दी", "भाषा", "مَرْحَبًا", "привет"]]


def test_chinese_is_split_into_words(corpus_of):
    corpus = corpus_of("我们喜欢北京。他们学习Ｐｙｔｈｏｎ语言！")
    assert list(corpus) == [["我们", "喜欢", "北京"], ["他们", "学习", "python", "语言"]]
    assert corpus.original(1) == "他们学习Ｐｙｔｈｏｎ语言！"


def test_typed_chinese_is_split_to_fit_a_corpus_that_came_split(corpus_of):
    corpus = corpus_of("今天 天气 很 好\n天空 晴朗\n这里 适合 户外 活动\n我们 去 爬山\n")
    assert corpus.sentence(0) == ["今天", "天气", "很", "好"]
    assert corpus.vocabulary.split("今天天气晴朗，适合户外爬山") == ["今天", "天气", "晴朗", "适合", "户外", "爬山"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ENGLISH * 5, "utf-8-sig"),
        (ENGLISH * 5, "utf-16"),
        (ENGLISH.replace("ï", "i") * 5, "cp1252"),
        (SIMPLIFIED, "gb18030"),
        (TRADITIONAL, "cp950"),
    ],
    ids=lambda value: value[:9],
)
def test_a_file_as_people_save_it_gives_the_same_tokens(corpus_of, text, encoding, newline):
    assert list(corpus_of(text.replace("\n", newline).encode(encoding))) == list(corpus_of(text))


def test_decomposed_accents_and_no_break_spaces_give_the_same_words(corpus_of):
    assert list(corpus_of(unicodedata.normalize("NFD", ENGLISH).replace(" ", "\u00a0"))) == list(corpus_of(ENGLISH))


def test_hard_wrapped_prose_is_rejoined(corpus_of):
    paragraphs = [topic_text(12, seed).replace("\n", " ") for seed in range(8)]
    wrapped = "\n\n".join(textwrap.fill(paragraph, 70) for paragraph in paragraphs)
    assert list(corpus_of(wrapped)) == list(corpus_of("\n".join(paragraphs)))


def test_reading_in_pieces_and_onto_disk_changes_nothing(corpus_of, monkeypatch):
    text = topic_text(200).replace("\n", " ")
    whole = corpus_of(text)
    monkeypatch.setattr(decoding, "PIECE", 101)
    monkeypatch.setattr(arrays, "MEMORY_LIMIT", 500)
    pieces = corpus_of(text)
    assert list(pieces) == list(whole)
    assert isinstance(pieces.ids.base, np.memmap)


@pytest.mark.parametrize(
    ("content", "settings", "said"),
    [
        (b"", {}, "is empty"),
        (b" ... \n", {}, "has no words"),
        (bytes(range(256)) * 9, {}, "binary file"),
        (b"a b c", {"min_count": 5}, "Lower it to 1"),
        (b"a b c", {"encoding": "klingon"}, "not a text encoding"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(corpus_of, content, settings, said):
    with pytest.raises(LexiscopeError, match=said):
        corpus_of(content, **settings)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(LexiscopeError, match=r"no file named.*gone\.txt"):
        explorer.load_corpus(tmp_path / "gone.txt")


def test_a_folder_is_read_as_documents(write, tmp_path):
    write("second one", "b.md"), write("first one", "a.txt"), write(b"\0\1", "c.bin")
    corpus = explorer.load_corpus(tmp_path)
    assert ([document.name for document in corpus.documents], list(corpus)) == (
        ["a.txt", "b.md"],
        [["first", "one"], ["second", "one"]],
    )


def test_three_sentences_lose_nothing_to_the_defaults(corpus_of):
    corpus = corpus_of(THREE_SENTENCES)
    assert (corpus.training.tokens, len(corpus.vocabulary)) == (14, 10)


def test_the_vocabulary_comes_from_the_training_text_alone(write):
    corpus = explorer.load_corpus(write("a b b"), valid=write("b c", "v.txt"), test=write("d", "t.txt"))
    assert corpus.vocabulary.words == ("b", "a")
    assert (corpus.validation.tokens, corpus.test.tokens) == (2, 1)


def test_the_held_out_share_is_half_validation_and_half_test(corpus_of):
    corpus = corpus_of(topic_text(1000), holdout=0.2)
    assert (len(corpus.training), len(corpus.validation), len(corpus.test)) == (800, 100, 100)


def test_an_unknown_word_gets_suggestions_and_a_rare_one_the_setting(corpus_of):
    vocabulary = corpus_of("freedom freedom kingdom kingdom rare", min_count=2).vocabulary
    assert vocabulary.find(" Freedom ") == 0
    with pytest.raises(UnknownWordError) as raised:
        vocabulary.find("fredom")
    assert raised.value.suggestions[0] == "freedom"
    with pytest.raises(UnknownWordError, match="Lower the minimum count to 1"):
        vocabulary.find("rare")


def test_the_sample_has_two_million_words_with_their_presidents(sample):
    assert 1.9e6 < sample.tokens < 2.1e6
    assert len(sample.documents) == 237  # one for each address, though some have numbered sections
    assert sample.documents[0].metadata["president"] == "George Washington"
