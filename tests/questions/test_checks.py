"""Neighbours of a row, duplicates, outliers and how classes part, on vectors whose faults were planted."""

import csv
import json

import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.metrics import confusion_matrix
from sklearn.neighbors import NearestNeighbors

import explorer
from explorer import LexiscopeError
from explorer.cli import main
from explorer.runs.points import run_of_points
from explorer.tables.table import Table

DIGITS = load_digits()


def run_of(matrix, **columns):
    table = Table.of({name: [str(cell) for cell in cells] for name, cells in columns.items()}, len(matrix))
    return run_of_points(np.asarray(matrix, np.float32), table)


def space_of(matrix, **columns):
    return run_of(matrix, **columns).space()


def noise(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape)


def blobs(*sizes):
    """Make classes that lie far apart, named a, b, c and so on."""
    classes = np.repeat(np.arange(len(sizes)), sizes)
    return 10 * np.eye(16)[classes] + noise(len(classes), 16), ["abcdefgh"[number] for number in classes]


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(run, command, *options):
        explorer.save_runs([run], tmp_path / "points.lexi")
        assert main([command, str(tmp_path / "points.lexi"), *map(str, options), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.mark.parametrize(
    ("metric", "rows", "similarities"),
    [
        ("cosine", [1, 2, 3], [1, 0.6, 0]),
        ("dot", [1, 2, 3], [9, 3, 0]),
        ("euclidean", [3, 2, 1], [-(2**0.5), -(20**0.5), -8]),
    ],
)
def test_a_row_s_neighbours_come_with_their_columns(ask, metric, rows, similarities):
    matrix = [[1, 0], [9, 0], [3, 4], [0, 1], [0, 0], [np.nan, 1]]
    run = run_of(matrix, row=list("uvwxyz"), grams=[1, 2.5, "", 123456789012, 1, 1])
    found = ask(run, "neighbours", "--row", 0, "--metric", metric)
    assert [each["row"] for each in found] == rows
    assert [each["similarity"] for each in found] == pytest.approx(similarities)
    cells = {each["row_"]: each["grams"] for each in found}
    assert cells == {"v": 2.5, "w": None, "x": 123456789012}


@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
def test_neighbours_over_several_blocks_are_exact(metric):
    matrix = noise(20_000, 64) * np.linspace(1, 2, 20_000)[:, None]
    expected = NearestNeighbors(n_neighbors=11, metric=metric).fit(matrix).kneighbors(matrix[[19_999]])[1][0, 1:]
    found = explorer.neighbours(space_of(matrix), 19_999, metric=metric)
    assert [each["row"] for each in found] == expected.tolist()


@pytest.mark.parametrize("row", [-1, 3])
def test_a_row_out_of_range_is_refused(row):
    with pytest.raises(LexiscopeError, match="from 0 to 2"):
        explorer.neighbours(space_of(np.eye(3)), row)


@pytest.mark.parametrize(
    ("matrix", "jitter"),
    [(DIGITS.data, 0.3), (noise(1500, 64), 0.1), (100 + noise(1500, 64), 0.05), (noise(1500, 3), 1e-5)],
    ids=["digits", "spread", "all cosines high", "few dimensions"],
)
def test_copies_are_found_and_rows_that_are_merely_alike_are_not(matrix, jitter):
    count, dimensions = matrix.shape
    planted = np.vstack([matrix, matrix[:10], matrix[10:20] + jitter * noise(10, dimensions, seed=1)])
    found = explorer.duplicates(space_of(planted))
    pairs = set(map(tuple, found.pairs.tolist()))
    expected = {(row, count + row) for row in range(20)}
    assert expected <= pairs
    assert len(pairs - expected) <= (2 if dimensions == 3 else 0)
    assert found.exact.tolist() == [True] * 10 + [False] * (len(pairs) - 10)
    assert (np.diff(found.similarities) <= 0).all()


@pytest.mark.parametrize("jitter", [0, 1e-4])
def test_a_thousand_copies_of_one_row_crowd_out_no_other(jitter):
    matrix = noise(300, 32)
    heap = matrix[0] + jitter * noise(1000, 32, seed=1)
    found = explorer.duplicates(space_of(np.vstack([matrix, heap, matrix[5] + 0.0005 * noise(32, seed=2)])))
    assert len(found) == 1001
    assert len(found.copies) == 1001
    assert (5, 1300) in [(each["first"], each["second"]) for each in found.records(10)]


def test_duplicates_tell_which_pairs_disagree_and_export_both_rows(ask, tmp_path):
    matrix, classes = blobs(30, 30)
    run = run_of(np.vstack([matrix, matrix[:3]]), kind=[*classes, "a", "b", ""], size=range(63))
    found = ask(run, "duplicates", "--out", tmp_path / "pairs.csv")
    assert [(each["first"], each["second"], each["disagree"]) for each in found["rows"]] == [
        (0, 60, False),
        (1, 61, True),
        (2, 62, False),
    ]
    assert found["rows"][2]["second_kind"] is None
    exported = list(csv.DictReader((tmp_path / "pairs.csv").read_text().splitlines()))
    assert [each["second_size"] for each in exported] == ["60", "61", "62"]


def test_a_least_similarity_can_be_chosen():
    space = space_of([[1, 0], [4, 3], [0, 1], [-1, 0]])
    assert explorer.duplicates(space).pairs.tolist() == []
    assert explorer.duplicates(space, similarity=0.7).pairs.tolist() == [[0, 1]]


@pytest.mark.parametrize("matrix", [np.ones((5, 3)), [[1, 2], [1, 2], [0, 0], [0, 0], [3, 1]]])
def test_duplicates_need_no_variety_and_pass_over_zero_rows(matrix):
    assert len(explorer.duplicates(space_of(matrix))) == (4 if np.all(matrix) else 1)


def test_wrong_digits_come_first_with_their_true_labels(ask):
    wrong = np.arange(0, len(DIGITS.target), 20)
    labels = DIGITS.target.copy()
    labels[wrong] = (labels[wrong] + 1 + wrong % 9) % 10
    written = [f"{label}.0" if row % 2 else label for row, label in enumerate(labels)]
    first = ask(run_of(DIGITS.data, digit=written), "outliers", "--by", "digit", "--top", len(wrong))["rows"]
    assert np.mean([each["row"] in wrong for each in first]) > 0.9
    assert np.mean([each["suggested"] == DIGITS.target[each["row"]] for each in first]) > 0.9


def test_tiny_classes_and_missing_labels_are_not_doubted():
    matrix, classes = blobs(100, 100, 3, 1)
    classes[:60] = ["", "NaN"] * 30
    classes[150] = "a"
    found = explorer.outliers(space_of(matrix, kind=classes), "kind")
    assert [(each["row"], each["given"], each["suggested"]) for each in found.records()] == [(150, "a", "b")]
    assert found.lone == ("d",)
    assert found.judged == 144


def test_copies_of_a_wrong_label_neither_vouch_for_it_nor_outvote_others():
    matrix, classes = blobs(60, 60)
    classes[0] = "b"
    space = space_of(np.vstack([matrix, np.tile(matrix[0], (40, 1))]), kind=classes + ["b"] * 40)
    assert explorer.outliers(space, "kind").rows.tolist() == [0, *range(120, 160)]


def test_an_isolated_point_is_found_even_if_it_has_copies():
    matrix, _ = blobs(100, 100)
    found = explorer.outliers(space_of(np.vstack([matrix, np.tile(np.eye(16)[9], (12, 1))])))
    assert [each["row"] for each in found.records() if each["far_apart"]] == list(range(200, 212))


def test_measurements_are_not_taken_for_classes():
    matrix, classes = blobs(60, 60)
    with pytest.raises(LexiscopeError, match=r"doesn't hold classes.*These do: kind"):
        explorer.outliers(space_of(matrix, kind=classes, grams=noise(120)), "grams")


def test_separation_agrees_with_scikit_learn(ask):
    nearest = NearestNeighbors(n_neighbors=1, metric="cosine").fit(DIGITS.data).kneighbors()[1][:, 0]
    confusion = confusion_matrix(DIGITS.target, DIGITS.target[nearest])
    found = ask(run_of(DIGITS.data, digit=DIGITS.target), "separation")
    assert found["accuracy"] == pytest.approx(np.trace(confusion) / len(nearest))
    assert found["low"] < found["accuracy"] < found["high"]
    assert found["chance"] == pytest.approx(0.1, abs=0.002)
    assert {each["class"]: each["accuracy"] for each in found["rows"]} == dict(
        enumerate(confusion.diagonal() / confusion.sum(1))
    )
    np.fill_diagonal(confusion, 0)
    pairs = {(each["given"], each["nearest"]): each["points"] for each in found["confused"]}
    assert pairs == {pair: count for pair, count in np.ndenumerate(confusion) if count}
    worst = found["confused"][0]
    sizes = np.bincount(DIGITS.target)
    share = sizes[worst["nearest"]] / (len(nearest) - sizes[worst["given"]])
    assert worst["by_chance"] == pytest.approx(confusion[worst["given"]].sum() * share)


def test_random_classes_part_no_better_than_chance_even_if_every_row_is_doubled():
    classes = np.random.default_rng(1).integers(0, 3, 400)
    found = explorer.separation(space_of(np.tile(noise(400, 8), (2, 1)), kind=np.tile(classes, 2)))
    assert found.summary().startswith("The classes part no better than chance")


@pytest.mark.parametrize("question", ["duplicates", "outliers", "separation"])
def test_a_finding_with_no_faults_is_saved_and_drawn(question, tmp_path, qapp):
    matrix, classes = blobs(40, 40)
    found = getattr(explorer, question)(space_of(matrix, kind=classes), "kind")
    explorer.save_runs([], tmp_path / "clean.lexi", findings=[found])
    (opened,) = explorer.load_findings(tmp_path / "clean.lexi")
    explorer.export_finding(opened, tmp_path / "clean.png")
    assert opened.printed() == found.printed()
    assert len(opened) == (2 if question == "separation" else 0)
