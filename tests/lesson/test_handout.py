"""A tour's slides don't give the text away."""

import random
import re
from contextlib import closing
from dataclasses import replace

import pypdfium2
import pytest

import explorer
from explorer import Reporter
from explorer.cli import main
from explorer.lesson.handout import make_handout
from explorer.lesson.making import make_lesson
from explorer.spaces.word_lists import WordList
from explorer.workspace.contents import Workspace
from explorer.workspace.files import save_workspace
from explorer.workspace.tours import Step
from tests.browser import Browser
from tests.private_text import FILE, FILTER, SECRETS, SENTENCE, SIGNATURE, private_corpus, private_runs, secrets_in
from tests.texts import topic_text


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return private_runs(private_corpus(tmp_path_factory.mktemp("private")))


def panel(run, tab, word="", **state):
    return Step(f"about {tab}", run.id, word=word, tabs=(tab,), panels={tab: state})


@pytest.fixture(scope="module")
def lecture(runs):
    """The first seven steps can go, and the last three can't."""
    skipgram, ngram = runs
    trend = explorer.trend(ngram.corpus, "cat, marchbanks", "year", into=3, where=f"ward={FILTER}")
    steps = (
        Step.slide("Welcome", [f"Every number comes from “{FILE}”. Nearest is “zebulon”."]),
        panel(skipgram, "neighbours", "cat", least="0"),
        panel(skipgram, "lists"),  # the text's names
        panel(skipgram, "lists", list="zebulon · cat"),
        panel(ngram, "sentences", text="the cat eats", view="table", page="next"),
        panel(ngram, "how"),
        panel(skipgram, "questions", page="trends", finding=trend.id),
        panel(skipgram, "passages", words="embezzled"),
        panel(ngram, "sentences", text="zebulon", page="write", start="line", temperature="0"),
        panel(ngram, "counts", words=SENTENCE),
    )
    return Workspace(runs, [WordList("zebulon · cat", ("zebulon", "vouchers", "cat"))], [trend], steps)


def slides_of(workspace, folder, *flags):
    save_workspace(workspace, folder / "tour.lexi", Reporter())
    assert main(["slides", str(folder / "tour.lexi"), "--out", str(folder / "tour.pdf"), *flags]) == 0
    with pypdfium2.PdfDocument(folder / "tour.pdf") as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


def test_slides_give_away_no_passage_rare_word_name_or_filter(lecture, qapp, tmp_path, capsys):
    pages = slides_of(lecture, tmp_path)
    goes, stays = capsys.readouterr().out.split("What stays behind")
    assert secrets_in(" ".join(pages)) == []
    assert len(pages) == 7
    with pypdfium2.PdfDocument(tmp_path / "tour.pdf") as pdf:
        text = pdf[0].get_textpage()
        _, bottom, _, top = text.get_charbox(text.search("1 / 7").get_next()[0])
    assert top - bottom > 9  # points, for a digit of the step's number
    assert "<rare:" in pages[1]
    assert "cat" in pages[6]
    assert "8, 9, 10" in stays
    typed, example = re.findall("The sentence “(.*)”", goes)
    assert typed == "the cat eats"
    assert all(word in pages[5] for word in example.split())


def test_the_slides_of_a_public_text_go_whole(lecture, qapp, tmp_path):
    pages = slides_of(replace(lecture, tour=lecture.tour[:1] + lecture.tour[6:8]), tmp_path, "--public")
    assert secrets_in(" ".join(pages)) == SECRETS


def test_a_rare_word_that_a_step_asks_about_goes_and_is_listed(lecture):
    handout = make_handout(lecture, (panel(lecture.runs[0], "neighbours", "zebulon"),))
    assert secrets_in(" ".join(handout.workspace.runs[0].vectors.words)) == ["zebulon"]
    assert secrets_in(" ".join(handout.disclosure.goes)) == ["zebulon"]


@pytest.mark.parametrize(
    ("position", "clicks", "goes"), [("0", "8", True), ("2", "8", False), ("", "8", False), ("0", "-1", False)]
)
def test_a_model_may_write_only_a_few_words(lecture, position, clicks, goes):
    step = panel(lecture.runs[1], "sentences", text="the cat", page="write", position=position, clicks=clicks)
    handout = make_handout(lecture, (Step.slide("Welcome"), step))
    assert (len(handout.workspace.tour) == 2) == goes
    assert any("a model writes" in line for line in handout.disclosure.goes) == goes


PASSAGE = "doctor gave mother poison yesterday evening"  # of words that are common, though not in this order


@pytest.fixture(scope="module")
def reciters(tmp_path_factory):
    """A trigram that has the planted passages by heart, and a unigram that can't recite them."""
    lines = [*topic_text(200).splitlines(), *[f"{PASSAGE}.", f"{SENTENCE}."] * 2]
    lines += [f"{before} {word}." for word in PASSAGE.split() for before in ("one", "two", "three", "four", "five")]
    path = tmp_path_factory.mktemp("planted") / FILE
    path.write_text("\n".join(lines))
    corpus = explorer.load_corpus(path, min_count=1, holdout=0)
    return explorer.train(corpus, "ngram", order=3), explorer.train(corpus, "ngram", order=1)


def writing(run, text, **state):
    return panel(run, "sentences", text=text, page="write", start="line", position="0", clicks="8", **state)


