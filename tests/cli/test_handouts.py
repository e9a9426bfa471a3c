"""What a reader can get out of a map's web page, and out of slides."""

import base64
import json
import random
import re
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

import explorer
from explorer import Reporter
from explorer.cli import main
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.figures.web_page.contents import page_contents
from explorer.figures.web_page.writing import write_map_page
from explorer.lesson.handout import make_handout
from explorer.lesson.making import make_lesson
from explorer.projection.point_map import PointMap
from explorer.spaces.word_lists import WordList
from explorer.spaces.word_vectors import WordVectors
from explorer.text.vocabulary import Vocabulary
from explorer.workspace.contents import Workspace
from explorer.workspace.files import save_workspace
from explorer.workspace.tours import Step
from tests.conftest import SMALL
from tests.texts import topic_text

SENTENCE = "zebulon embezzled quixotic vouchers"  # each of its words occurs twice
SIGNATURE = "Write to Marchbanks today."  # frequent, but always the same passage
FILE, FILTER = "nightjar-inquiry.csv", "larkspur"
SECRETS = [*SENTENCE.split(), "marchbanks", "nightjar", FILTER]


def secrets_in(text):
    """A word is found even if a label has cut it short."""
    return [secret for secret in SECRETS if secret[:6] in text.lower()]


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    rows = ["year,ward,text"]
    for year in range(1900, 1930):
        planted = f"{SENTENCE}." if year in (1903, 1904) else ""
        text = topic_text(30, year).replace("\n", " ")
        rows.append(f"{year},{FILTER if year % 5 else 'other'},{planted} {text} {SIGNATURE}")
    path = tmp_path_factory.mktemp("private") / FILE
    path.write_text("\n".join(rows))
    return explorer.load_corpus(path, min_count=1, holdout=0)


@pytest.fixture(scope="module")
def runs(private):
    skipgram = explorer.train(private, "skipgram", **SMALL["skipgram"])
    skipgram.name = f"Skip-gram, {FILE}"  # as it is named beside a run on another text
    explorer.make_map(skipgram, layout="live", words=0, min_count=0)
    return skipgram, explorer.train(private, "ngram")


def data_of(path):
    return json.loads(re.search(r"<script[^>]*json[^>]*>(.*?)</script>", path.read_text("utf-8"), re.DOTALL)[1])


def everything_in(path):
    """The page, its data, and the arrays that are packed in that."""
    data = data_of(path)
    packed = [base64.b64decode(data[key]) for key in ("positions", "shades", "reveal", "below", "neighbours")]
    return path.read_text("utf-8") + json.dumps(data, ensure_ascii=False) + b"".join(packed).decode("latin-1")


def test_a_web_page_keeps_rare_words_and_names_back_unless_the_text_is_public(runs, tmp_path, capsys):
    explorer.save_runs(runs[:1], workspace := tmp_path / "runs.lexi")
    page = tmp_path / "map.html"
    assert main(["map", str(workspace), "--out", str(page)]) == 0
    goes, stays = capsys.readouterr().out.split("What stays behind")
    words = data_of(page)["words"]
    assert secrets_in(everything_in(page)) == []
    assert {"cat", "taxi", "queen"} <= set(words)
    assert f"{len(words)} words" in goes
    assert "8 of the map's words" in stays  # four of the sentence, and four of the signature

    assert main(["map", str(workspace), "--out", str(page), "--public"]) == 0
    assert secrets_in(everything_in(page)) == SECRETS[:-1]


def test_the_page_keeps_each_words_own_place_and_neighbours(runs, tmp_path):
    point_map = explorer.make_map(runs[0], layout="live", words=0, min_count=0)
    point_map.save(tmp_path / "map.html")
    data = data_of(tmp_path / "map.html")
    words = data["words"]
    positions = np.frombuffer(base64.b64decode(data["positions"]), "<f4").reshape(-1, 2)
    neighbours = np.frombuffer(base64.b64decode(data["neighbours"]), "<i4").reshape(len(words), -1)
    assert positions.tolist() == [point_map.positions[point_map.words.index(word)].tolist() for word in words]
    nearest = [each.word for each in runs[0].vectors.neighbours("queen", 0, min_count=0) if each.word in words]
    assert [words[place] for place in neighbours[words.index("queen")]] == nearest[:10]


@pytest.mark.parametrize("mode", ["similarity", "lists"])
def test_a_legend_and_a_title_lose_their_rare_words(runs, tmp_path, mode):
    run = runs[0]
    point_map, name = run.maps[run.vector_kind()], "zebulon · cat"  # as a lassoed group is named
    colouring = colour_points(point_map, run.vectors, mode, "marchbanks", [WordList(name, ("zebulon", "cat"))])
    style = make_style(make_scene(point_map, run.vectors), colouring)
    page = page_contents(style, run.vectors, run.corpus, run.name, map_name=name)
    write_map_page(page.style, run.vectors, page.title, tmp_path / "map.html", Reporter())
    assert secrets_in(everything_in(tmp_path / "map.html")) == []
    assert page.title == "••• · cat"


def test_exported_neighbours_follow_the_minimum_count(runs, tmp_path):
    explorer.save_runs(runs[:1], workspace := tmp_path / "runs.lexi")
    table = tmp_path / "near.csv"
    command = ["export", str(workspace), "--format", "neighbours", "--out", str(table)]
    rows_with_rare = {}
    for least in ("3", "0"):
        assert main([*command, "--min-count", least]) == 0
        rows_with_rare[least] = table.read_text("utf-8").count("zebulon")
    assert rows_with_rare["3"] == 10  # its own neighbours
    assert rows_with_rare["0"] > 10


def page_of(words, counts, run):
    """Make the page of a vocabulary in the given order, as an older workspace may have it."""
    vocabulary = Vocabulary([*words, "<unk>"], np.array([*counts, 0]), len(words), run.corpus.vocabulary.tokenizer)
    matrix = np.random.default_rng(0).normal(size=(len(words), 4)).astype(np.float32)
    vectors = WordVectors(vocabulary, matrix)
    point_map = PointMap(matrix[:, :2], np.zeros(len(words), np.uint8), "pca")
    style = make_style(make_scene(point_map, vectors), colour_points(point_map, vectors, "region"))
    return page_contents(style, vectors, run.corpus.without_text("nightjar.vec", vocabulary), "nightjar")


def test_words_of_equal_count_are_in_the_order_of_their_spelling(runs):
    page = page_of(["the", "meet", "me", "at", "noon"], [20, 9, 9, 9, 9], runs[0])
    assert page.style.scene.labels == ["the", "at", "me", "meet", "noon"]


def test_imported_vectors_go_whole_but_without_their_files_name(runs):
    page = page_of(["meet", "me", "at"], [0, 0, 0], runs[0])
    assert page.style.scene.labels == ["meet", "me", "at"]
    assert secrets_in(page.title) == []


def test_a_map_of_only_rare_words_is_refused(runs):
    with pytest.raises(explorer.LexiscopeError, match="--public"):
        page_of(["meet", "me", "at"], [1, 1, 1], runs[0])


def panel(run, tab, word="", **state):
    return Step(f"about {tab}", run.id, word=word, tabs=(tab,), panels={tab: state})


@pytest.fixture(scope="module")
def lecture(runs, private):
    """The first seven steps can go, and the last three can't."""
    skipgram, ngram = runs
    trend = explorer.trend(private, "cat, marchbanks", "year", into=3, where=f"ward={FILTER}")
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
