from dataclasses import replace

import pytest

import explorer
from explorer.text.corpus import Corpus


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


def test_identical_sentences_give_one_sense(run, tmp_path):
    explorer.save_runs([run], path := tmp_path / "one.lexi", findings=[explorer.senses(run, "river")])
    (found,) = explorer.load_findings(path)
    assert len(found.names) == 1
    assert "one sense" in found.summary
    assert "--senses" not in found.methods


@pytest.mark.parametrize("count", [None, 5])
def test_there_are_no_more_senses_than_different_contexts(run, count):
    assert len(explorer.senses(run, "bank", count=count).names) == 2


def test_senses_say_that_they_need_the_text(run):
    bare = replace(run, corpus=Corpus.without_text("copy", run.corpus.vocabulary.with_word("spare")))
    with pytest.raises(explorer.LexiscopeError, match="need the text"):
        explorer.senses(bare, "bank")
