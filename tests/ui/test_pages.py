"""A question that is added by one line in the registry, and the requests by which panels reach each other."""

from dataclasses import dataclass

import pytest
from PySide6.QtGui import QGuiApplication

from explorer.base.settings import Argument, Settings, setting
from explorer.questions import registry
from explorer.questions.finding import Chart, Finding, Report, Series
from explorer.questions.question import Needs, Question
from explorer.ui.state import requests


@dataclass(frozen=True)
class LengthSettings(Settings):
    words: tuple[str, ...] = setting((), "Words", "The words to measure.", argument=Argument(positional=True))
    scale: float = setting(1.0, "Scale", "It multiplies each length.", high=10)
    case: str | None = setting(None, "Case", "How the words are written.", choices={"upper": "Upper"})


@dataclass(frozen=True, eq=False, kw_only=True)
class Lengths(Finding):
    words: tuple[str, ...]
    lengths: tuple[float, ...]

    @property
    def title(self):
        return "Lengths"

    def report(self, word=None):
        rows = list(zip(self.words, self.lengths, strict=True))
        return Report(f"{len(rows)} words.", {}, ["word", "length"], rows)

    def chart(self, word=None):
        return Chart("Lengths", "Word", "Letters", [Series("", range(len(self.words)), self.lengths)])

    def method(self):
        return "Letters were counted."


def lengths(corpus, *, words, scale, case, reporter):
    written = tuple(word.upper() if case else word for word in words)
    return Lengths(words=written, lengths=tuple(scale * len(word) for word in words))


QUESTION = Question(
    name="lengths",
    summary="How long some words are.",
    needs=Needs.TEXT,
    settings=LengthSettings,
    compute=lengths,
    finding=Lengths,
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.MODULES, "lengths", __name__)


@pytest.fixture
def page(user):
    page = user.window.questions.pages.named["lengths"]
    user.window.reveal(page)
    return page


def test_a_question_without_a_page_gets_a_form_a_summary_a_chart_and_a_table(user, page):
    panel = user.window.questions
    assert list(panel.pages.named) == ["trends", "keywords", "change", "senses", "lengths", "splitting"]
    assert page.study.frame.hint.text() == "How long some words are."
    assert not panel.groups.isVisible()
    fields = page.form.settings.fields
    user.type(fields["scale"], "11")
    user.type(page.form.words, "cat, horse")
    assert "from 0 to 10" in page.form.settings.remarks["scale"].text()
    assert not user.app.findings.all

    user.type(fields["scale"], "0.5", enter=False)
    user.choose(fields["case"], "upper")
    user.click(page.study.start_button)
    assert page.study.frame.summary.text() == "2 words."
    assert page.table.texts(0) == ["CAT", "HORSE"]
    assert page.table.texts(1) == ["1.5", "2.5"]
    assert page.chart.plot.chart.series[0].y == (1.5, 2.5)
    user.click(page.study.results.methods_button)
    assert QGuiApplication.clipboard().text().startswith("Letters were counted.")


def test_a_tour_returns_to_an_earlier_finding_of_a_generic_page(user, page):
    user.type(page.form.words, "cat")
    step = user.window.player.capture()
    user.type(page.form.words, "horse")
    user.window.reveal(user.window.questions.trends)
    user.window.player.show(step)
    assert page.isVisible()
    assert page.table.texts(0) == ["cat"]


def test_a_request_builds_and_shows_only_the_tab_that_takes_it(user):
    user.app.ask(requests.SWEEP_SETTING, "cbow", "window")
    waiting = {name for name, tab in user.window.panels.tabs.items() if not tab.is_built}
    assert {"sentences", "how", "counts"} <= waiting
    assert user.window.compare.sweeps.isVisible()
    assert user.window.compare.sweeps.controls.plan().setting == "window"


def test_every_request_is_taken_by_one_part_of_the_window(user):
    declared = [each for each in vars(requests).values() if isinstance(each, requests.Request)]
    takers = [user.app.requests.takers_of(each) for each in declared]
    assert [len(each) for each in takers] == [1] * len(declared)
    for request, (call_up,) in zip(declared, takers, strict=True):
        kind = type(call_up())
        assert getattr(kind, request.method.__name__) is request.method
