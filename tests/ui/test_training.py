import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.texts import ANIMALS, topic_text


def test_the_curve_map_and_watched_words_are_live_and_pause_and_stop_work(user, qtbot):
    panel = user.window.training
    user.train("skipgram", wait=False, dimensions=16, seconds=60)
    user.type(panel.watch_input, "cat, zebra", wait=False)
    user.until(
        lambda: user.app.maps.scene and panel.watched.rowCount() == 2 and panel.plot.chart.series[0].name == "Training"
    )
    assert user.window.map.status.text().startswith("Live layout")
    assert panel.watched.texts(1)[0].split(",")[0] in ANIMALS
    assert "words a second" in panel.speed.text()
    (training,) = user.app.runs.trainings
    user.click(panel.pause_button, wait=False)
    qtbot.wait(300)
    paused_at = training.job.progress
    qtbot.wait(300)
    assert (training.job.progress is paused_at, panel.status.text()) == (True, "Skip-gram: Paused")
    user.click(panel.pause_button, wait=False)
    user.until(lambda: training.job.progress is not paused_at)
    user.click(panel.stop_button)
    assert user.app.runs.runs[0].stopped
    assert "stopped after" in panel.status.text()


def test_runs_queue_and_one_that_waits_can_be_withdrawn(user):
    user.train("cbow", wait=False, dimensions=16, seconds=60)
    user.train("ngram", wait=False)
    user.train("ngram", wait=False)
    first, second, _ = user.app.runs.trainings
    user.app.runs.choose(second)
    user.click(user.window.training.stop_button, wait=False)
    user.until(lambda: first.record.curves)
    user.app.runs.choose(first)
    user.click(user.window.training.stop_button)
    assert [run.name for run in user.app.runs.items] == ["CBOW", "Trigram, Kneser-Ney"]


def test_a_run_can_be_renamed_while_it_trains(user, qtbot):
    user.train("cbow", wait=False, dimensions=16, seconds=60)
    user.window.runs.rename.trigger()
    editor = user.window.runs.list.findChild(QLineEdit)
    user.type(editor, "mine", enter=False, wait=False)
    qtbot.wait(900)
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    user.until(lambda: editor not in user.window.runs.list.findChildren(QLineEdit))
    assert user.app.runs.current.name == "mine"


def test_train_can_be_clicked_while_the_text_is_still_loading(user, write):
    user.window.file_actions.open(str(write(topic_text(100), "next.txt")))
    user.train("ngram")
    assert user.app.runs.runs[0].corpus.name == "next.txt"


@pytest.mark.parametrize(
    ("settings", "said"),
    [({"window": 0}, "from 1 to 100"), ({"epochs": "many"}, "“many”"), ({"learning_rate": 900}, "diverged")],
)
def test_a_bad_setting_or_a_diverging_run_is_explained_and_earlier_runs_stay(user, settings, said):
    user.train("ngram")
    user.train("cbow", dimensions=16, **settings)
    assert said in user.window.model.problem.text()
    assert [run.name for run in user.app.runs.items] == ["Trigram, Kneser-Ney"]
    assert user.app.maps.scene is not None


def test_the_form_previews_subsampling_hides_what_has_no_effect_and_estimates_the_softmax(user):
    panel = user.window.model
    user.set_up("skipgram", dimensions=16, subsample="0,01")
    assert "the 76%" in panel.form.remarks["subsample"].text()  # 1 - (sqrt(0.04) + 0.04)
    user.choose(panel.form.fields["objective"], "softmax")
    assert not panel.form.fields["negatives"].isVisible()
    assert "This will take about" in panel.estimate.text()


def test_runs_are_renamed_deleted_restored_reused_continued_and_mixed(user, qtbot):
    panel, runs, model = user.window.runs, user.app.runs, user.window.model
    user.train("cbow", dimensions=16, window=2)
    panel.rename.trigger()
    user.type(panel.list.findChild(QLineEdit), "<b>R&D")
    user.until(lambda: runs.runs[0].name == "<b>R&D")
    panel.delete.trigger()
    assert (runs.items, user.app.maps.scene) == ([], None)
    user.click(panel.undo_button)
    assert user.app.maps.scene is not None

    user.click(model.reset_button)
    user.click(model.choices["ngram"])
    panel.reuse.trigger()
    assert (model.entry.name, model.form.fields["window"].text()) == ("cbow", "2")
    user.type(model.form.fields["dimensions"], "32")
    panel.more.trigger()
    assert (model.form.fields["dimensions"].text(), model.form.fields["dimensions"].isEnabled()) == ("16", False)
    user.type(model.form.fields["epochs"], "1")
    user.click(model.train_button)
    assert (runs.runs[1].parents, runs.runs[1].settings["epochs"]) == ((runs.runs[0].id,), 1)

    user.train("ngram")
    user.train("ngram", order=2)
    assert runs.runs[3].trained.counts.levels[1] is runs.runs[2].trained.counts.levels[1]  # not counted again
    user.click_cell(panel.list, 2, modifier=Qt.KeyboardModifier.ControlModifier)
    panel.mix.trigger()
    user.settle()
    assert (runs.current.model, "Weights" in user.window.training.notes.text()) == ("mixture", True)


CLOSING = """
import sys
from PySide6.QtCore import QSettings, QTimer
from explorer.models.registry import MODELS
from explorer.ui import application, dialogs

dialogs.ask_to_save = lambda parent, training: dialogs.Answer.Discard
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[3])
start = application.start_window

def start_training(file):
    window = start(file)
    window.model.choose(MODELS[sys.argv[2]])
    window.model.form.show_values(changes={"dimensions": 16, "seconds": 500})
    window.model.train()
    window.app.runs.snapped.connect(lambda: (print("closing"), window.close()))
    return window

application.start_window = start_training
application.run_window(sys.argv[1])
"""


@pytest.mark.parametrize("model", ["skipgram", "rnnlm"])
def test_closing_the_window_during_training_exits_cleanly(topic_file, tmp_path, model):
    command = [sys.executable, "-c", CLOSING, topic_file, model, tmp_path]
    result = subprocess.run(
        command, capture_output=True, text=True, check=False, env=os.environ | {"QT_LOGGING_RULES": "*=false"}
    )
    assert (result.returncode, result.stdout, "Traceback" in result.stderr) == (0, "closing\n", False)
