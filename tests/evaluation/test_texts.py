import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.explanations.suggestions import SAMPLE_ANALOGIES, example_analogies
from tests.texts import THREE_SENTENCES


def test_perplexity_counts_every_word_and_sentence_end(corpus_of, write):
    run = explorer.train(
        corpus_of("a a b"), "ngram", order=1, smoothing="additive"
    )  # a 3/8, b 2/8, <unk> 1/8, </s> 2/8
    result = explorer.evaluate_text(run, write("a z\nb\n", "other.txt"))
    assert (result.perplexity, result.tokens, result.unknown) == (
        pytest.approx((8**5 / (3 * 1 * 2 * 2 * 2)) ** 0.2),
        5,
        1,
    )


def test_word2vec_has_no_perplexity(trained):
    with pytest.raises(LexiscopeError, match="no perplexity"):
        explorer.evaluate_text(trained["cbow"])


def test_a_file_is_scored_as_its_lines_are_one_by_one(trained, write):
    runs = [trained["rnnlm"], trained["cbow"]]
    rows = explorer.score_file(runs, write("The cat eats.\r\n\r\n...\r\na bus in the city\r\n"))
    assert [(row.sentence, row.run) for row in rows] == [
        (line, run.name) for line in ("The cat eats.", "a bus in the city") for run in runs
    ]
    for row, run in zip(rows, runs * 2, strict=True):
        alone = run.score(row.sentence).tokens
        assert [token.probability for token in row.score.tokens] == pytest.approx(
            [t.probability for t in alone], rel=1e-4
        )


def test_the_count_table_is_the_textbook_s_and_changes_with_the_smoothing(corpus_of):
    run = explorer.train(corpus_of(THREE_SENTENCES), "ngram", smoothing="mle")
    table = explorer.count_table(run, "I am Sam")
    assert (table.contexts, table.words) == (["<s>", "i", "am", "sam"], ["i", "am", "sam", "</s>"])
    assert table.counts.tolist() == [[2, 0, 1, 0], [0, 2, 0, 0], [0, 0, 1, 1], [1, 0, 0, 1]]
    assert table.probabilities == pytest.approx(table.counts / np.array([[3], [3], [2], [2]]))
    laplace = explorer.count_table(run, "I am Sam", smoothing="additive")
    assert laplace.probabilities == pytest.approx((table.counts + 1) / (table.totals[:, None] + 12))
    assert explorer.count_table(run, "I am", order=3).contexts == ["<s>", "<s> i", "i am"]
    assert explorer.count_table(run, "I am", order=1).counts.tolist() == [[3, 2, 3]]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_sample_s_default_model_gets_the_five_examples_right(sample, seed):
    vectors = explorer.train(sample, "skipgram", seed=seed, threads=1).vectors
    offered = example_analogies(vectors)
    assert [" ".join(words) for words in offered] == list(SAMPLE_ANALOGIES)
    assert [vectors.analogy(a, b, c)[0].word for a, b, c, _ in offered] == [words[3] for words in offered]
