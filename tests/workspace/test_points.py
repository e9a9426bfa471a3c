"""Imported points and tags: saving, mapping from the file, merging, recovering and sharing."""

import tracemalloc
import zipfile

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.runs.points import default_label_column, run_of_points
from explorer.tables.table import Table
from explorer.workspace import archive
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_workspace, save_workspace
from explorer.workspace.leftovers import find_leftovers
from explorer.workspace.merging import merge
from explorer.workspace.sharing import shared_copy

ODD = ["=1+1", "<b>猫</b>", "two\nlines", "", "nul\0"]


def points(rows=40, dimensions=4, **columns):
    matrix = np.random.default_rng(0).normal(size=(rows, dimensions)).astype(np.float32)
    table = Table.of({"label": [ODD[row % 5] for row in range(rows)], **columns})
    return run_of_points(matrix, table, None, "clients")


def tags_of(run):
    return {name: rows.tolist() for name, rows in run.space().tags.items()}


def reopened(run, path):
    explorer.save_runs([run], path)
    return explorer.load_runs(path)[0]


@pytest.mark.parametrize(
    ("columns", "chosen"),
    [
        ("id text Title", "Title"),
        ("id text label", "label"),
        ("grams product_name colour", "product_name"),
        ("grams digit", "digit"),
        ("", ""),
    ],
)
def test_the_label_column_is_chosen_by_its_name(columns, chosen):
    assert default_label_column(Table.of({name: ["1", "2"] for name in columns.split()}, 2)) == chosen


def test_unusable_rows_keep_their_numbers_and_are_no_ones_neighbours():
    matrix = np.array([[1, 0], [0, 0], [np.nan, 1], [-1, 0], [np.inf, 0], [1, 1]])
    run = run_of_points(matrix)
    space = run.space()
    assert "3 of 6, in rows 1, 2, 4" in str(run.notes[0])
    assert space.nearest(space.query_of(0), 0).rows == [5, 3]
    assert space.rows_to_map(0).tolist() == [0, 3, 5]
    with pytest.raises(LexiscopeError, match="#2” is zero or not finite"):
        space.query_of(2)


def test_every_cell_comes_back_with_the_label_column_and_the_tags(tmp_path):
    many = [f"{row} 号" for row in range(60_000)]
    run = points(60_000, 2, text=many)
    run.label_by("TEXT")
    run.space().tags.add("修 <b>", [59_999, 3])
    loaded = reopened(run, tmp_path / "a.lexi")
    assert np.array_equal(loaded.space().matrix, run.space().matrix)
    assert loaded.space().table["text"].cells() == many
    assert loaded.space().table["label"].cells()[:5] == ODD
    assert loaded.space().label(7) == "7 号"
    assert tags_of(loaded) == {"修 <b>": [3, 59_999]}


def test_a_name_finds_its_row_after_the_labels_have_changed():
    run = points(size=[f"s{row}" for row in range(40)])
    name = run.space().name(1)
    run.label_by("size")
    assert run.space().row_of(name) == 1
    assert run.space().row_of("other #1") is None


def test_a_large_matrix_is_mapped_and_saved_again_without_a_copy_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_IN_MEMORY", 1000)
    monkeypatch.setattr(archive, "_PIECE", 1 << 16)
    path = tmp_path / "a.lexi"
    run = points(2000, 2000)
    explorer.save_runs([run], path)
    tracemalloc.start()
    loaded = explorer.load_runs(path)[0]
    explorer.save_runs([loaded], path)
    autosave = Autosave()
    autosave.keep(Workspace([loaded]), Reporter())
    autosave.close()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < run.space().matrix.nbytes / 4
    path.write_bytes(b"another file, copied over it")
    assert np.array_equal(loaded.space().matrix, run.space().matrix)


def test_a_changed_byte_in_a_mapped_matrix_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_IN_MEMORY", 1000)
    run = points(200, 100)
    explorer.save_runs([run], tmp_path / "a.lexi")
    row = run.space().matrix[150].tobytes()
    (tmp_path / "b.lexi").write_bytes((tmp_path / "a.lexi").read_bytes().replace(row, row[::-1]))
    with pytest.raises(LexiscopeError, match="damaged"):
        explorer.load_runs(tmp_path / "b.lexi")


