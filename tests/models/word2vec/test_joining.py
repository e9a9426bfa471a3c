import io
import random
import zipfile

import numpy as np
import pytest

import explorer
from explorer.base.errors import StoppedError
from explorer.base.reporter import CurvePoint, Reporter
from explorer.models.registry import MODELS
from explorer.questions.parts import part_of
from explorer.spaces.averaging import joined
from explorer.spaces.space import unit_rows
from explorer.text.cooccurrences import content_cooccurrences, positive_pmi
from explorer.workspace.contents import Workspace
from explorer.workspace.files import save_workspace
from explorer.workspace.sharing import shared_copy

SMALL = {"dimensions": 16, "epochs": 3, "trainings": 3, "join_pmi": True}
SUBJECTS = [[f"{subject}{letter}" for letter in "abcdef"] for subject in ("sea", "inn", "war", "law", "art")]


def corpus_of(text, **settings):
    return explorer.load_corpus(io.StringIO(text), **{"min_count": 1, "holdout": 0, "join_names": False} | settings)


@pytest.fixture(scope="module")
def book():
    """A subject goes on for many sentences, but each has only one of its words. So training can't find it."""
    pick = random.Random(0).choice
    passages = [pick(SUBJECTS) for _ in range(100)]
    plain = ["of", "the", "and", "in", "to", "was", "that", "it", "for", "on", "at", "by"]
    sentences = (
        f"So {pick(plain)} {pick(plain)} {pick(plain)} {pick(words)}." for words in passages for _ in range(20)
    )
    return corpus_of(" ".join(sentences))


@pytest.fixture(scope="module")
def run(book):
    return explorer.train(book, "skipgram", **SMALL)


def share_in_subject(vectors):
    found = [each.word in words for words in SUBJECTS for word in words for each in vectors.neighbours(word, 5)]
    return np.mean(found)


def test_positive_pmi_by_hand():
    from scipy.sparse import csr_array

    counts = np.array([[0, 3, 1], [3, 0, 0], [1, 0, 2]], np.float32)
    expected = np.log([[1, 3 / 4 / 0.3, 1], [1 / 0.4, 1, 1], [1, 1, 2 / 3 / 0.3]])
    assert np.allclose(positive_pmi(csr_array(counts), counts.sum(0)).toarray(), expected)
    assert np.allclose(positive_pmi(csr_array(counts), counts.sum(0), 0.85).toarray(), np.maximum(expected - 0.85, 0))


def test_content_words_meet_across_function_words_and_sentences_but_not_across_a_gap():
    corpus = corpus_of("The whale was in the sea. It had a tail. And so to bed. That is the end.")
    rows = [corpus.vocabulary.index[word] for word in ("sea", "tail", "bed", "end", "the")]
    whale = corpus.vocabulary.index["whale"]
    assert content_cooccurrences(corpus, 4, Reporter()).toarray()[whale, rows].tolist() == [1, 0.75, 0.5, 0.25, 0]
    part = part_of(corpus, np.array([True, True, False, True]))
    assert content_cooccurrences(part, 4, Reporter()).toarray()[whale, rows].tolist() == [1, 0.75, 0, 0, 0]


def test_a_word_without_counts_keeps_its_trained_cosines_and_a_rare_one_leans_on_the_counts():
    trained = unit_rows(np.array([[1, 0, 0], [1, 1, 0], [1, 0, 0], [1, 0, 0], [1, 0, 0], [1, 0, 0]], np.float32))
    pmi = np.array([[0], [0], [1], [-1], [1], [-1]], np.float32)
    unit = joined(trained, pmi, np.array([900, 900, 500, 500, 5, 5]), 6)
    assert unit[0] @ unit[1] == pytest.approx(0.5**0.5)
    assert unit[2] @ unit[3] == pytest.approx(0.65 - 0.35)
    assert unit[4] @ unit[5] == pytest.approx(0.3 - 0.7)


def test_the_counts_find_subjects_that_training_misses(run):
    assert list(run.vector_kinds)[:3] == ["averaged+pmi", "averaged", "input"]
    assert run.vectors.matrix.shape == run.vectors_of("averaged").matrix.shape
    assert share_in_subject(run.vectors) > 0.7 > 0.4 > share_in_subject(run.vectors_of("averaged"))
    assert run.vectors.votes("seaa")[run.vectors.neighbours("seaa")[0].word] == 3
    assert "PMI" in str(run.notes[1])


def test_only_skip_gram_on_a_book_joins_by_default(book):
    def joins(model, preset, tokens):
        return MODELS[model].preset(preset, tokens).get("join_pmi", False)

    assert [joins("skipgram", "quick", tokens) for tokens in (1000, 200_000, 2_000_000)] == [False, True, False]
    assert not joins("skipgram", "paper", 200_000)
    assert not joins("cbow", "quick", 200_000)
    assert not MODELS["skipgram"].settings().join_pmi  # which is what a run from an earlier release has
    assert explorer.train(book, "skipgram", **SMALL | {"trainings": 1}).vector_kind() == "input"


def test_it_is_saved_continued_and_shared_without_the_counts(run, tmp_path):
    explorer.save_runs([run], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    assert np.array_equal(loaded.vectors.matrix, run.vectors.matrix)
    assert explorer.train_more(loaded, epochs=0.1).vector_kind() == "averaged+pmi"
    assert explorer.train_more(loaded, epochs=0.1, join_pmi=False).vector_kind() == "averaged"

    save_workspace(shared_copy(Workspace(runs=(run,)), Reporter()).workspace, tmp_path / "b.lexi", Reporter())
    (shared,) = explorer.load_runs(tmp_path / "b.lexi")
    assert shared.vectors.neighbours("seaa") == run.vectors.neighbours("seaa")
    assert shared.vectors.votes("seaa") == run.vectors.votes("seaa")
    assert not any("/pmi" in name for name in zipfile.ZipFile(tmp_path / "b.lexi").namelist())


def test_a_stop_ends_the_counting_and_a_later_one_keeps_the_join(book):
    early = Reporter(lambda event: "counts" in str(getattr(event, "stage", "")) and early.stop())
    with pytest.raises(StoppedError):
        explorer.train(book, "skipgram", reporter=early, **SMALL)
    late = Reporter(lambda event: isinstance(event, CurvePoint) and late.stop())
    stopped = explorer.train(book, "skipgram", reporter=late, **SMALL)
    assert stopped.stopped
    assert share_in_subject(stopped.vectors) > 0.7


@pytest.mark.parametrize("text", ["of the", "cat dog", "It is the cat.", "It is the cat and a dog.", "猫和狗。"])
def test_a_tiny_text_gets_finite_vectors(text):
    vectors = explorer.train(corpus_of(text), "skipgram", **SMALL).vectors
    assert vectors.matrix.shape[1] == 16
    assert np.isfinite(vectors.matrix).all()


def test_why_tells_of_words_that_share_passages(book):
    assert "same passages" in explorer.why(book, "seaa", "seab").summary
    assert "same passages" not in explorer.why(book, "seaa", "warb").summary
