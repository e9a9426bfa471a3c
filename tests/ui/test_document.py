import shutil
import threading

import pytest

import explorer
from explorer import Reporter
from explorer.base.errors import LexiscopeError
from explorer.cli import main
from explorer.formats.vector_kinds import PROJECTOR, TEXT
from explorer.ui import dialogs
from explorer.ui.export.to_file import export
from explorer.ui.window import MainWindow
from explorer.workspace import files
from explorer.workspace.leftovers import find_leftovers
from tests.ui.conftest import User


@pytest.fixture
def saved(trained, tmp_path):
    """Three workspaces, each with a run of another model."""
    for name, model in (("a", "ngram"), ("b", "cbow"), ("c", "skipgram")):
        explorer.save_runs([trained[model]], tmp_path / f"{name}.lexi")
    return [tmp_path / f"{name}.lexi" for name in "abc"]


@pytest.fixture
def gate(monkeypatch):
    """Makes a function of the files wait until the event is set."""
    event = threading.Event()

    def gate(name):
        function = getattr(files, name)
        monkeypatch.setattr(files, name, lambda *given: (event.wait(60), function(*given))[1])
        return event

    yield gate
    event.set()


def models(path):
    return [run.model for run in explorer.load_runs(path)]


def shown(user):
    return user.window.windowTitle().partition("[")[0], [run.model for run in user.app.runs.runs]


def test_saving_while_another_workspace_loads_harms_neither(user, saved, gate):
    a, b, _ = saved
    user.open(a)
    loading = gate("open_archive")
    user.window.file_actions.open(str(b))
    user.window.menus.save_action.trigger()
    loading.set()
    user.settle()
    assert shown(user) == ("b.lexi", ["cbow"])
    user.window.menus.save_action.trigger()
    user.settle()
    assert (models(a), models(b)) == (["ngram"], ["cbow"])


@pytest.mark.parametrize(("second", "expected"), [(2, ("c.lexi", ["skipgram"])), (1, ("b.lexi", ["cbow"]))])
def test_of_two_openings_the_later_counts(user, saved, second, expected):
    user.window.file_actions.open(str(saved[1]))
    user.open(saved[second])
    assert shown(user) == expected


def test_work_that_is_done_while_a_workspace_loads_is_asked_about(user, saved, gate, monkeypatch):
    loading = gate("open_archive")
    user.window.file_actions.open(str(saved[1]))
    user.app.lists.add("pets", ["cat"])
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: dialogs.Answer.Cancel)
    loading.set()
    user.settle()
    assert (shown(user), len(user.app.lists.all)) == (("Lexiscope", []), 1)


def test_a_run_that_a_command_added_is_merged_in(user, saved, topic_file, small):
    user.open(a := saved[0])
    user.train("cbow", **small["cbow"])
    assert main(["train", str(topic_file), "--model", "ngram", "--name", "CBOW", "--out", str(a)]) == 0
    user.window.file_actions.save()
    user.settle()
    expected = [("n-gram", "ngram"), ("CBOW 2", "cbow"), ("CBOW", "ngram")]
    for runs in (explorer.load_runs(a), user.app.runs.runs):
        assert [(run.name, run.model) for run in runs] == expected
    assert "another program" in user.window.status.currentMessage()
    assert not user.app.document.unsaved


def test_a_deleted_run_stays_deleted_in_a_merge(user, saved, topic_file):
    user.open(b := saved[1])
    user.app.runs.delete(user.app.runs.runs)
    assert main(["train", str(topic_file), "--model", "ngram", "--out", str(b)]) == 0
    user.window.file_actions.save()
    user.settle()
    assert models(b) == ["ngram"]


def test_quitting_waits_for_save_as(user, saved, gate, monkeypatch, tmp_path):
    user.open(saved[0])
    writing = gate("write_archive")
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "copy.lexi")
    user.window.file_actions.save(ask_name=True)
    assert not user.window.close()
    assert "copy.lexi" in user.window.status.currentMessage()
    writing.set()
    user.until(user.window.isHidden)
    assert models(tmp_path / "copy.lexi") == ["ngram"]


@pytest.mark.parametrize("fails", [False, True])
def test_quitting_waits_for_an_export_and_stays_if_it_fails(user, monkeypatch, tmp_path, fails):
    def write(path, reporter):
        writing.wait(60)
        if fails:
            raise LexiscopeError("The disk is full.")
        path.touch()

    writing = threading.Event()
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "a.csv")
    export(user.window, user.app, "", "a.csv", write)
    assert not user.window.close()
    writing.set()
    user.until(lambda: user.window.isHidden() or user.window.problem.text())
    assert (user.window.isVisible(), (tmp_path / "a.csv").exists()) == (fails, not fails)


