from dataclasses import replace

import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.spaces.word_lists import WordList
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_workspace, save_workspace
from explorer.workspace.tours import Step


@pytest.fixture
def own(trained, topics, tmp_path):
    runs = [trained["ngram"], trained["cbow"]]
    tour = (Step("Look.", runs[1].id),)
    workspace = Workspace(runs, [WordList("pets", ("cat",))], [explorer.concordance(topics, "cat")], tour)
    save_workspace(workspace, tmp_path / "own.lexi", Reporter())
    return tmp_path / "own.lexi"


def test_a_copy_without_the_text_replaces_no_workspace(own):
    before = own.read_bytes()
    with pytest.raises(LexiscopeError, match="won't be overwritten"):
        explorer.save_runs(explorer.load_runs(own), own, text=False)
    assert own.read_bytes() == before


def test_saving_fewer_runs_or_runs_without_their_text_is_refused(own, tmp_path):
    before = own.read_bytes()
    ngram, cbow = explorer.load_runs(own)
    explorer.save_runs([cbow], tmp_path / "copy.lexi", text=False)
    for runs in ([ngram], [ngram, *explorer.load_runs(tmp_path / "copy.lexi")]):
        with pytest.raises(LexiscopeError, match=f"would lose: {cbow.name}"):
            explorer.save_runs(runs, own)
    assert own.read_bytes() == before


def test_saving_more_runs_keeps_the_lists_tours_and_findings(own, trained):
    before = load_workspace(own, Reporter())
    explorer.save_runs([*explorer.load_runs(own), trained["nnlm"]], own)
    after = load_workspace(own, Reporter())
    assert [run.model for run in after.runs] == ["ngram", "cbow", "nnlm"]
    assert replace(after.outline(), names={}, maps={}) == replace(before.outline(), names={}, maps={})


def test_a_script_can_be_run_again(own, topics, small):
    runs = [explorer.train(topics, model, **small[model]) for model in ("ngram", "cbow")]
    found = explorer.concordance(topics, "cat")
    explorer.save_runs(runs, own, findings=[found])
    after = load_workspace(own, Reporter())
    assert [run.id for run in after.runs] == [run.id for run in runs]
    assert [finding.id for finding in after.findings] == [found.id]
    assert after.tour[0].run == runs[1].id


def test_a_file_that_is_no_workspace_is_left_alone(trained, write):
    notes = write("My notes.", "notes.txt")
    with pytest.raises(LexiscopeError, match="isn't a workspace"):
        explorer.save_runs([trained["ngram"]], notes)
    assert notes.read_text() == "My notes."
