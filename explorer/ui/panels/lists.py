"""The text's names, and the user's word lists: making, editing and isolating them."""

import numpy as np
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.base.messages import Message, tr
from explorer.spaces.word_lists import WordList, joined_words, match_words, split_words
from explorer.ui.jobs import Latest
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import State
from explorer.ui.state.requests import COLOUR_MAP
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import (
    Choice,
    Notice,
    begin_at,
    button,
    column,
    holding,
    line_edit,
    row,
    set_name,
    tool_button,
)
from explorer.ui.widgets.names import NameList
from explorer.ui.wording import bind

_MOST_EDITED = 3000  # words. A longer list would make the text box slow, and is only shown in part


class ListsPanel(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._lists = app.lists
        self._request = Latest(app.jobs)
        self._shown: WordList | None = None
        self._rows: list[int] = []
        self.choice = Choice(Message("{Point} list"), {})
        self.name = line_edit(tr("Name of the list"), tr("Name"))
        self.words = QPlainTextEdit(tabChangesFocus=True)
        bind(self, self.words.setPlaceholderText, Message("{Points}, with commas between"))
        set_name(self.words, Message("{Points} of the list"))
        self.new_button = tool_button(
            app.theme, "plus", Message("New list. Or lasso some {points} on the map."), self._add
        )
        self.delete_button = tool_button(app.theme, "trash-can-outline", tr("Delete this list"), self._delete)
        self.undo_button = button(tr("Undo delete"), app.lists.undo_delete, "link")
        self.colour_button = button(tr("Colour the map"), lambda: app.ask(COLOUR_MAP, "lists"))
        self.isolate_button = button(
            tr("Isolate"), self._isolate, tip=Message("Make a new map of these {points} alone")
        )
        self.remark = Notice("muted")
        self.names = NameList(app)
        actions = row(self.colour_button, self.isolate_button, spacing=SMALL)
        self._editor = holding(column(self.name, self.words, self.remark, actions, grow=self.words, spacing=SMALL))
        top = row(self.choice, self.new_button, self.delete_button, grow=self.choice, spacing=SMALL)
        layout = column(
            top, self.undo_button, self.names, self._editor, grow=self._editor, margin=MEDIUM, spacing=SMALL
        )
        layout.setStretchFactor(self.names, 1)
        self.setLayout(layout)
        begin_at(self, self.new_button)

        self.choice.activated.connect(self._show)
        self.name.textEdited.connect(self._edited)
        self.words.textChanged.connect(self._edited)
        app.lists.changed.connect(self._lists_changed)
        app.view.vectors_changed.connect(self._match)
        self._lists_changed()

    def state(self) -> dict[str, str]:
        return {"list": self._shown.name} if self._shown else {}

    def restore(self, state: State) -> None:
        self.choice.show_value(state.get("list"))
        self._show()

    @property
    def _place(self) -> int:
        """The chosen list's place among the user's, which is -1 for the text's names."""
        return self.choice.currentIndex() - 1

    def _add(self) -> None:
        self._lists.add(tr("List"), ())
        self.words.setFocus()

    def _delete(self) -> None:
        self._lists.delete(self._place)

    def _edited(self) -> None:
        if self._shown is not None and (self.words.hasFocus() or self.name.hasFocus()):
            words = self._shown.words if self.words.isReadOnly() else split_words(self.words.toPlainText())
            self._lists.edit(self._place, self.name.text(), words)

    def _lists_changed(self) -> None:
        lists = self._lists.all
        place = self._place
        before = self.choice.count() - 1
        self.choice.offer({"": tr("Names in the text")} | {each.name: each.name for each in lists})
        self.choice.setCurrentIndex(len(lists) if len(lists) > before else min(place + 1, len(lists)))
        self.undo_button.setVisible(bool(self._lists.deleted))
        if place >= 0 and len(lists) == before:  # the user's own typing, which must be left as it is
            self._shown = lists[place]
            self._match()
        else:
            self._show()

    def _show(self) -> None:
        shown = self._lists.all[self._place] if self._place >= 0 else None
        self._shown = None
        if shown:
            self.name.setText(shown.name)
            self.words.setReadOnly(len(shown.words) > _MOST_EDITED)
            self.words.setPlainText(
                joined_words(shown.words[:_MOST_EDITED]) + (", …" if self.words.isReadOnly() else "")
            )
        self._shown = shown
        self._editor.setVisible(shown is not None)
        self.names.setVisible(shown is None)
        self.delete_button.setEnabled(shown is not None)
        self._match()

    def _match(self) -> None:
        space = self._app.view.space
        shown = self._shown
        if space is None or shown is None:
            self._request.cancel()
            self._show_matches(([], None))
        else:
            self._request.ask(lambda _: match_words(shown.words, space), self._show_matches)

    def _show_matches(self, found: tuple[list[int], Message | None]) -> None:
        self._rows, remark = found
        known = tr("{count} known.", count=len(self._rows))
        self.remark.say(f"{known} {remark or ''}" if self._rows or remark else "")
        self.isolate_button.setEnabled(bool(self._rows) and self._app.maps.adjustable)
        self.colour_button.setEnabled(bool(self._rows))

    def _isolate(self) -> None:
        if self._shown:
            self._app.maps.isolate(self._shown.name, np.sort(self._rows))
            self._app.selection.clear()
