"""version-4.json holds the answers that the file's runs gave before they were saved."""

import json
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QImage

import explorer
from explorer.workspace.files import load_workspace

SAVED = Path(__file__).parent / "version-4.lexi"


@pytest.fixture(scope="module")
def runs():
    return explorer.load_runs(SAVED)


def answers(run):
    space = run.space()
    nearest = space.nearest(space.query_of(2), 5, min_count=0)
    return {
        "kind": space.kind.name,
        "labels": [space.label(row) for row in range(4)],
        "neighbours": nearest.rows,
        "cosines": nearest.similarities,
        "tags": {name: rows.tolist() for name, rows in space.tags.items()},
        "maps": {key: len(point_map) for key, point_map in run.maps.items()},
    }


def test_the_runs_of_version_4_give_the_same_answers(runs):
    expected = json.loads(SAVED.with_suffix(".json").read_text(encoding="utf-8"))
    assert [run.name for run in runs] == list(expected)
    for run, then in zip(runs, expected.values(), strict=True):
        assert answers(run) == then | {"cosines": pytest.approx(then["cosines"], abs=1e-4)}


def test_the_documents_of_version_4_keep_their_types(runs):
    columns = runs[0].corpus.documents.columns
    assert columns.types == {"sent": "dates", "price": "numbers", "party": "categories"}
    assert columns["price"].values()[:2].tolist() == [0.5, 1.5]
    assert runs[0].corpus.documents[1].metadata["sent"] == "2021-03-02"


def test_the_shared_run_of_version_4_has_only_vectors(runs):
    with pytest.raises(explorer.LexiscopeError, match="keeps only its word vectors"):
        runs[1].score("the cat")


def test_the_points_of_version_4_keep_every_row_and_column(runs):
    space = runs[2].space()
    assert space.own_table.types == {"title": "text", "kind": "categories", "grams": "numbers", "made": "dates"}
    assert space.table["title"].cells()[:4] == ["=1+1", "<b>梨</b>", "two\nlines", ""]
    assert space.table["tags"].cell(2) == "to fix; 重复"
    assert np.flatnonzero(~space.usable).tolist() == [4, 9]


def test_the_documents_of_version_4_keep_their_topics(runs):
    topics = runs[0].space("documents").topics
    assert [topic.name for topic in topics.coarse] == ["Pets 宠物", "goat bites · cat chases · horse sniffs"]
    assert topics.coarse[1].rows.tolist() == [3, 4, 5, 6, 11, 14, 15, 16, 19, 20]
    assert topics.coarse[0].keywords[:2] == ("judge", "queen greets")
    assert topics.coarse[0].typical == (2, 13, 0, 9, 8)
    assert [topic.parent for topic in topics.fine] == [1, 0, 0, 1, 0, 0, 1, 0, 1, 0]
    assert topics.fine[0].rows.tolist() == [5, 6, 15]


def test_the_log_of_version_4_keeps_each_rating(runs):
    corpus = runs[3].corpus
    users = [corpus.documents[each].name for each in corpus.documents_at(np.arange(corpus.tokens)).tolist()]
    films = [corpus.vocabulary.types[each] for each in corpus.ids]
    assert set(zip(users, films, corpus.ratings, strict=True)) == {
        (f"u{user}", f"film{(user + turn) % 8}", (3 * user + turn) % 10 / 2 + 0.5)
        for user in range(12)
        for turn in range(5)
    }


def test_the_map_of_version_4_keeps_its_renamed_region(runs):
    assert runs[2].maps["points:"].names == {1: "Fruit 水果"}


def test_the_step_of_version_4_keeps_its_chapter_formula_and_picture():
    (step,) = load_workspace(SAVED, explorer.Reporter()).tour
    assert step.chapter == "第一章 Counts"
    assert step.formula == r"\frac{c(a b)}{c(a)}"
    assert QImage.fromData(step.picture).pixelColor(3, 2).name() == "#336699"
