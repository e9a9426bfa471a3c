from dataclasses import replace

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Measure, Reporter
from explorer.evaluation import word_sets
from explorer.evaluation.blanks import make_blanks
from explorer.models.registry import MODELS
from tests.vectors_of import vectors_of


def plain_analogies(words, matrix, questions, most):
    """gensim's conventions, a question at a time: (correct, answered)."""
    words, rows = [word.upper() for word in words[:most]], matrix[:most]
    rows = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    correct = answered = 0
    for question in questions:
        a, b, c, expected = asked = [word.upper() for word in question]
        if all(word in words for word in asked):
            target = rows[words.index(b)] - rows[words.index(a)] + rows[words.index(c)]
            best = next(words[row] for row in np.argsort(-rows @ target) if words[row] not in (a, b, c))
            correct, answered = correct + (best == expected), answered + 1
    return correct, answered


@pytest.mark.parametrize(("most", "room"), [(400, 1 << 25), (250, 1 << 25), (400, 4000)])
def test_analogy_counts_equal_a_plain_reference(write, monkeypatch, most, room):
    """Word s_t is stem s plus ending t, with noise. Some words come in a second spelling, which lies near."""
    monkeypatch.setattr(word_sets, "_COSINES", room)
    random = np.random.default_rng(0)
    words = [f"w{stem}_{ending}" for stem in range(60) for ending in range(5)]
    matrix = (random.normal(size=(60, 1, 12)) + random.normal(size=(5, 12))).reshape(300, 12)
    words, matrix = words + [word.upper() for word in words[::3]], np.vstack([matrix, matrix[::3]])
    order = random.permutation(400)
    words, matrix = [words[row] for row in order], np.float32(matrix + random.normal(0, 0.4, matrix.shape))[order]
    drawn = zip(*random.integers(63, size=(2, 600)), *random.integers(5, size=(2, 600)), strict=True)
    questions = [(f"W{s}_{x}", f"w{s}_{y}", f"w{t}_{x}", f"w{t}_{y}") for s, t, x, y in drawn]
    sections = {"one": questions[:200], "two": questions[200:]}
    path = write(
        "".join(f": {name}\r\n" + "".join(" ".join(q) + "\r\n" for q in own) for name, own in sections.items())
    )

    found = word_sets.answer_analogies(vectors_of(matrix, words), path, most, Reporter())
    for section, own in zip(found.sections, sections.values(), strict=True):
        assert (section.correct, section.answered) == plain_analogies(words, matrix, own, most)
        assert 0 < section.correct < section.answered < section.total == len(own)
        assert len(section.misses) == section.answered - section.correct


@pytest.mark.parametrize("text", ["sotu", "chinese"])
def test_the_built_in_sets_follow_the_language_and_say_who_wrote_them(text, sample):
    corpus = sample if text == "sotu" else explorer.load_corpus("sample:chinese")
    run = explorer.train(corpus, "cbow", dimensions=16, epochs=0.05)
    for kind in ("analogies", "pairs"):
        found = explorer.evaluate(run, kind)
        assert found.answered > 5
        assert "model-written" in found.title


@pytest.mark.parametrize("model", MODELS)
def test_every_model_fills_blanks_better_than_frequency_does(trained, model):
    found, first = (explorer.evaluate(trained[name], "blanks") for name in (model, "ngram"))
    assert found.value > found.baseline + 0.1
    assert (found.basis, found.baseline) == (first.basis, first.baseline)


def test_a_sentence_that_was_trained_on_is_never_a_blank(topics):
    seen = {tuple(topics.sentence(number)) for number in np.flatnonzero(topics.parts == 0)}
    tested = [tuple(topics.sentence(number)) for number in np.flatnonzero(topics.parts == 2)]
    unseen = set(tested) - seen
    assert len(unseen) < len(set(tested))
    blanks = make_blanks(topics, topics.test)
    whole = {tuple(topics.vocabulary.words[row] for row in blank.ids) for blank in blanks if blank.ends}
    assert whole == unseen
    assert all(blank.choices[0] == blank.ids[blank.position] and len(set(blank.choices)) == 10 for blank in blanks)


def test_word2vec_does_not_look_at_the_hidden_word(trained, topics):
    model, choices = trained["cbow"].trained, np.arange(10)
    one, other = (topics.vocabulary.encode(["the", word, "eats"]) for word in ("cat", "bus"))
    assert np.array_equal(model.logits(one, 1, choices), model.logits(other, 1, choices))


def with_other_test_text(corpus):
    """The tokens of the test text are shuffled, and all else is as it was."""
    ids, places = corpus.ids.copy(), np.flatnonzero(np.repeat(corpus.parts == 2, corpus.whole.lengths))
    ids[places] = np.random.default_rng(0).permutation(ids[places])
    return replace(corpus, ids=ids)


@pytest.mark.parametrize(
    ("model", "measure"),
    [("ngram", "perplexity"), ("nnlm", "perplexity"), ("cbow", "blanks"), ("skipgram", "recall@3")],
)
def test_training_tracking_and_sweeps_never_see_the_test_text(topics, small, model, measure):
    corpus = explorer.load_corpus("sample:baskets", holdout=0.02) if "recall" in measure else topics
    settings, track = small[model] | {"epochs": 1}, Measure.of(measure)
    runs = [explorer.train(each, model, track=track, **settings) for each in (corpus, with_other_test_text(corpus))]
    for name, array in runs[0].trained.arrays().items():
        assert np.array_equal(array, runs[1].trained.arrays()[name])
    curves = [run.curves["score: " + track.for_tuning().label] for run in runs]
    assert curves[0][-1] == curves[1][-1]
    assert len(curves[0]) > 1
    assert curves[0][-1][1] == explorer.evaluate(runs[0], track.for_tuning()).value
    first, second = (explorer.evaluate(run, track) for run in runs)
    assert (first.value != second.value, first.basis != second.basis) == (True, True)
    swept = [explorer.sweep(run.corpus, "share", [0.5], model=model, seeds=1, **settings) for run in runs]
    assert swept[0].trials[0].score == swept[1].trials[0].score


@pytest.mark.parametrize(("measure", "said"), [("perplexity", "no perplexity"), ("analogies", "Too few")])
def test_a_score_that_cannot_be_followed_is_a_note(topics, small, measure, said):
    run = explorer.train(topics, "cbow", track=Measure(measure), **small["cbow"])
    assert [said in str(note) for note in run.notes] == [True]
    assert not any(name.startswith("score") for name in run.curves)


@pytest.mark.parametrize(
    ("measure", "content", "said"),
    [
        ("bleu", None, "no measure"),
        ("recall@0", None, "1 or more"),
        ("recall", None, "baskets"),
        ("blanks", "", "takes no file"),
        ("analogies", "a b c d\na b c\n", "Line 2"),
        ("analogies", ": only a section\n", "nothing to evaluate"),
        ("pairs", "a b 1\na b high\n", "Line 2"),
    ],
)
def test_a_measure_that_cannot_be_taken_says_why(trained, write, measure, content, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.evaluate(trained["cbow"], measure if content is None else f"{measure}:{write(content)}")


def test_a_spreadsheet_s_empty_rows_are_skipped_and_its_total_is_no_pair(trained, write):
    table = "a,b,score\ncat,dog,9\n,,\ncat,bus,1\n"
    assert explorer.evaluate_pairs(trained["cbow"].vectors, write(table)).total == 2
    with pytest.raises(explorer.LexiscopeError, match="Line 5"):
        explorer.evaluate_pairs(trained["cbow"].vectors, write(table + "Total,,10\n"))
