"""While the window shows baskets or a log, it says item and basket where it otherwise says word and sentence."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTableWidget, QTabWidget, QWidget

from explorer.base.messages import reword_with
from explorer.base.settings import describe
from explorer.sources.samples.catalogue import SAMPLES
from explorer.text.corpus import Corpus
from explorer.text.settings import TextSettings
from explorer.ui.state.app import App
from explorer.ui.widgets.basics import tooltip

_ENGLISH = {"word": "item", "token": "item", "sentence": "basket", "vocabulary": "catalogue"}
_CHINESE = {
    "词语": "物品",
    "单词": "物品",
    "词元": "物品",
    "词频": "频次",
    "词表": "物品表",
    "句子": "购物篮",
    "一句话": "一个购物篮",
}
_CHINESE |= {"整句": "整个购物篮", "句": "购物篮", "关键词": "关键物品", "词": "物品"}
_TERMS = re.compile(rf"\{{\w+\}}|\b(?:([Aa]) )?((?i:{'|'.join(_ENGLISH)}))(?=s?\b)|({'|'.join(_CHINESE)})")
_OF_THE_OPEN_TEXT = "{tokens} tokens, {sentences} sentences"  # the sidebar's, which needn't be the run's text


def in_items(text: str) -> str:
    def swapped(found: re.Match[str]) -> str:
        article, term, chinese = found.groups()
        if not term:
            return _CHINESE.get(chinese, found[0])
        other = _ENGLISH[term.lower()]
        article = f"{article}{'n' * other.startswith('i')} " if article else ""
        return article + (other.capitalize() if term[0].isupper() else other)

    return _TERMS.sub(swapped, text)


@cache
def _about_reading() -> frozenset[str]:
    """The templates that are about texts whatever is on show: the ways to read a file, and the samples."""
    settings = [
        text for each in describe(TextSettings) for text in (each.label, each.help, each.raised, *each.choices.values())
    ]
    return frozenset([*settings, *(text for each in SAMPLES.values() for text in (each.title, each.about))])


class ItemWording(QObject):
    """It follows whichever came last: the open text, or the current run."""

    def __init__(self, window: QWidget, app: App) -> None:
        super().__init__(window)
        self._window, self._app, self.items = window, app, False
        self._changing: dict[str, str] = {}  # the texts that have been shown, and what they become
        self._text: Corpus | None = None
        reword_with(self._reword)
        app.text.changed.connect(self._follow_text)
        app.runs.chosen.connect(self._follow_run)

    def _reword(self, template: str, translation: str) -> str:
        if template.startswith(_OF_THE_OPEN_TEXT) or template in _about_reading():
            return translation
        if translation not in self._changing:
            self._changing[translation] = in_items(translation)
        return self._changing[translation] if self.items else translation

    def _follow_text(self) -> None:
        if (corpus := self._app.text.corpus) is not self._text:
            self._text = corpus
            self._speak_of(corpus)

    def _follow_run(self) -> None:
        run = self._app.view.run
        self._speak_of(run.corpus if run else self._text)

    def _speak_of(self, corpus: Corpus | None) -> None:
        """Imported vectors may be of anything, and are taken for words unless they have titles."""
        items = corpus is not None and corpus.has_items and bool(corpus.tokens or corpus.vocabulary.catalogue.titles)
        if items == self.items:
            return
        self.items = items
        pairs = [pair for pair in list(self._changing.items()) if pair[0] != pair[1]]
        swaps = dict(pairs) if items else {after: before for before, after in reversed(pairs)}
        swaps |= {tooltip(before): tooltip(after) for before, after in swaps.items()}
        for each in self._window.findChildren(QObject):
            for text, set_text in _labels(each):
                if text in swaps:
                    set_text(swaps[text])


def _labels(owner: QObject) -> Iterator[tuple[str, Callable[[str], object]]]:
    """The fixed texts that it shows, each with the way to change it. Panels write all others anew for each run."""
    if isinstance(owner, QLabel | QAbstractButton | QAction):
        yield owner.text(), owner.setText
    for name in ("toolTip", "placeholderText", "accessibleName") if isinstance(owner, QWidget) else ():
        yield owner.property(name) or "", partial(owner.setProperty, name)
    if isinstance(owner, QComboBox):
        yield from ((owner.itemText(n), partial(owner.setItemText, n)) for n in range(owner.count()))
    elif isinstance(owner, QTabWidget):
        yield from ((owner.tabText(n), partial(owner.setTabText, n)) for n in range(owner.count()))
    elif isinstance(owner, QTableWidget):
        headers = filter(None, map(owner.horizontalHeaderItem, range(owner.columnCount())))
        yield from ((header.text(), header.setText) for header in headers)