def test_new_asks_about_the_work_and_empties_the_window(user, saved, monkeypatch):
    user.open(a := saved[0])
    user.app.lists.add("pets", ["cat"])
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: dialogs.Answer.Save)
    user.window.menus.new_action.trigger()
    user.settle()
    assert (shown(user), user.app.lists.all, user.window.text.name.text()) == (("Lexiscope", []), (), "No text")
    assert not user.window.isWindowModified()
    assert [each.name for each in files.load_workspace(a, Reporter()).lists] == ["pets"]


def test_the_window_exports_over_no_input(user, topic_file, monkeypatch, tmp_path, small):
    user.open(text := shutil.copy(topic_file, tmp_path / "novel.txt"))
    user.train("cbow", **small["cbow"])
    monkeypatch.setattr(dialogs, "save_name", lambda *_: text)
    user.window.file_actions.export_vectors(TEXT)
    user.settle()
    assert "is also the input" in user.window.problem.text()
    assert text.read_bytes() == topic_file.read_bytes()


@pytest.mark.parametrize("agrees", [False, True])
def test_a_companion_file_is_replaced_only_if_the_user_agrees(user, saved, monkeypatch, tmp_path, agrees):
    user.open(saved[1])
    (companion := tmp_path / "x-metadata.tsv").write_text("mine")
    asked = []
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "x.tsv")
    monkeypatch.setattr(dialogs, "ask_to_replace", lambda _, names: asked.append(names) or agrees)
    user.window.file_actions.export_vectors(PROJECTOR)
    user.settle()
    assert (asked, companion.read_text() != "mine") == (["x-metadata.tsv"], agrees)


def test_a_crash_loses_no_evaluation_map_name_or_path(user, saved, qtbot):
    user.open(a := saved[0])
    user.window.file_actions.save()
    user.settle()
    (run,), first_map = user.app.runs.runs, user.app.maps.scene.point_map
    user.app.maps.apply(first_map.settings.from_values(first_map.settings.values() | {"words": 20}))
    user.settle()
    assert user.window.isWindowModified()
    user.app.findings.add(evaluation := explorer.evaluate(run, "perplexity"))
    user.app.runs.rename(run, "renamed")
    user.settle()
    user.app.autosave._autosave.leave()  # as the end of its process would

    after = User(qtbot, MainWindow())
    after.window.show()
    after.app.autosave.look_for_leftovers()
    after.settle()
    after.click(after.window.recovery.recover_button)
    assert (after.app.document.path, after.window.isWindowModified()) == (a, True)
    after.window.file_actions.save()
    after.settle()
    assert after.window.close()
    after.window.deleteLater()
    found = files.load_workspace(a, Reporter())
    assert [(run.name, [len(each) for each in run.maps.values()]) for run in found.runs] == [("renamed", [20])]
    assert [each.id for each in found.findings] == [evaluation.id]
    assert not find_leftovers()


def test_an_evaluation_whose_run_is_elsewhere_stays_in_its_file(user, trained, tmp_path):
    explorer.save_runs([], path := tmp_path / "a.lexi", findings=[explorer.evaluate(trained["ngram"], "perplexity")])
    user.open(path)
    user.window.file_actions.save()
    user.settle()
    assert len(explorer.load_findings(path)) == 1


def test_opening_clears_what_a_killed_save_left(user, saved):
    (litter := saved[0].with_name(".0123456789ab.partial")).write_bytes(b"PK")
    user.open(saved[0])
    assert not litter.exists()


def test_a_copy_without_the_text_opens_in_every_panel(user, trained, monkeypatch, tmp_path):
    explorer.save_runs(list(trained.values()), whole := tmp_path / "whole.lexi")
    user.open(whole)
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "shared.lexi")
    for agrees in (False, True):
        shown = []
        monkeypatch.setattr(dialogs, "ask_to_share", lambda _, told, shown=shown, yes=agrees: shown.append(told) or yes)
        user.window.file_actions.save_without_text()
        user.settle()
        assert trained["ngram"].name in " ".join(shown[0].stays)
        assert (tmp_path / "shared.lexi").exists() == agrees
    assert user.app.document.path == whole
    user.open(tmp_path / "shared.lexi")
    assert (user.window.text.name.text(), user.window.splitting.sentences.rowCount()) == ("No text", 0)
    for run in user.app.runs.runs:
        user.app.runs.choose(run)
        user.app.view.select("cat")
        for tab in user.window.panels.tabs.values():
            user.window.reveal(tab.panel)
            user.settle()
        assert (run.corpus.tokens, len(user.window.neighbours.results.words) > 3) == (0, True)
    assert not user.window.problem.text()
