import re

import pytest
from PySide6.QtCore import QTranslator

from assets import translations
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, in_english, tr
from explorer.base.settings import describe
from explorer.ui.language import CONTEXT, first_known, use_language

each_catalogue = pytest.mark.parametrize("path", translations.catalogues(), ids=lambda path: path.stem)


def test_templates_are_found_in_calls_branches_and_variables():
    source = "tr('a {n}', n='no'); Message('b' if x else 'c'); template = 'd'; print('no'); tr(label)"
    assert sorted(translations.literals(source)) == ["a {n}", "b", "c", "d"]


@each_catalogue
def test_every_template_is_translated_and_none_is_obsolete(path):
    known = translations.read(path)
    wanted = translations.templates()
    assert [template for template in wanted if not known.get(template)] == [], "python3 run.py translations"
    assert known.keys() - set(wanted) == set(), "python3 run.py translations"


@each_catalogue
def test_translations_keep_their_placeholders_and_menu_keys(path):
    def marks(text):
        return set(re.findall(r"\{\w+\}|&[A-Z]", text.upper()))

    assert [template for template, text in translations.read(path).items() if marks(template) != marks(text)] == []


@each_catalogue
def test_the_compiled_catalogue_is_not_stale(path):
    assert (compiled := QTranslator()).load(str(path.with_suffix(".qm")))
    known = translations.read(path)
    assert {template: compiled.translate(CONTEXT, template) for template in known} == known


def test_every_setting_has_help():
    translations.templates()  # which imports them all
    settings = [each for owner in translations.settings_classes() for each in describe(owner)]
    assert {"min_count", "repulsion", "negatives", "encoding"} <= {each.name for each in settings}
    assert [each.name for each in settings if len(each.help.split()) < 2] == []


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["zh-Hans-CN", "en-US"], "zh_CN"),
        (["zh-TW"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["de-DE", "zh"], "zh_CN"),
        (["de-DE"], "en"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_is_taken(preferred, language):
    assert first_known(preferred) == language


def test_a_message_is_translated_when_shown_with_the_messages_in_it(qapp):
    note = Message("{label} has no effect with the other settings.", label=Message("Window"))
    use_language("zh_CN")
    try:
        assert str(note) == "在其余设置下，窗口不起作用。"
        assert str(LexiscopeError("From a newer file: {n}", n=1000)) == "From a newer file: 1,000"
        assert tr("Saved {name}.", name="Map") == "已保存 Map。"
        assert qapp.translate("QPlatformTheme", "Cancel") == "取消"
        with in_english():
            assert str(note) == "Window has no effect with the other settings."
    finally:
        use_language("en")
    assert (tr("Window"), qapp.translate("QPlatformTheme", "Cancel")) == ("Window", "Cancel")
