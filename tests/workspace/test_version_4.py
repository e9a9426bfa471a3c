"""version-4.json holds the answers that the file's runs gave before they were saved."""

import json
from pathlib import Path

import numpy as np
import pytest

import explorer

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
