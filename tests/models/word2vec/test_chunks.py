import numpy as np
import pytest

from explorer.models.word2vec.sampling import chunks


@pytest.mark.parametrize("seed", [None, 1])
def test_an_epoch_has_every_token_once_and_only_a_seed_shuffles(corpus_of, seed):
    corpus = corpus_of("a b c\n" * 30 + "d " * 25)
    dealt, places = chunks(corpus.training, 10, 7, seed), []
    while len(places) < corpus.tokens:
        starts, lengths = next(dealt)
        assert lengths.max() <= 7
        places += np.concatenate(
            [np.arange(length) + start for start, length in zip(starts, lengths, strict=True)]
        ).tolist()
    assert sorted(places) == list(range(corpus.tokens))
    assert (places == sorted(places)) == (seed is None)
