"""Repeated text lies on one side of the split. Leaks are counted here by plain sets of n-grams."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

import explorer
from explorer import Reporter
from explorer.cli import main
from explorer.text.corpus import Part
from explorer.text.holdout import hold_out
from explorer.text.resplitting import split_again
from tests.texts import topic_text

ENGLISH = [first + vowel + last for first in "bdfgklmnprst" for vowel in "aeiou" for last in "bdgkmnptxz"]
CHINESE = [first + last for first in "山水火木金石云雨风雪花草" for last in "门窗桌椅灯床船车路桥城田鸟鱼马牛"]
FOOTERS = {
    "en": "Page {} is brought to you by the good people of Example Press and may not be copied without their leave.",
    "zh": "本文第{}页由热心网友整理上传版权归原作者所有未经许可不得以任何形式转载或者用于商业用途。",
}


def prose(language="en", count=700, seed=0):
    """Sentences of words drawn one by one, so that none can be foretold from another."""
    pick = random.Random(seed)
    words, space, stop = (ENGLISH, " ", ".") if language == "en" else (CHINESE, "", "。")
    weights = [1 / (rank + 5) for rank in range(len(words))]
    return [space.join(pick.choices(words, weights, k=pick.randint(12, 20))) + stop for _ in range(count)]


def twice(lines, language):
    return lines * 2


def shuffled(lines, language):
    return random.Random(1).sample(lines * 3, 3 * len(lines))


def edited(lines, language):
    return lines + [f"{line[:8]} {number} {line[8:]}" for number, line in enumerate(lines)]


def with_footers(lines, language):
    return [each for number, line in enumerate(lines) for each in (line, FOOTERS[language].format(number))]


def runs_of(sentences, length=7):
    spans = zip(sentences.starts, sentences.lengths, strict=True)
    return {tuple(sentences.ids[at : at + length]) for a, n in spans for at in range(a, a + n - length + 1)}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("repeat", [twice, shuffled, edited, with_footers])
def test_a_repeated_passage_lies_in_one_part(corpus_of, language, repeat):
    corpus = corpus_of("\n".join(repeat(prose(language), language)))
    training, validation, test = map(runs_of, (corpus.training, corpus.validation, corpus.test))
    assert min(len(validation), len(test)) > 100
    leaked = training & (validation | test) | validation & test
    # An edit can leave a piece of a sentence that is too short and too common to be told from chance.
    assert len(leaked) <= (0.01 * len(validation | test) if repeat is edited else 0)
    assert corpus.repeated > 0.4


def test_a_file_added_twice_does_not_lower_the_perplexity(write):
    texts = {"a.txt": prose(), "b.txt": prose(count=130, seed=1), "c.txt": prose()}
    files = [write("\n".join(lines), name) for name, lines in texts.items()]
    once, doubled = (explorer.train(explorer.load_corpus(each, min_count=1), "ngram") for each in (files[:2], files))
    assert explorer.evaluate_text(doubled).perplexity > 0.9 * explorer.evaluate_text(once).perplexity


def test_a_copy_with_other_sentence_ends_is_found(corpus_of):
    words = " ".join(prose()).replace(".", "").split()
    copy = [" ".join(words[at : at + 15]) + "." for at in range(0, len(words), 15)]
    corpus = corpus_of("\n".join(prose() + copy))
    assert len(runs_of(corpus.test)) > 100
    assert not runs_of(corpus.training) & runs_of(corpus.test)


def test_short_sentences_that_recur_stay_on_both_sides(corpus_of):
    corpus = corpus_of("\n".join(each for line in prose() for each in (line, "Thank you.")))
    thanks = np.array([sentence == ["thank", "you"] for sentence in corpus])
    assert set(corpus.parts[thanks]) == {Part.TRAINING, Part.VALIDATION, Part.TEST}
    assert np.array_equal(corpus.parts, hold_out(corpus.whole.lengths, 0.1))
    assert not corpus.warnings


def test_a_text_of_short_sentences_from_few_words_repeats_only_if_it_is_copied(corpus_of):
    assert corpus_of(topic_text()).repeated < 0.01
    assert corpus_of(topic_text() * 2).repeated == pytest.approx(0.5, abs=0.01)


def test_the_share_that_repeats_is_stated_once_and_saved(write, tmp_path, capsys):
    path = write("\n".join(prose() * 4))
    assert main(["corpus", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["repeated"] == pytest.approx(0.75, abs=0.005)
    assert main(["train", str(path), "--model", "ngram", "--out", str(tmp_path / "a.lexi")]) == 0
    assert "75% of the text repeats" in capsys.readouterr().err
    (run,) = explorer.load_runs(tmp_path / "a.lexi")
    assert run.corpus.repeated == pytest.approx(0.75, abs=0.005)
    again = split_again(run.corpus, {"min_count": 3}, Reporter())
    assert ["75% of the text repeats" in str(note) for note in again.warnings] == [True]


def test_boilerplate_inside_every_sentence_leaves_a_test_text_whose_overlap_is_stated(corpus_of):
    opening = "Dear reader thank you for writing to our help desk about"
    corpus = corpus_of("\n".join(f"{opening} {line}" for line in prose()))
    assert "of the test text is also in the training text" in str(corpus.warnings[-1])
    assert explorer.evaluate_text(explorer.train(corpus, "ngram")).overlap > 0.2


def test_long_lines_of_stock_phrases_still_give_a_test_text(corpus_of):
    lines = [topic_text(60, seed).replace("\n", " ") for seed in range(24)]
    corpus = corpus_of("\n".join(lines), tokenizer="whitespace", holdout=0.2)
    assert len(corpus.validation)
    assert len(corpus.test)


def test_one_sentence_over_and_over_leaves_nothing_to_hold_out(corpus_of):
    corpus = corpus_of("\n".join(prose(count=1) * 600))
    assert not len(corpus.test)
    assert "no test text" in str(corpus.warnings[0])


def test_a_named_test_file_is_scored_whole_and_its_overlap_is_stated(write, tmp_path, capsys):
    seen, fresh = prose()[:30], prose(count=90, seed=1)
    text, test = write("\n".join(prose())), write("\n".join(seen + fresh), "test.txt")
    words = len(" ".join(seen + fresh).split())
    share = len(" ".join(seen).split()) / words
    corpus = explorer.load_corpus(text, test=test)
    assert [str(note) for note in corpus.warnings] == [f"{share:.0%} of the test text is also in the training text."]
    run = explorer.train(corpus, "ngram")
    for found in (explorer.evaluate_text(run), explorer.evaluate_text(run, test)):
        assert found.tokens == words + 120
        assert found.overlap == pytest.approx(share, abs=0.01)
    assert "also in the training text" in explorer.evaluate(run, f"perplexity:{test}").summary
    explorer.save_runs([run], path := tmp_path / "a.lexi")
    assert main(["evaluate", str(path), "--text", str(test)]) == 0
    assert "also in the training text" in capsys.readouterr().out


def test_a_saved_split_is_kept_and_its_leak_is_stated(corpus_of, tmp_path):
    corpus = corpus_of("\n".join(shuffled(prose(), "en")))
    leaky = replace(corpus, parts=hold_out(corpus.whole.lengths, 0.1), repeated=None)
    explorer.save_runs([explorer.train(leaky, "ngram")], path := tmp_path / "a.lexi")
    (run,) = explorer.load_runs(path)
    assert np.array_equal(run.corpus.parts, leaky.parts)
    assert explorer.evaluate_text(run).overlap > 0.9
