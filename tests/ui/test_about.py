from importlib.metadata import version

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QWidget

import explorer
from explorer.ui.about import show_about
from explorer.ui.application import create_application


def test_about_gives_the_version_and_each_library_with_its_licence(qtbot):
    qtbot.addWidget(parent := QWidget())
    box = show_about(parent)
    assert box.isVisible()
    assert f"Lexiscope {explorer.__version__}" in [label.text() for label in box.findChildren(QLabel)]
    credits = box.credits.toPlainText()
    assert f"requests {version('requests')} – Apache-2.0" in credits
    assert f"scipy {version('scipy')} – BSD" in credits  # whose licence field holds pages of text
    assert "American Presidency Project" in credits
    assert "pytest" not in credits


def test_the_icon_draws_small_and_large(qtbot):
    for size in (16, 256):
        image = create_application().windowIcon().pixmap(size).toImage()
        assert (image.width(), image.pixelColor(size // 4, size * 7 // 8)) == (size, QColor("#2f5fd0"))
