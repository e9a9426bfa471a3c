"""The one call from Python, and what is exported of its space."""

import csv
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
import torch

import explorer
from explorer import LexiscopeError
from explorer.base import desktop
from explorer.base.files import data_folder
from explorer.cli import main
from explorer.figures import embeddings

VECTORS = [[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
COLUMNS = {"name": ["=a", None, "<b>猫</b>"], "row": [7, None, 9], "score": [-1e-07, 0.5, 2.125]}


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(
    "make",
    [
        list,
        np.array,
        pd.Series,
        pd.DataFrame,
        pl.Series,
        lambda rows: torch.tensor(rows, requires_grad=True),
        lambda rows: list(torch.tensor(rows, dtype=torch.bfloat16)),
    ],
)
def test_vectors_come_in_any_usual_form(make):
    assert explorer.embeddings(make(VECTORS)).matrix.tolist() == VECTORS


@pytest.mark.parametrize("make", [dict, pd.DataFrame, pl.DataFrame, lambda columns: pl.DataFrame(columns).to_dicts()])
def test_a_table_comes_in_any_usual_form(make):
    space = explorer.embeddings(VECTORS, make(COLUMNS))
    assert space.table["name"].cells() == ["=a", "", "<b>猫</b>"]
    assert space.table["row"].cells() == ["7", "", "9"]
    assert space.table["score"].values().tolist() == COLUMNS["score"]
    nearest = space.neighbours(0)[0]
    assert nearest == {"row": 2, "similarity": pytest.approx(0.5**0.5), "name": "<b>猫</b>", "row_": 9, "score": 2.125}


def test_a_frames_index_dates_and_repeated_names_are_kept():
    frame = pd.DataFrame({"a": pd.to_datetime(["2024-03-01", None, "2024-02-01"]), "b": 1}, index=["x", "y", "z"])
    space = explorer.embeddings(VECTORS, frame.set_axis(["a", "a"], axis=1))
    assert space.table.types == {"index": "text", "a": "dates", "a_": "numbers"}


def test_a_missing_vector_keeps_its_row():
    assert explorer.embeddings(pd.Series([[1, 2], None, [3, 4]])).usable.tolist() == [True, False, True]


def test_later_changes_to_the_array_leave_the_space_alone():
    array = np.array(VECTORS, np.float32)
    space = explorer.embeddings(array, list("abc"))
    array[:] = 5
    assert space.matrix.tolist() == VECTORS
    assert space.label(1) == "b"


@pytest.mark.parametrize(
    ("vectors", "table", "message"),
    [
        (VECTORS, ["a", "b"], "3 vectors, but the table has 2 rows"),
        ([[1, 2], [1], [3, 4]], None, "Most have 2 values, and 1 don't: rows 1,"),
        (np.ones(3), None, r"shape \(3,\)"),
        ([["a", "b"]], None, "other than numbers"),
        (np.zeros((2, 2)), None, "All 2 vectors"),
        (VECTORS, {"a": [1, 2, 3], "b": [1]}, r"a \(3\), b \(1\)"),
        (VECTORS, "abc", "isn't a column"),
    ],
)
def test_bad_input_is_refused_with_its_numbers(vectors, table, message):
    with pytest.raises(LexiscopeError, match=message):
        explorer.embeddings(vectors, table)


def test_the_space_draws_itself_with_its_labels_as_text():
    vectors = np.random.default_rng(0).normal(size=(30, 5))
    vectors[4] = 0
    space = explorer.embeddings(vectors, {"<i>name": ["<script>"] * 30})
    drawn = space._repr_html_()
    assert drawn.count("<circle") >= 29
    assert "<script>" not in drawn
    assert "<i>" not in drawn
    assert not space.run.maps
    assert 4 not in explorer.make_map(space, layout="pca").rows


def test_tags_that_are_saved_in_the_window_come_back(monkeypatch):
    script = """import sys, explorer
(run,) = explorer.load_runs(sys.argv[1])
run.space().tags.add("fix", [2])
explorer.save_runs([run], sys.argv[1])"""
    monkeypatch.setattr(desktop, "has_display", lambda: True)
    space = explorer.embeddings(VECTORS)
    monkeypatch.setattr(embeddings, "_start_window", lambda path: subprocess.Popen([sys.executable, "-c", ""]))
    space.show(wait=True)
    assert not list((data_folder() / "shown").glob("*.lexi"))
    monkeypatch.setattr(
        embeddings, "_start_window", lambda path: subprocess.Popen([sys.executable, "-c", script, path])
    )
    space.show(wait=True)
    assert space.tags["fix"].tolist() == [2]


@pytest.fixture
def saved(tmp_path):
    space = explorer.embeddings(VECTORS, COLUMNS | {"score": ["-1e-07", "0.5", "2"]})
    space.tags.add("fix", [0, 2])
    space.save(tmp_path / "a.lexi")
    return str(tmp_path / "a.lexi")


ROWS = [
    ["row", "name", "row_", "score", "tags"],
    ["0", "'=a", "7", "-1e-07", "fix"],
    ["1", "", "", "0.5", ""],
    ["2", "<b>猫</b>", "9", "2", "fix"],
]


def test_tagged_rows_are_exported_safely(saved, tmp_path):
    assert main(["export", saved, "--format", "table", "--where", "tags=fix", "--out", str(tmp_path / "a.csv")]) == 0
    assert read_csv(tmp_path / "a.csv") == [ROWS[0], ROWS[1], ROWS[3]]


def test_exported_vectors_keep_their_order_and_all_columns(saved, tmp_path):
    assert main(["export", saved, "--format", "numpy", "--out", str(tmp_path / "v.npy")]) == 0
    assert np.load(tmp_path / "v.npy").tolist() == VECTORS
    assert read_csv(tmp_path / "v-rows.csv") == ROWS
    assert main(["export", saved, "--format", "projector", "--out", str(tmp_path / "v.tsv")]) == 0
    assert np.loadtxt(tmp_path / "v.tsv").tolist() == VECTORS
    lines = (tmp_path / "v-metadata.tsv").read_text("utf-8").splitlines()
    assert [line.split("\t") for line in lines] == [[cell.lstrip("'") for cell in row] for row in ROWS]


@pytest.mark.parametrize("command", [["analogy", "a", "b", "c"], ["score", "a b"], ["generate"]])
def test_a_command_that_needs_words_says_so(saved, capsys, command):
    assert main([command[0], saved, *command[1:]]) == 1
    assert "is imported points, with no words or text" in capsys.readouterr().err
