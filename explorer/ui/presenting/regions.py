"""Asks for the user's own names for the regions of the map."""

import numpy as np
from PySide6.QtWidgets import QWidget

from explorer.base.messages import listed, shortened, tr
from explorer.lesson.examples import is_content_word
from explorer.projection.point_map import LONGEST_NAME
from explorer.ui import dialogs
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import line_edit

_LOOKED_AT = 50  # of the most frequent words, for three that tell a region without a name from the others


def rename_regions(map_panel: QWidget, app: App) -> None:
    """Rename the regions of the map in view. Under a lesson's other steps lies the map of some other run."""
    maps = app.maps
    scene = maps.scene
    space = app.view.space
    is_whole = map_panel.isVisible() and maps.adjustable and maps.shown is maps.whole and not maps.mapping.busy
    if scene is None or space is None or space.topics is not None or not is_whole:
        text = tr("Show the whole map whose regions you want to rename. In a lesson, go to the step with the map.")
        app.jobs.complain(text, maps.changed, app.theme.staged)
        return
    point_map = scene.point_map
    named = {region.number: region.name for region in reversed(scene.regions)}
    fields = {}
    rows = []
    for number in sorted(np.unique(point_map.regions).tolist(), key=lambda number: number not in named):
        members = [scene.labels[place] for place in np.flatnonzero(point_map.regions == number)[:_LOOKED_AT].tolist()]
        members = sorted(members, key=lambda word: not is_content_word(word))[:3]
        label = shortened(named.get(number) or f"({listed(members, 3)})", 40)
        field = fields[number] = line_edit(label)
        field.setMaxLength(LONGEST_NAME)
        field.setText(point_map.names.get(number, ""))
        rows.append((label, field))
    hint = tr("A region whose field is empty keeps its automatic name.")
    if dialogs.fill_in(map_panel.window(), tr("Rename the map's regions"), hint, rows):
        names = {number: field.text().strip() for number, field in fields.items() if field.text().strip()}
        maps.rename_regions(point_map, names)
