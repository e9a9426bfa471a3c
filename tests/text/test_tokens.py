from pathlib import Path

import pytest

import explorer


def sentences(corpus):
    return [" ".join(sentence) for sentence in corpus]


@pytest.mark.parametrize(
    "text",
    [
        "Ruth K. Olsen met T. S. Ward.| Dr. Wu left at 8 p.m. on Feb. 9.| See Fig. 2 in Moss et al. (2020) now.",
        "We sell nails, rope, etc. and oil.| We sell rope, etc.| Nobody buys it.",
        "She said no.| He took No. 5 instead.| So do I.| Ann agreed.",
        "He lives in the U.S.| The U.S. Army came.| We chose plan B.| Then we left.",
        "А. С. Пушкин жил тут.| MR. HALE CAME.| mr. hale left.| it was 3.5.2021 then.",
    ],
)
def test_abbreviations_dates_and_initials_end_no_sentence(corpus_of, text):
    corpus = corpus_of(text.replace("|", ""))
    assert [corpus.original(number) for number in range(corpus.sentences)] == text.split("| ")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("See https://a.invalid/Xy?z=1&b=2. Or (www.b.invalid), c.org/d", "see <url>|or <url> <url>"),
        ("Write to first.last+tag@mail.invalid!", "write to <url>"),
        ("#OpenData and @Ann_B's #1 fan", "#opendata and @ann_b s 1 fan"),
        ("C++, c# &amp; F# at R&amp;D, 1+1 c+d", "c++ c# f# at r&d 1 1 c d"),
        ("good😀😀 👍🏽 ❤️ ❤ 👩‍🔬 🇫🇷", "good 😀 😀 👍🏽 ❤ ❤ 👩‍🔬 🇫🇷"),
        ("我们喜欢#机器学习#和C++，见http://a.invalid/x。@小明 你好", "我们 喜欢 #机器学习 和 c++ 见 <url>|@小明 你好"),
    ],
)
def test_addresses_tags_emoji_and_languages_are_tokens(corpus_of, text, tokens):
    corpus = corpus_of(text)
    assert "|".join(sentences(corpus)) == tokens
    assert corpus.vocabulary.sentences(" ".join(corpus.sentence(0))) == [corpus.sentence(0)]


def test_an_address_is_marked_as_it_was_written(corpus_of):
    (passage,) = explorer.passages(corpus_of("Go to https://a.invalid/Xy now."), "<url>").passages
    assert passage[:3] == ("Go to ", "https://a.invalid/Xy", " now.")


@pytest.mark.parametrize("text", ["朝は川のそばを歩きました。", "วันนี้อากาศดีมากเราไปเดินเล่น"])
def test_a_language_without_a_word_splitter_is_split_into_characters(corpus_of, text):
    assert "no word splitter" in str(corpus_of(text, tokenizer="words").warnings[0])
    characters = corpus_of(text)
    assert characters.settings.tokenizer == "characters"
    assert ("".join(characters.sentence(0)), characters.warnings) == (text, ())


@pytest.mark.parametrize("text", ["朝 は 川 の そば を 歩き まし た", "วันนี้ อากาศ ดี มาก เรา ไป เดิน เล่น"])
def test_such_a_language_keeps_the_words_that_another_tool_found(corpus_of, text):
    assert list(corpus_of(text)) == [text.split()]


SIMPLIFIED = "我们国家的经济发展很快。随着农业的进步，孩子们看着电视学习。\n"
TRADITIONAL = "我們國家的經濟發展很快。隨著農業的進步，孩子們看著電視學習。\n"


def test_traditional_text_is_split_as_simplified_text_is_and_keeps_its_script(corpus_of):
    traditional, simplified = corpus_of(TRADITIONAL), corpus_of(SIMPLIFIED)
    assert [list(map(len, each)) for each in traditional] == [list(map(len, each)) for each in simplified]
    assert traditional.sentence(0) == ["我們", "國家", "的", "經濟", "發展", "很快"]
    assert traditional.vocabulary.sentences(SIMPLIFIED) == list(traditional)
    assert simplified.vocabulary.sentences(TRADITIONAL) == list(simplified)
    assert traditional.vocabulary.complete("经") == traditional.vocabulary.complete("經") == ["經濟"]


@pytest.mark.parametrize("tokenizer", ["auto", "characters"])
def test_in_a_mixed_corpus_two_spellings_are_one_word_and_passages_stay_as_written(corpus_of, tokenizer, tmp_path):
    corpus = corpus_of(TRADITIONAL + SIMPLIFIED * 2, tokenizer=tokenizer)
    explorer.save_runs([explorer.train(corpus, "ngram")], tmp_path / "a.lexi")
    corpus = explorer.load_runs(tmp_path / "a.lexi")[0].corpus
    word, other = ("经济", "經濟") if tokenizer == "auto" else ("经", "經")
    assert (corpus.vocabulary.count(word), other in corpus.vocabulary.types) == (3, False)
    assert corpus.vocabulary.find(other) == corpus.vocabulary.find(word)
    assert [each.word for each in explorer.passages(corpus, other).passages] == [other, word, word]


def test_traditional_text_keeps_apart_the_characters_that_simplified_text_merges(corpus_of):
    corpus = corpus_of("這 裡 後 裡 里 后 後", tokenizer="chinese")
    assert corpus.sentence(0) == ["這", "裡", "後", "裡", "里", "后", "後"]


def test_the_users_own_words_serve_in_either_script(corpus_of, write):
    corpus = corpus_of(TRADITIONAL, keep_whole="经济发展", aliases="国家, 農業", stop_words=True)
    assert corpus.sentence(0) == ["國家", "經濟發展", "很快"]
    assert (corpus.vocabulary.count("國家"), corpus.vocabulary.split("农业")) == (2, ["國家"])


def test_radicals_are_read_as_the_characters_that_they_look_like(corpus_of):
    look_alikes = "\u2f08\u2ea0在\u2ed4\u2f1d看\u2ec5\u2f00匹\u2f69\u2ee2。"
    corpus = corpus_of(look_alikes)
    assert list(corpus) == list(corpus_of("人民在门口看见一匹白马。"))
    assert explorer.passages(corpus, "门口").passages[0].text == "人民在门口看见一匹白马。"


@pytest.mark.parametrize("tokenizer", ["whitespace", "auto"])
def test_a_file_that_is_already_split_is_taken_as_it_stands(corpus_of, write, tokenizer):
    run = explorer.train(corpus_of("明天 早上 出发\n我们 明天 回家\n早上 很 冷", tokenizer=tokenizer), "ngram")
    found = explorer.evaluate_text(run, write("明天早上 很 冷", "test.txt"))
    assert (found.tokens, found.unknown) == (4, 1)
    (row,) = explorer.score_file([run], write("明天早上 很 冷", "test.txt"))
    assert [token.unknown for token in row.score.tokens] == [True, False, False, False]
    assert explorer.evaluate_text(run, write("明天早上很冷", "raw.txt")).unknown == 0
    assert run.corpus.vocabulary.split("明天早上 很 冷") == ["明天", "早上", "很", "冷"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_corpus_that_was_saved_earlier_keeps_its_rules(version):
    path = Path(__file__).parents[1] / "workspace" / f"version-{version}.lexi"
    vocabulary = explorer.load_runs(path)[0].corpus.vocabulary
    assert vocabulary.sentences("C++ at a.org 😀 on Jan. 5") == [["c", "at", "a", "org", "on", "jan"], ["5"]]
