"""The text's names, and what one click can do with them."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QHeaderView

from explorer.base.messages import Message, tr
from explorer.text.names import Name, names
from explorer.text.stop_words import TITLES
from explorer.ui.jobs import Latest, explained
from explorer.ui.state.app import App
from explorer.ui.state.requests import COLOUR_MAP, MERGE_SPELLINGS
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Notice, button, column, row, tooltip
from explorer.ui.widgets.lazy import LazyPanel
from explorer.ui.widgets.tables import Table
from explorer.ui.wording import about_words

_MOST_SHOWN = 500
_FEWEST_ISOLATED = 3


class NamesOnly(QCheckBox):
    """A switch that limits neighbours to names."""

    def __init__(self, app: App, text: str) -> None:
        super().__init__(text)
        self._view = app.view
        self.setToolTip(tooltip(tr("List only the text's names among a word's neighbours.")))
        self.clicked.connect(app.view.limit_to_names)
        app.view.ranking_changed.connect(self._show)
        app.view.vectors_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.setChecked(self._view.among is not None)
        self.setEnabled(bool(self._view.name_rows))
        has_items = self._view.run is not None and self._view.run.corpus.has_items
        is_useless = has_items or self._view.space is not self._view.vectors
        if is_useless or self.parentWidget():  # shown without a parent, it would be a window
            self.setHidden(is_useless)


class NameList(LazyPanel):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._request = Latest(app.jobs)
        self._names: list[Name] = []
        self.table = Table(tr("Names in the text"), [tr("Name"), tr("Count")])
        self.remark = Notice("muted")
        self.table.select_by_row()
        counted = tr(
            "Counted in the whole text, with possessives. Neighbours counts one spelling, in the training text alone."
        )
        self.table.horizontalHeader().setToolTip(tooltip(counted))
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.colour_button = button(tr("Colour the map"), lambda: app.ask(COLOUR_MAP, "names"))
        self.isolate_button = button(
            tr("Isolate"), self._isolate, tip=about_words(Message("Make a new map of these {points} alone"))
        )
        self.limit = NamesOnly(app, tr("Only names as neighbours"))
        self.merge_button = button(
            tr("Merge spellings…"),
            lambda: app.ask(MERGE_SPELLINGS),
            "link",
            tr("Count several names of one person as one word"),
        )
        actions = row(self.colour_button, self.isolate_button, spacing=SMALL)
        parts = self.remark, self.table, actions, self.limit, self.merge_button
        self.setLayout(column(*parts, grow=self.table, spacing=SMALL))
        self.table.row_picked.connect(self._pick)
        app.text.changed.connect(self.refresh)
        app.view.vectors_changed.connect(self.refresh)
        self.refresh()

    def work(self) -> None:
        view = self._app.view
        self.merge_button.setHidden(bool(view.run and view.run.corpus.has_items))
        self.colour_button.setEnabled(bool(view.name_rows))
        self.isolate_button.setEnabled(bool(view.name_rows) and self._app.maps.adjustable)
        if corpus := view.run.corpus if view.run else self._app.text.corpus:
            self._request.ask(lambda reporter: names(corpus, reporter=reporter), self._show, self._show_refusal)

    def _show_refusal(self, error: Exception) -> None:
        self._show([])
        self.remark.say(explained(error))

    def _show(self, found: list[Name]) -> None:
        if found != self._names:
            self._names = found
            self.table.fill([(each.name, f"{each.count:,}") for each in found[:_MOST_SHOWN]], numeric=[1])
        if not found and (run := self._app.view.run) and run.corpus.has_items:
            self.remark.say(tr("Only a text has names. To make a list, select some points on the map."))
        elif not found:
            self.remark.say(tr("No names were found. English needs its capitals for that."))
        elif len(found) > _MOST_SHOWN:
            self.remark.say(
                tr("The {shown} most frequent of {count} likely names.", shown=_MOST_SHOWN, count=len(found))
            )
        else:
            self.remark.say(tr("{count} likely names.", count=len(found)))

    def _pick(self, place: int) -> None:
        """Select the name. One of several words is known by the rarest of them that is no title."""
        if (vectors := self._app.view.vectors) is not None:
            tokens = self._names[place].tokens
            rarest = min(tokens, key=lambda token: (token.lower() in TITLES, vectors.vocabulary.count(token)))
            self._app.view.select(rarest)

    def _isolate(self) -> None:
        view = self._app.view
        if view.vectors is not None:
            rows = np.array(view.name_rows)
            frequent = rows[rows < view.vectors.vocabulary.frequent(view.min_count)]
            self._app.maps.isolate(tr("Names"), frequent if len(frequent) >= _FEWEST_ISOLATED else rows)
