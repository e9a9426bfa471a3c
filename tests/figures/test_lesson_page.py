"""A lesson's page stays under 15 MB."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QImage

from explorer import LexiscopeError, Reporter
from explorer.figures.export.lesson_page import lesson_page, room_for_a_view
from explorer.lesson.handout import make_handout
from explorer.ui.slides import _compressed, write_slides
from explorer.workspace.contents import Workspace
from explorer.workspace.tours import Step

PICTURED = replace(Step.slide("A photograph"), picture=bytes(300_000))  # the largest that a step can have


@pytest.mark.parametrize(
    ("room", "kind", "is_whole"), [(300_000, b"PNG", True), (60_000, b"JFIF", True), (10_000, b"JFIF", False)]
)
def test_a_view_becomes_a_jpeg_and_then_shrinks_until_it_fits(qapp, room, kind, is_whole):
    noise = np.random.default_rng(0).integers(0, 256, (180, 320, 3), np.uint8)
    picture = _compressed(QImage(noise.data, 320, 180, QImage.Format.Format_RGB888), room)
    assert len(picture) <= room
    assert kind in picture[:10]
    width = QImage.fromData(picture).width()
    assert width == 320 if is_whole else 100 < width < 320


def test_the_fullest_page_leaves_room_for_a_map_of_20000_words():
    steps = (PICTURED,) * 20 + (Step("A view"),) * 20
    views = [bytes(room_for_a_view(steps))] * len(steps)
    page = lesson_page(make_handout(Workspace(), steps, public=True), views, "en", Reporter())
    assert 9_000_000 < len(page.encode()) < 15_000_000 - 20_000 * 150


def test_a_tour_with_too_many_pictures_is_refused_and_nothing_is_written(tmp_path):
    handout = make_handout(Workspace(), (PICTURED,) * 25, public=True)
    with pytest.raises(LexiscopeError, match=r"15 MB\. Split it"):
        write_slides(handout, tmp_path / "lesson.html", "en", Reporter())
    assert list(tmp_path.iterdir()) == []
