import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

import explorer
from explorer import Reporter
from explorer.runs import training
from explorer.ui import dialogs
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.leftovers import find_leftovers
from tests.documents import delimited
from tests.formats.test_vectors import MATRIX, VALUES, WORDS
from tests.sources.test_samples import server  # noqa: F401
from tests.sources.test_tables import CLEAN


def drop(user, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    button, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, button, keys))
    user.qtbot.wait(1)
    user.settle()


def test_a_dropped_table_shows_its_guesses_which_can_be_overridden(user, write):
    panel = user.window.splitting
    drop(user, write(delimited(CLEAN, delimiter=";").encode("cp1252"), "notes.csv"))
    assert panel.summary.text().startswith("cp1252 · English · table of documents · 3 documents")
    assert panel.form.fields["text_column"].currentText() == "Auto: remarks"
    assert not panel.form.fields["gap"].isVisible()
    user.type(panel.form.fields["min_count"], "2")
    assert panel.cut.text().startswith("Minimum count 2 cuts 21 words")
    kept, cut = panel.frequencies.chart.series
    assert (len(kept.x), cut.x[-1]) == (2, 23)
    user.type(panel.form.fields["min_count"], "1")
    user.choose(panel.form.fields["text_column"], "author")
    assert panel.sentences.texts(0) == ["zoë", "bo | jr", "al"]


def test_a_log_that_is_refused_is_settled_by_choosing_its_columns(user, write):
    form = user.window.splitting.form
    drop(user, write("who,what,n\nann,tea,1\nann,jam,2\nbob,rye,3\n", "log.csv"))
    user.choose(form.fields["layout"], "events")
    assert "Which columns" in user.window.text.problem.text()
    user.choose(form.fields["user_column"], "who")
    user.choose(form.fields["item_column"], "what")
    assert list(user.app.text.corpus) == [["tea", "jam"], ["rye"]]


def test_the_basket_sample_is_explored_by_titles_and_exported_by_ids(user, monkeypatch, tmp_path):
    window = user.window
    user.click(window.text.sample_button)
    user.click(window.file_actions.gallery.cards["baskets"].button)
    user.train("skipgram", dimensions=16)
    window.activateWindow()
    assert (window.map.colours.value, "flour" in user.app.maps.scene.labels) == ("column:categories", True)
    user.type(window.neighbours.input, "0013")
    assert "“flour”" in window.neighbours.caption.text()
    monkeypatch.setattr(dialogs, "save_name", lambda parent, title, suggested: tmp_path / suggested)
    window.file_actions.export_positions()
    window.menus.vector_exports.actions()[0].trigger()
    user.settle()
    assert any(
        row.startswith("0013,") and row.endswith(",flour,Pantry")
        for row in (tmp_path / "map.csv").read_text().splitlines()
    )
    assert "0013" in explorer.load_runs(tmp_path / "Skip-gram.txt")[0].vectors


def test_the_gallery_downloads_and_says_when_it_cannot(user, server):  # noqa: F811
    server.offer("shakespeare", "/input.txt")
    server.offer("brown", "/gone")
    user.click(user.window.text.sample_button)
    cards = user.window.file_actions.gallery.cards
    user.click(cards["brown"].button)
    assert "no longer" in cards["brown"].problem.text()
    user.click(cards["shakespeare"].button)
    user.click(cards["shakespeare"].button)
    assert user.window.text.name.text() == "Tiny Shakespeare"


def test_a_dropped_projector_pair_fills_every_vector_panel(user, write):
    window = user.window
    drop(user, write("\n".join(WORDS), "b.tsv"), write(VALUES, "a.tsv"))
    assert np.array_equal(user.app.view.vectors.matrix, MATRIX)
    user.type(window.neighbours.input, "the")
    assert (window.neighbours.caption.text(), len(window.neighbours.results.words)) == ("Nearest to “the”:", 5)
    user.choose(window.map.colours, "frequency")
    for panel in (window.axes, window.pairs, window.sentences, window.counts, window.passages):
        window.reveal(panel)
        user.settle()
    assert window.axes.canvas.painter is not None
    assert "came without its text" in window.passages.hint.text()
    assert window.problem.text() == ""


def test_the_clipboard_trains(user, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_to_replace_text", lambda *_: True)
    QGuiApplication.clipboard().setText("I am Sam. Sam I am.")
    user.window.file_actions.paste()
    user.train("ngram")
    assert (user.app.runs.current.corpus.name, user.app.runs.current.corpus.tokens) == ("Pasted text", 6)


@pytest.mark.parametrize("answer", ["recover", "later", "discard"])
def test_what_a_crash_left_is_offered(user, trained, answer):
    crashed = Autosave()
    crashed.keep(Workspace([trained["cbow"]]), Reporter())
    crashed._lock.release()
    user.app.autosave.look_for_leftovers()
    user.settle()
    assert "CBOW" in user.window.recovery.text.text()
    user.click(getattr(user.window.recovery, f"{answer}_button"))
    assert [run.name for run in user.app.runs.runs] == ["CBOW"] * (answer == "recover")
    assert user.app.document.unsaved == (answer == "recover")
    found = find_leftovers()
    assert len(found) == (answer == "later")
    for leftover in found:
        leftover.leave()


def test_runs_are_autosaved_until_they_are_saved(user, data_folder, monkeypatch, tmp_path):
    user.train("ngram")
    assert len(list(data_folder.rglob("run-*"))) == 1
    monkeypatch.setattr(dialogs, "save_name", lambda *_: tmp_path / "a.lexi")
    user.window.file_actions.save()
    user.settle()
    assert not list(data_folder.rglob("run-*"))


def test_settings_that_will_not_fit_are_flagged_before_training(user, monkeypatch):
    monkeypatch.setattr(training, "free_memory", lambda: 500_000)
    user.set_up("cbow", dimensions=2000)
    user.settle()
    assert "Lower Dimensions" in user.window.model.problem.text()


def test_japanese_is_split_into_characters_unasked(user, write):
    panel = user.window.text
    drop(user, write("朝は川のそばを歩きました。夜は友だちと本の話をしました。".encode("cp932")))
    assert panel.preview.text().startswith("朝 | は | 川 | の")
    assert "guessed to be cp932" in panel.warnings.text()


def test_a_checkpoint_is_recovered_under_the_name_that_its_run_was_given(user, monkeypatch):
    monkeypatch.setattr("explorer.models.task.CHECKPOINT_INTERVAL", 0.1)
    user.train("cbow", wait=False, dimensions=16, threads=1, seconds=300)
    user.until(lambda: user.app.runs.trainings and user.app.runs.trainings[0].checkpoint)
    (running,) = user.app.runs.trainings
    user.app.runs.rename(running, "Wide window")
    work = user.app.autosave._work()
    user.app.runs.stop(running)
    user.settle()
    crashed = Autosave()
    crashed.keep(work, Reporter())
    crashed.leave()
    (leftover,) = find_leftovers()
    recovered = leftover.load(Reporter())
    leftover.discard()
    assert [run.name for run in recovered.runs] == ["Wide window"]
