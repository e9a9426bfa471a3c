"""The window speaks of items while it shows them, in both languages, and of words again afterwards."""

import re

import pytest
from PySide6.QtWidgets import QTabWidget

from explorer.base.messages import tr
from explorer.base.settings import describe
from explorer.models.registry import MODELS
from explorer.text.settings import TextSettings
from explorer.ui.help.glossary import terms_of
from explorer.ui.language import use_language
from tests.ui.inspecting import readable

OF_WORDS = re.compile(r"(?i)\b(word|sentence|token)s?\b|[词句]")
OF_ITEMS = re.compile(r"(?i)\b(item|basket)s?\b|物品|购物篮")


@pytest.fixture(params=["en", "zh_CN"])
def language(request, qapp):
    use_language(request.param)
    yield request.param
    use_language("en")


def about_reading():
    """The settings for reading a file are about texts, whatever is on show."""
    settings = describe(TextSettings)
    texts = {tr(text) for each in settings for text in (each.label, each.help, *each.choices.values())}
    return texts | {tr("Choose a file: {setting}", setting=tr(each.label)) for each in settings}


def walk(user, monkeypatch):
    """Read every panel and every page in it, and the menus."""
    window = user.window
    seen = {action.text() for menu in window.menuBar().actions() for action in menu.menu().actions()}
    for tab in window.panels.tabs.values():
        window.reveal(tab.panel)
        user.settle()
        seen |= readable(window, monkeypatch, hidden_too=False)
        for pages in tab.panel.findChildren(QTabWidget):
            for place in range(pages.count()):
                pages.setCurrentIndex(place)
                user.settle()
                if pages.currentWidget() is not window.questions.senses:  # only a text has senses
                    seen |= readable(window, monkeypatch, hidden_too=False)
    return seen - about_reading()


def test_the_window_speaks_of_items_and_then_of_words_again(language, user, topic_file, monkeypatch):
    window = user.window
    user.click(window.model.more_button)
    assert all(tab.panel for tab in window.panels.tabs.values())  # which builds them while words are on show

    user.open("sample:baskets")
    user.train("skipgram", dimensions=16, epochs=1, threads=1)
    user.app.view.select(user.app.view.vectors.vocabulary.words[0])
    terms = terms_of([*window.panels.tabs, "sidebar"])
    of_items = walk(user, monkeypatch) | {*terms, *terms.values()}
    assert {"Next item", "下一个物品"} & of_items
    assert "\n".join(filter(OF_WORDS.search, of_items)) == ""
    assert tr("Dictionary") == {"en": "Dictionary", "zh_CN": "词典"}[language]

    user.app.runs.delete(user.app.runs.runs)
    user.open(topic_file)
    user.train("skipgram", dimensions=16, epochs=1, threads=1)
    settings = [text for each in describe(MODELS["skipgram"].settings) for text in (each.label, each.help)]
    # The menus and the settings offer what is meant for items to everyone.
    always = {tr(text) for text in (*settings, "Export the hel&d-out split of the baskets…")}
    assert "\n".join(filter(OF_ITEMS.search, walk(user, monkeypatch) - always)) == ""
