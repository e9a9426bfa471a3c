"""Two versions of the same rows."""

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.runs.points import run_of_points
from explorer.tables.table import Table

ROWS = 120
MOVED = 7


def version(matrix, name, **columns):
    table = Table.of({title: [str(cell) for cell in cells] for title, cells in columns.items()}, len(matrix))
    return run_of_points(matrix, table, name=name)


@pytest.fixture(scope="module")
def labels():
    return np.array(["cat", "dog", "hen"])[np.arange(ROWS) % 3]


@pytest.fixture(scope="module")
def matrices():
    """The second has more dimensions and the same cosines, but for one row that has joined another class."""
    random = np.random.default_rng(0)
    first = np.eye(8)[np.arange(ROWS) % 3] * 8 + random.normal(size=(ROWS, 8))
    second = first.copy()
    second[MOVED] = np.eye(8)[0] * 8
    return first, second @ np.linalg.qr(random.normal(size=(20, 8)))[0].T


def ten_nearest(matrix):
    unit = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    return [set(row) for row in np.argsort(-unit @ unit.T)[:, 1:11].tolist()]


def test_rows_with_repeated_labels_are_compared_one_by_one(matrices, labels):
    found = explorer.difference(version(matrices[0], "a", label=labels), version(matrices[1], "b"))
    expected = np.array([len(one & other) / 10 for one, other in zip(*map(ten_nearest, matrices), strict=True)])
    assert np.allclose(found.overlap, expected)
    report = found.report()
    assert len(report.rows) == ROWS
    assert report.rows[0][:5] == [MOVED, MOVED, "dog", "dog", 0.0]
    assert report.facts["chance"] == pytest.approx(10 / 119)
    before, after = found.neighbours_of(str(MOVED))
    assert {name.split()[0] for name in before} == {"dog"}
    assert {name.split()[0] for name in after} == {"cat"}
    dogs = next(each for each in found.by_class if each.name == "dog")
    assert dogs.shared == pytest.approx(expected[1::3].mean())
    assert dogs.first_purity == 1
    assert dogs.second_purity == pytest.approx(39 / 40)


def test_a_matrix_without_a_table_borrows_the_columns_either_way(matrices, labels):
    found = explorer.difference(version(matrices[0], "a"), version(matrices[1], "b", label=labels))
    assert found.most_different(1) == [(f"dog #{MOVED}", 0.0)]


@pytest.mark.parametrize("column", ["id", "title"])
def test_shuffled_rows_that_partly_overlap_are_matched_by_their_ids(matrices, column):
    ids = np.array([f"item {chr(0x4E00 + row)}" for row in range(ROWS)])
    kept = np.random.default_rng(1).permutation(np.arange(5, ROWS))
    first = version(matrices[0][:110], "a", **{column: ids[:110]})
    found = explorer.difference(first, version(matrices[1][kept], "b", **{column: ids[kept]}))
    assert found.report().rows[0][:2] == [MOVED, kept.tolist().index(MOVED)]
    assert len(found.compared) == 105
    assert "5 of the first, 10 of the second" in found.summary


def test_rows_that_cannot_be_matched_are_refused_with_the_reason(matrices, labels, trained):
    first = version(matrices[0], "a", label=labels, id=range(ROWS))
    with pytest.raises(LexiscopeError, match=r"120 rows and “b” has 100"):
        explorer.difference(first, version(matrices[1][:100], "b", label=labels[:100]))
    with pytest.raises(LexiscopeError, match="no values of “id” in common"):
        explorer.difference(first, version(matrices[1], "b", id=range(500, 500 + ROWS)))
    with pytest.raises(LexiscopeError, match="of one kind"):
        explorer.difference(first, trained["cbow"])


def test_a_table_that_looks_shuffled_is_pointed_out(matrices, labels):
    found = explorer.difference(version(matrices[0], "a", label=labels), version(matrices[1], "b", label=labels[::-1]))
    assert "“label” differs in 80 rows" in found.summary


def test_a_row_without_a_vector_is_left_out_and_the_others_keep_their_numbers(matrices, labels, tmp_path):
    damaged = matrices[1].copy()
    damaged[2] = np.nan
    found = explorer.difference(version(matrices[0], "a", label=labels), version(damaged, "b"))
    assert len(found.compared) == ROWS - 1
    assert found.report().rows[0][0] == MOVED
    explorer.save_runs([], tmp_path / "saved.lexi", findings=[found])
    (opened,) = explorer.load_findings(tmp_path / "saved.lexi")
    assert opened.printed() == found.printed()