def test_tags_of_words_hold_for_every_kind_of_vectors(trained, tmp_path):
    run = trained["skipgram"].copy()
    run.vectors.tags.add("pets", [run.vectors.find("cat")])
    outputs = reopened(run, tmp_path / "a.lexi").space(vectors="output")
    assert outputs.identities([outputs.find("cat")]) == {"word": ["cat"], "tags": ["pets"]}


def test_each_tag_is_merged_from_the_side_that_changed_it():
    ours = points(size=["s"] * 40)
    for name in ("ours", "theirs", "both", "we delete", "they delete", "disputed"):
        ours.space().tags.add(name, [0, 1])
    base = Workspace([ours]).outline()
    theirs = ours.copy()
    ours.space().tags.remove("ours", [0])
    assert Workspace([ours]).outline() != base
    ours.space().tags.add("both", [2])
    ours.space().tags.remove("we delete")
    ours.space().tags.remove("disputed")
    theirs.space().tags.remove("theirs", [1])
    theirs.space().tags.add("both", [3])
    theirs.space().tags.add("disputed", [4])
    theirs.space().tags.remove("they delete")
    theirs.label_by("size")
    (merged,) = merge(base, Workspace([ours]), Workspace([theirs])).runs
    assert tags_of(merged) == {"ours": [1], "theirs": [0], "both": [0, 1, 2, 3], "disputed": [0, 1, 4]}
    assert merged.label_column == "size"


def test_a_script_run_twice_keeps_the_tags_and_other_vectors_never_replace_them(tmp_path):
    first = points()
    first.space().tags.add("fix", [5])
    explorer.save_runs([first], tmp_path / "a.lexi")
    again = reopened(points(), tmp_path / "a.lexi")
    assert tags_of(again) == {"fix": [5]}
    again.space().tags.remove("fix")
    assert tags_of(reopened(again, tmp_path / "a.lexi")) == {}
    with pytest.raises(LexiscopeError, match="would lose: clients"):
        explorer.save_runs([points(dimensions=5)], tmp_path / "a.lexi")


def test_unsaved_tags_and_labels_are_recovered(tmp_path):
    run = points(size=["s"] * 40)
    run.space().tags.add("old", [1])
    saved = save_workspace(Workspace([run]), tmp_path / "a.lexi", Reporter()).outline()
    run.space().tags.remove("old")
    run.space().tags.add("new", [2])
    run.label_by("size")
    autosave = Autosave()
    autosave.keep(Workspace([run]), Reporter(), tmp_path / "a.lexi", saved)
    autosave.leave()
    (leftover,) = find_leftovers()
    (recovered,) = leftover.recover(Reporter())[1].runs
    leftover.discard()
    assert tags_of(recovered) == {"new": [2]}
    assert recovered.label_column == "size"


def test_a_shared_copy_has_the_classes_and_no_planted_cell(tmp_path):
    run = points(
        kind=["vexley", *["fruit"] * 20, *["tool"] * 19],
        note=[f"zorbel {row}" for row in range(40)],
        salary=[str(987_650 + row) for row in range(40)],
        patient_id=["globex"] * 40,
        footer=["a long footer with the name ottoline, which every row has"] * 40,
    )
    run.label_by("note")
    run.space().tags.add("grumbold", [1])
    copy = shared_copy(Workspace([run]), Reporter())
    save_workspace(copy.workspace, tmp_path / "copy.lexi", Reporter())
    with zipfile.ZipFile(tmp_path / "copy.lexi") as zipped:
        contents = b"".join(map(zipped.read, zipped.namelist())).decode(errors="ignore")
    planted = ["vexley", "zorbel", "98765", "salary", "globex", "ottoline", "grumbold", "clients", "fruit"]
    assert [word for word in planted if word in contents] == ["fruit"]
    (shared,) = load_workspace(tmp_path / "copy.lexi", Reporter()).runs
    assert np.array_equal(shared.space().matrix, run.space().matrix)
    assert shared.space().table["kind"].cells()[:2] == ["", "fruit"]
    assert "“kind”, with the values that at least 5 rows have: fruit, tool." in copy.disclosure.text()
    assert "these columns: note, salary, patient_id, footer." in copy.disclosure.text()
