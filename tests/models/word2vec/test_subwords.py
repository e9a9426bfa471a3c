import zlib

import numpy as np
import pytest

import explorer
from explorer.models.word2vec.subwords import ngram_hashes


@pytest.fixture(scope="module")
def run(topics, small):
    return explorer.train(topics, "skipgram", **small["skipgram"], subwords=True)


def test_a_word_has_the_ngrams_of_the_paper():
    assert len(ngram_hashes("where")) == 5 + 4 + 3 + 2  # <where> has 7 characters
    assert len(set(ngram_hashes("where")) & set(ngram_hashes("here"))) == 6  # her ere re> here ere> here>
    assert ngram_hashes("a") == [zlib.crc32(b"<a>") % 2_000_000]  # saved runs find their rows by these hashes
    assert ngram_hashes("é") == [zlib.crc32("<é>".encode()) % 2_000_000]
    assert set(ngram_hashes("天气")) & set(ngram_hashes("空气"))


def test_a_misspelt_word_lies_near_the_right_one_and_still_does_when_saved(run, tmp_path):
    word = max(run.vectors.words, key=len)
    explorer.save_runs([run], path := tmp_path / "one.lexi")
    found = run.vectors.neighbours(word + "x", 3)
    assert word in [each.word for each in found]
    assert explorer.load_runs(path)[0].vectors.neighbours(word + "x", 3) == found


def test_it_learns_the_same_topics_as_without(run, trained):
    def cosines(each):
        unit = each.vectors.unit
        return (unit @ unit.T)[np.triu_indices(len(unit), 1)]

    assert np.corrcoef(cosines(run), cosines(trained["skipgram"]))[0, 1] > 0.8


def test_training_goes_on_from_the_same_vectors(run):
    more = explorer.train_more(run, epochs=0.1, learning_rate=1e-6)
    assert more.vectors_of("input").matrix == pytest.approx(run.vectors_of("input").matrix, abs=1e-3)


def test_a_word_with_no_known_ngram_is_still_unknown(run):
    with pytest.raises(explorer.LexiscopeError, match="qqqq"):
        run.vectors.neighbours("qqqq")
