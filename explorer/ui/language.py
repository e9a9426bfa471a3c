"""The language of the window: the one that the user chose, or else the system's."""

from collections.abc import Iterable
from functools import partial
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from explorer.base.messages import translate_with

CONTEXT = "Lexiscope"  # the catalogues have one, since a template is known by its words alone
SYSTEM, ENGLISH = "system", "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}  # each in its own words, for those who can't read the others

_installed: list[QTranslator] = []


def chosen_language() -> str:
    """Return the user's choice, which is one of `LANGUAGES` or else `SYSTEM`."""
    choice = str(QSettings().value("language", SYSTEM))
    return choice if choice in LANGUAGES else SYSTEM


def remember_language(choice: str) -> None:
    QSettings().setValue("language", choice)


def first_known(preferred: Iterable[str]) -> str:
    """Return the first of these languages that we have, in any region: Taiwan gets Simplified Chinese."""
    known = {QLocale(language).language(): language for language in LANGUAGES}
    return next(filter(None, (known.get(QLocale(each).language()) for each in preferred)), ENGLISH)


def wanted_language() -> str:
    choice = chosen_language()
    return first_known(QLocale.system().uiLanguages()) if choice == SYSTEM else choice


def current_language() -> str:
    return _installed[-1].language() if _installed else ENGLISH


def use_language(language: str) -> None:
    """Translate all text that is made from now on. A window that is already there keeps its labels."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if language != ENGLISH:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)  # for standard buttons and dialogs
        for name, folder in ((f"qtbase_{language}", qt_folder), (language, str(files("explorer.ui") / "translations"))):
            if (translator := QTranslator()).load(name, folder):
                QCoreApplication.installTranslator(translator)
                _installed.append(translator)
    translate_with(partial(QCoreApplication.translate, CONTEXT) if _installed else str)
