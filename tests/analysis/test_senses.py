import pytest

import explorer


@pytest.fixture(scope="module")
def run(small):
    sentences = ["the muddy river bank was wet", "my savings bank lends money"] * 60
    return explorer.train(explorer.load_corpus([each.split() for each in sentences]), "rnnlm", **small["rnnlm"])


def test_two_meanings_are_told_apart_and_lead_to_their_passages(run, tmp_path):
    explorer.save_runs([run], path := tmp_path / "one.lexi", findings=[explorer.senses(run, "bank", count=2)])
    (found,) = explorer.load_findings(path)
    senses = [found.passages(sense) for sense in range(2)]
    before = sorted(sorted({own.passage(n).before.split()[-1] for n in range(own.total)}) for own in senses)
    assert (before, [own.total for own in senses]) == ([["river"], ["savings"]], [60, 60])


def test_word2vec_has_no_senses(trained):
    with pytest.raises(explorer.LexiscopeError, match="one vector for all uses"):
        explorer.senses(trained["skipgram"], "cat")
