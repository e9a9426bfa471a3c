"""A map's web page doesn't give the text away."""

import base64
import json
import re

import numpy as np
import pytest

import explorer
from explorer import Reporter
from explorer.cli import main
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.figures.web_page.contents import page_contents
from explorer.figures.web_page.writing import write_map_page
from explorer.projection.point_map import PointMap
from explorer.spaces.word_lists import WordList
from explorer.spaces.word_vectors import WordVectors
from explorer.text.vocabulary import Vocabulary
from tests.private_text import SECRETS, private_corpus, private_runs, secrets_in


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return private_runs(private_corpus(tmp_path_factory.mktemp("private")))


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
    colouring = colour_points(
        point_map, run.vectors, mode, run.vectors.find("marchbanks"), [WordList(name, ("zebulon", "cat"))]
    )
    style = make_style(make_scene(point_map, run.vectors), colouring)
    page = page_contents(style, run.vectors, run.corpus, run.name, map_name=name)
    write_map_page(page, run.vectors, tmp_path / "map.html", Reporter())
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