def test_a_model_on_a_slide_stops_before_it_recites(reciters):
    trigram, unigram = reciters
    assert trigram.generate("doctor gave", temperature=0) == PASSAGE.split()[2:]
    steps = (
        writing(trigram, "doctor gave", temperature="0"),
        writing(unigram, "doctor gave", temperature="0.1", beside=trigram.id),
        writing(trigram, "zebulon embezzled", temperature="0"),
        writing(trigram, "quixotic vouchers", temperature="0"),  # unmasks what the last would draw, and only ends
    )
    tour = make_handout(Workspace(reciters), (*steps, writing(unigram, "doctor gave", top_k="2"))).workspace.tour
    states = [step.panels["sentences"] for step in tour]
    assert [state["clicks"] for state in states] == ["1", "1", "0", "7", "7"]  # the odd clicks draw
    assert all(state["position"] == state["clicks"] for state in states)


def test_a_chinese_page_renames_the_file_in_chinese(lecture, qapp, tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr("explorer.ui.slides.write_slides", lambda handout, *_: written.append(handout))
    steps = (Step.slide("欢迎", [f"每个数字都来自“{FILE}”。"]),)
    save_workspace(replace(lecture, tour=steps), tmp_path / "tour.lexi", Reporter())
    assert main(["slides", str(tmp_path / "tour.lexi"), "--out", str(tmp_path / "lesson.html")]) == 0
    assert written[0].workspace.tour[0].caption == "每个数字都来自“文本 1”。"


def test_the_names_of_regions_are_masked_and_listed(lecture):
    run = lecture.runs[0]
    named = replace(run, maps={key: replace(each, names={0: "cat zebulon"}) for key, each in run.maps.items()})
    handout = make_handout(Workspace([named]), (panel(named, "map"),))
    assert [each.names for each in handout.workspace.runs[0].maps.values()] == [{0: "cat •••"}]
    assert "cat •••" in handout.disclosure.text()


def test_masking_changes_no_figure(trained, gpt):
    originals = [*trained.values(), gpt]
    handout = make_handout(Workspace(originals), (Step.slide("Welcome"),))
    for original, masked in zip(originals, handout.workspace.runs, strict=True):
        assert masked.score("the cat eats a dog").tokens == original.score("the cat eats a dog").tokens


def test_a_samples_tour_goes_whole_but_not_beside_a_private_text(lecture):
    sample = explorer.train(explorer.load_corpus("sample:chinese"), "ngram")
    steps = (Step.slide("Welcome"), panel(sample, "passages"))
    assert make_handout(Workspace([sample]), steps).workspace.tour == steps
    assert len(make_handout(Workspace([sample, *lecture.runs]), steps).workspace.tour) == 1


def test_a_tour_of_only_passages_is_refused(lecture):
    with pytest.raises(explorer.LexiscopeError, match="--public"):
        make_handout(lecture, lecture.tour[7:])


@pytest.mark.usefixtures("small_lesson")
def test_a_lesson_takes_examples_that_its_slides_can_show(corpus_of):
    """The only sentences that are short enough to be shown whole are the planted ones."""
    lines = [*topic_text(400).splitlines(), *[f"{SENTENCE}.", SIGNATURE] * 3]
    random.Random(0).shuffle(lines)
    parts = list(make_lesson(corpus_of("\n".join(lines)), Workspace(), Reporter()))
    steps = tuple(step for part in parts for step in part.tour)
    handout = make_handout(Workspace([run for part in parts for run in part.runs]), steps)
    assert len(handout.workspace.tour) == len(steps)
    assert secrets_in(repr(handout.workspace.tour) + handout.disclosure.text()) == []


MARKUP = "</p><script>document.title = 1</script><img src=x> $style &amp;"


def test_the_web_page_works_on_a_phone_offline_and_gives_nothing_away(lecture, qapp, tmp_path, capsys):
    opening = replace(Step.slide(MARKUP, [MARKUP, "long" * 60]), chapter=MARKUP, notes="larkspur", formula="a^2 <b>")
    steps = tuple(replace(step, tour=FILE) for step in (opening, *lecture.tour[:2], lecture.tour[7]))
    path = tmp_path / "lesson.html"
    save_workspace(replace(lecture, tour=steps), tmp_path / "tour.lexi", Reporter())
    assert main(["slides", str(tmp_path / "tour.lexi"), "--out", str(path)]) == 0
    assert "Exercises, with" in capsys.readouterr().out
    assert secrets_in(re.sub('base64,[^"]*', "", path.read_text("utf-8"))) == []

    with closing(Browser(tmp_path / "profile")) as page:

        def tap(selector):
            page.value(f"document.querySelector('{selector}').scrollIntoView()")
            box = page.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
            page.drag((box["x"] + 20, box["y"] + 20))

        page.open(path, 360, 740)
        assert page.value("[document.title, document.querySelector('.step li').textContent]") == [MARKUP, MARKUP]
        assert page.value("[document.scripts.length, document.querySelectorAll('.step').length]") == [0, 3]
        assert page.value("document.querySelector('math').textContent").replace("\xa0", "") == "a2<b>"
        assert page.value("[...document.images].map((each) => each.naturalWidth >= 1280)") == [True]
        assert page.value("document.images[0].width") <= 360
        tap(".picture")
        assert page.value("document.images[0].width") >= 800

        is_shown = "document.querySelector('details p').checkVisibility()"
        assert not page.value(is_shown)
        tap("summary")
        assert page.value(is_shown)
        assert page.value("document.documentElement.scrollWidth") <= 360

        page.value("frames[0].document.getElementById('search').focus()")
        page.type("cat")
        page.press("Enter")
        assert page.value("frames[0].document.getElementById('word').textContent") == "cat"
        assert page.value("frames[0].document.querySelectorAll('#results li').length") == 10
        asked = {each["request"]["url"] for each in page.heard("Network.requestWillBeSent")}
        assert {url for url in asked if not url.startswith("data:")} == {path.as_uri()}
        assert page.heard("Runtime.exceptionThrown") + page.heard("Log.entryAdded") == []
