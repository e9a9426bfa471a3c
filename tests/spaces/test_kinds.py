import re

import pytest

import explorer
from assets import translations
from explorer.base.messages import NOUNS, Message, in_english, tr, word_by_default_with
from explorer.spaces.kinds import ITEMS, POINT_KINDS, WORDS, kind_of
from tests.evaluation.test_items import QUICK, log_rows, write_log

each_kind = pytest.mark.parametrize("kind", POINT_KINDS.values(), ids=POINT_KINDS)


def placeholders(template):
    return set(re.findall(r"\{\w+\}", template))


@pytest.fixture(scope="module")
def templates():
    return set(translations.templates())


@pytest.fixture
def show():
    """Set the wording as the window does."""
    yield lambda kind: word_by_default_with(kind.templates)
    word_by_default_with({})


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return explorer.load_corpus(write_log(tmp_path_factory.mktemp("log") / "log.csv", log_rows(300)))


@each_kind
def test_every_variant_replaces_a_live_template_and_keeps_its_placeholders(kind, templates):
    assert kind.nouns.keys() == NOUNS.keys()
    assert kind.variants.keys() - templates == set()
    assert [old for old, new in kind.variants.items() if placeholders(old) != placeholders(new) or old == new] == []


@each_kind
def test_every_noun_and_variant_is_translated(kind):
    for catalogue in map(translations.read, translations.catalogues()):
        assert [template for template in kind.templates.values() if not catalogue.get(template)] == []


def test_no_variant_for_items_speaks_of_words_in_either_language():
    chinese = translations.read(translations.FOLDER / "zh_CN.ts")
    texts = [text for template in ITEMS.templates.values() for text in (template, chinese[template])]
    assert [text for text in texts if re.search(r"(?i)(?<!\{)\b(word|sentence|token)s?\b|[词句]", text)] == []


def test_nouns_and_variants_follow_the_kind_and_the_users_text_does_not():
    note = Message("{name}: {what}", name="Next word", what=Message("Next word"))
    with ITEMS.wording():
        assert str(note) == "Next word: Next item"
        assert tr("Type {a_point}") == "Type an item"
        assert tr("Saved {name}.", name="{points} 词典") == "Saved {points} 词典."
    assert str(note) == "Next word: Next word"
    assert tr("Type {a_point}") == "Type a word"


def test_a_things_own_kind_and_saved_text_outrank_the_kind_on_show(show):
    show(ITEMS)
    assert tr("Next word") == "Next item"
    with WORDS.wording():
        assert tr("Next word") == "Next word"
    with in_english():
        assert tr("Next word") == "Next word"


def test_a_web_page_of_items_says_so_without_a_window(log, tmp_path):
    explorer.make_map(explorer.train(log, "skipgram", **QUICK), layout="pca").save(tmp_path / "map.html", public=True)
    assert "Find an item" in (tmp_path / "map.html").read_text(encoding="utf-8")


def told(finding):
    chart = finding.chart()
    return " ".join((finding.title, finding.report().summary, chart.title, chart.across, chart.up, finding.methods))


def test_a_finding_speaks_of_its_own_points_whatever_is_on_show(log, topic_file, show):
    text = explorer.load_corpus(topic_file)
    assert kind_of(log) is ITEMS
    assert kind_of(text) is WORDS
    on_words, on_items = (
        explorer.stability(explorer.train(corpus, "skipgram", **QUICK), seeds=2) for corpus in (text, log)
    )
    before = told(on_words), told(on_items)
    assert "neighbours of each word" in on_words.methods
    assert "neighbours of each item" in on_items.methods
    assert not re.search(r"\bwords?\b", on_items.report().summary)
    show(ITEMS)
    assert (told(on_words), told(on_items)) == before
