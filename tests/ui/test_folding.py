"""A finished map gets most of the window, and what gave way comes back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTabBar


def share_of_map(window):
    QApplication.processEvents()
    canvas = window.map.canvas
    assert canvas.isVisible()
    return canvas.width() * canvas.height() / (window.width() * window.height())


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_finished_map_gets_over_half_of_the_window(user, size):
    window = user.window
    window.resize(*size)
    user.train("skipgram", wait=False, epochs=1)
    assert window.training.plot.isVisible()
    user.settle()
    assert (window.width(), window.height()) == size
    assert share_of_map(window) > 0.5
    assert not window.model.train_button.isVisible()
    assert user.app.runs.current.name in window.folding.sidebar_button.text()
    assert user.app.text.name in window.folding.sidebar_button.toolTip()


def test_what_the_user_brings_back_stays_through_the_next_run(user):
    window = user.window
    user.train("skipgram", epochs=1)
    user.click(window.folding.sidebar_button)
    assert window.model.train_button.isVisible()
    tabs = next(bar for bar in window.findChildren(QTabBar) if bar.tabText(0) == "Training")
    user.qtbot.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(0).center())
    user.train("cbow", epochs=1)
    assert window.model.train_button.isVisible()
    assert window.training.plot.isVisible()
    assert window.training.height() > 100


def test_a_new_text_brings_back_the_sidebar_and_training_the_curves(user, topic_file):
    window = user.window
    user.train("skipgram", epochs=1)
    assert not window.training.isVisible()
    user.open(topic_file)
    assert window.model.train_button.isVisible()
    user.train("cbow", wait=False, epochs=1)
    assert window.training.plot.isVisible()
    user.settle()
    assert share_of_map(window) > 0.5


def test_nothing_folds_in_the_middle_of_typing(user):
    window = user.window
    window.folding._typing.setInterval(600_000)  # however slow the machine
    user.train("skipgram", wait=False, epochs=1)
    field = window.model.form.fields["epochs"]
    user.type(field, "3", enter=False)
    assert user.app.maps.scene.point_map.finished
    assert field.isVisible()
    user.qtbot.keyClick(field, Qt.Key.Key_Return)
    user.until(lambda: not field.isVisible())
