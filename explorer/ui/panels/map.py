"""The map with its search field and tools."""

import numpy as np
from PySide6.QtWidgets import QFrame, QLineEdit, QStackedLayout

from explorer.projection.word_map import WordMap, place
from explorer.ui.jobs import Latest, explained
from explorer.ui.map.canvas import MapCanvas
from explorer.ui.map.drawing import Selection
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, Choice, Elided, Hint, Notice, button, column, row, tool_button
from explorer.ui.widgets.word_input import WordInput
from explorer.vectors.word_vectors import WordVectors

_LINES = 10  # from the selected word to its neighbours


class MapPanel(QFrame):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._view, self._request = app.view, Latest(app.jobs)
        self._arrival = ""  # what the view does when the next selection comes: "fly", "reveal" or nothing
        self._hovered: int | None = None
        self.canvas, self.hint, self.status, self.problem = (
            MapCanvas(app.theme),
            Hint(),
            Elided(role="muted"),
            Notice(),
        )
        self.search = WordInput(app, "Find a word on the map", "Find on the map")
        self.search.setMaximumWidth(220)
        app.theme.decorate(
            self.search.addAction(app.theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition),
            "magnify",
            "muted",
        )
        self.kinds = Choice("Kind of vectors", {})
        self.kinds.setToolTip("The word vectors that every panel uses")
        self.kinds.setMaximumWidth(240)
        self.offer_button = button(
            "Show the finished map", app.view.accept_offer, "chip", "umap-learn has finished. The words will move."
        )
        self.retry_button = button("Try again", app.view.retry, "chip")
        self._tools = [
            tool_button(app.theme, "magnify-plus-outline", "Zoom in", lambda: self.canvas.zoom(2)),
            tool_button(app.theme, "magnify-minus-outline", "Zoom out", lambda: self.canvas.zoom(0.5)),
            tool_button(app.theme, "fit-to-screen-outline", "Show the whole map", self.canvas.fit),
        ]
        self._pages = QStackedLayout()
        self._pages.addWidget(self.hint)
        self._pages.addWidget(self.canvas)
        top = row(self.search, STRETCH, self.kinds, *self._tools, spacing=SMALL)
        bottom = row(self.status, self.offer_button, self.retry_button, grow=self.status)
        self.setLayout(column(top, self.problem, self._pages, bottom, grow=self._pages, margin=MEDIUM, spacing=SMALL))

        self.search.submitted.connect(self._find)
        self.search.textEdited.connect(lambda: self.problem.say(""))
        self.kinds.activated.connect(lambda: app.view.choose_kind(self.kinds.value))
        self.canvas.picked.connect(self._picked)
        self.canvas.hovered.connect(self._hover)
        self.canvas.explored.connect(app.view.note_exploring)
        app.view.map_changed.connect(self._show_map)
        app.view.status_changed.connect(self._show_status)
        app.view.word_changed.connect(self._word_changed)
        self._show_status()

    def _show_map(self, moved: bool) -> None:
        self.canvas.show_scene(self._view.scene, moved)
        self._pages.setCurrentWidget(self.canvas if self._view.scene else self.hint)
        self._hovered = None
        self._select()

    def _show_status(self) -> None:
        view, scene = self._view, self._view.scene
        self.kinds.offer(view.run.vector_kinds if view.run else {})
        self.kinds.show_value(view.kind)
        self.kinds.setVisible(self.kinds.count() > 0)
        self.kinds.setEnabled(self.kinds.count() > 1)
        self.offer_button.setVisible(view.offered is not None)
        self.retry_button.setVisible(bool(view.reason and view.run and view.run.vector_kinds))
        for control in (self.search, *self._tools):
            control.setEnabled(scene is not None)
        if scene is None:
            self.hint.setText(
                view.why_no_vectors("to watch a map of its words form here")
                if view.vectors is None
                else view.reason or "Laying out the map…"
            )
            self.status.setText("")
        elif self._hovered is not None and view.vectors is not None:
            count = view.vectors.vocabulary.counts[self._hovered]
            self.status.setText(f"{scene.words[self._hovered]}: count {count:,}. Click for its neighbours.")
        else:
            stage = "UMAP (umap-learn)" if scene.word_map.stage == "umap" else "Live layout"
            coming = view.reason or ("The finished map will follow." if view.finishing.busy else "")
            self.status.setText(f"{stage} of {len(scene.word_map):,} of {len(scene.words):,} words. {coming}".strip())

    def _hover(self, word: int | None) -> None:
        self._hovered = word
        self._show_status()

    def _picked(self, word: int | None) -> None:
        if scene := self._view.scene:
            self._view.select(None if word is None else scene.words[word])
            self._arrival = ""

    def _find(self, typed: str) -> None:
        self._view.select(typed or None)
        self._arrival = "fly"

    def _word_changed(self) -> None:
        self._arrival = "reveal"
        self.problem.say("")
        self._select()

    def _select(self) -> None:
        vectors, scene, word = self._view.vectors, self._view.scene, self._view.word
        if vectors is None or scene is None or word is None:
            self._request.cancel()
            self.canvas.select(None)
        else:
            self._request.ask(lambda _: _selection(vectors, scene.word_map, word), self._show_selection, self._refused)

    def _show_selection(self, selection: Selection) -> None:
        self.canvas.select(selection)
        if self._arrival == "fly" or (self._arrival and not self.canvas.shows(selection.placed[0])):
            self.canvas.fly_to(selection.placed[0])
        self._arrival = ""

    def _refused(self, error: Exception) -> None:
        self.canvas.select(None)
        self.problem.say(explained(error) if self._arrival == "fly" else "")
        self._arrival = ""


def _selection(vectors: WordVectors, word_map: WordMap, typed: str) -> Selection:
    words = [
        vectors.vocabulary.find(word) for word in (typed, *(found.word for found in vectors.neighbours(typed, _LINES)))
    ]
    return Selection(words, np.array([place(word, word_map, vectors) for word in words]))
