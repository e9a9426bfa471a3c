"""The user's named lists of words. They belong to the workspace, and so serve every run."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from explorer.base.messages import tr
from explorer.runs.run import unused_name
from explorer.spaces.word_lists import WordList


class WordLists(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: tuple[WordList, ...] = ()
        self.deleted: list[WordList] = []  # they can be brought back

    def set(self, lists: Sequence[WordList]) -> None:
        if tuple(lists) != self.all:
            self.all = tuple(lists)
            self.changed.emit()

    def _named(self, name: str, words: Sequence[str], others: Sequence[WordList]) -> WordList:
        return WordList(unused_name(" ".join(name.split()) or tr("List"), (each.name for each in others)), tuple(words))

    def add(self, name: str, words: Sequence[str]) -> None:
        self.set([*self.all, self._named(name, words, self.all)])

    def edit(self, place: int, name: str, words: Sequence[str]) -> None:
        before = self.all[:place]
        after = self.all[place + 1 :]
        self.set([*before, self._named(name, words, before + after), *after])

    def delete(self, place: int) -> None:
        self.deleted.append(self.all[place])
        self.set(self.all[:place] + self.all[place + 1 :])

    def undo_delete(self) -> None:
        if self.deleted:
            restored = self.deleted.pop()
            self.add(restored.name, restored.words)

    def adopt(self, lists: Sequence[WordList], replacing: bool) -> None:
        """Take in the lists of a file, beside the others or in their place."""
        if replacing:
            self.deleted = []
            self.set(())
        for each in lists:
            self.add(each.name, each.words)
