"""Vectors with a table about them, as NumPy, pandas, polars and safetensors write them."""

import json
import zipfile

import numpy as np
import pandas as pd
import polars as pl
import pytest
from safetensors.numpy import save_file

import explorer
from explorer import LexiscopeError, Reporter
from explorer.base import arrays
from explorer.base.errors import StoppedError
from explorer.cli import main
from explorer.formats import array_files
from explorer.runs.model_files import find_model_file

MATRIX = (np.random.default_rng(0).integers(-40, 40, (6, 9)) / 8 + 0.0625).astype(np.float32)  # exact in bfloat16
LABELS = ["cat", "dog", "", "cat", '猫, "a"', "dog"]
YEARS = [2019, 2020, 2021, 2019, 2020, 2021]
FRAME = pd.DataFrame({"label": LABELS, "year": YEARS})


@pytest.fixture(autouse=True)
def _in_a_folder_with_vectors(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("v.npy", MATRIX)


def run_of(path="v.npy", **options):
    (run,) = explorer.load_runs(path, **options)
    return run


def cells(run):
    return {column.name: column.cells() for column in run.space().table}


def notes(run):
    return " ".join(map(str, run.notes))


def check(run, rows=6):
    assert run.space().kind.name == "points"
    assert np.array_equal(run.space().matrix, MATRIX[:rows])
    assert cells(run)["label"] == LABELS[:rows]
    assert run.space().table["year"].values().tolist() == YEARS[:rows]


def spread(names):
    return pd.concat([FRAME, pd.DataFrame(MATRIX, columns=names)], axis=1)


def listed(write):
    return FRAME.assign(anything=[write(row) for row in MATRIX])


def polars_frame(vectors):
    return pl.DataFrame({"label": LABELS, "anything": vectors, "year": YEARS})


ONE_FILE = {
    "array.parquet": lambda path: polars_frame(MATRIX).write_parquet(path),
    "list.parquet": lambda path: polars_frame(MATRIX.tolist()).write_parquet(path),
    "list.arrow": lambda path: polars_frame(MATRIX.tolist()).write_ipc(path),
    "wide.parquet": lambda path: (
        pl.DataFrame(spread(list("abcdefghi")).to_dict("list"))
        .rename({letter: f"v{n}" for n, letter in enumerate("abcdefghi")})
        .write_parquet(path)
    ),
    "v.npz": lambda path: np.savez_compressed(path, label=LABELS, x=MATRIX, year=YEARS),
    "v.jsonl": lambda path: listed(np.ndarray.tolist).to_json(path, orient="records", lines=True),
    "json.csv": lambda path: listed(np.ndarray.tolist).to_csv(path),
    "numpy.csv": lambda path: listed(str).to_csv(path, index=False),
    "repr.csv": lambda path: listed(repr).to_csv(path, index=False),
    "scalars.csv": lambda path: listed(list).to_csv(path, index=False),
    "pgvector.tsv": lambda path: listed(lambda row: json.dumps(row.tolist(), separators=",:")).to_csv(path, sep="\t"),
    "dim.csv": lambda path: spread([f"dim_{n}" for n in range(9)]).to_csv(path, index=False),
    "numbers.csv": lambda path: spread(range(9)).to_csv(path),
    "numbers.tsv": lambda path: spread(range(9)).to_csv(path, sep="\t", index=False),
    "e.csv": lambda path: spread([f"e{n + 1}" for n in range(9)]).to_csv(path, sep=";", decimal=",", index=False),
}


@pytest.mark.parametrize("name", ONE_FILE)
def test_one_file_gives_the_vectors_and_every_other_column(name):
    ONE_FILE[name](name)
    check(run_of(name))
    check(run_of(name, rows=4), 4)
    assert find_model_file([name])  # as the window looks, expecting nothing


TABLES = {
    "m.csv": lambda path: FRAME.to_csv(path, index=False),
    "indexed.csv": lambda path: FRAME.to_csv(path, sep=";", encoding="utf-16"),
    "m.tsv": lambda path: FRAME.to_csv(path, sep="\t", index=False),
    "m.jsonl": lambda path: FRAME.to_json(path, orient="records", lines=True),
    "m.xlsx": lambda path: FRAME.to_excel(path, index=False),
    "m.parquet": lambda path: pl.DataFrame(FRAME.to_dict("list")).write_parquet(path),
}


@pytest.mark.parametrize("name", TABLES)
def test_the_table_may_be_of_any_kind(name):
    TABLES[name](name)
    np.savetxt("v.tsv", MATRIX, delimiter="\t")
    for vectors in ("v.npy", "v.tsv"):
        check(run_of(vectors, labels=name))
        check(run_of(vectors, labels=name, rows=4), 4)
        assert find_model_file([name, vectors]).labels.name == name


def test_the_command_saves_every_row_and_column():
    FRAME.to_csv("m.csv", index=False)
    assert main(["import", "v.npy", "--labels", "m.csv", "--label-column", "year", "--out", "a.lexi"]) == 0
    assert main(["import", "v.npy", "--labels", "m.csv"]) == 0
    assert main(["neighbours", "v.lexi", "--row", "0"]) == 0
    assert main(["import", "v.lexi"]) != 0
    assert run_of("a.lexi").label_column == "year"
    check(run_of("a.lexi"))


@pytest.mark.parametrize(
    "stored",
    [np.asfortranarray(MATRIX), MATRIX.astype(">f8"), MATRIX.astype("f2"), MATRIX[:, None], MATRIX[None]],
    ids=["fortran", "big-endian", "half", "pooled", "batch"],
)
def test_any_layout_of_an_array_gives_the_same_vectors(stored, monkeypatch):
    monkeypatch.setattr(array_files, "_PIECE", 20)
    np.save("v.npy", stored)
    assert np.array_equal(run_of(rows=5).space().matrix, MATRIX[:5])


@pytest.mark.parametrize("delimiter", [" ", ","])
def test_the_first_column_of_plain_numbers_is_a_coordinate(delimiter):
    np.savetxt("v.txt", MATRIX, delimiter=delimiter)
    run = run_of("v.txt")
    assert np.array_equal(run.space().matrix, MATRIX)
    assert "rows are numbered" in notes(run)


def test_safetensors_may_hold_bfloat16_and_columns(tmp_path, write):
    save_file({"x": MATRIX.view(np.uint16)[:, 1::2].copy(), "y": np.array(YEARS, np.int64)}, "a.safetensors")
    data = (tmp_path / "a.safetensors").read_bytes()
    header, rest = data[8:].split(b"}}", 1)
    size = int.from_bytes(data[:8], "little") + 1
    run = run_of(write(size.to_bytes(8, "little") + header.replace(b'"U16"', b'"BF16"') + b"}}" + rest))
    assert np.array_equal(run.space().matrix, MATRIX)
    assert cells(run) == {"y": list(map(str, YEARS))}


def test_a_large_array_is_mapped_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(arrays, "MEMORY_LIMIT", 50)
    monkeypatch.setattr(array_files, "_PIECE", 40)
    owner = run_of().space().matrix
    while not isinstance(owner, np.memmap):
        owner = owner.base
    np.save("v.npy", -MATRIX)
    assert np.array_equal(owner, MATRIX.ravel())
    reporter = Reporter(lambda event: reporter.stop())
    with pytest.raises(StoppedError):
        run_of(reporter=reporter)


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("m.tsv", "a\n\nb\na\nb\n\n", "label"),
        ("m.txt", "a\r\n\r\nb\r\na\r\nb\r\n\r\n\r\n", "label"),
        ("m.csv", "a\n\nb\na\nb\n\n", "label"),
        ("m.csv", 'kind\na\n""\nb\na\nb\n""\n', "kind"),
        ("m.csv", "species\na\n\nb\na\nb\n\n", "species"),
    ],
)
def test_a_blank_line_of_one_column_is_a_row(write, name, content, column):
    assert cells(run_of(labels=write(content, name))) == {column: ["a", "", "b", "a", "b", ""]}


def test_a_delimiter_in_some_labels_makes_no_second_column(write):
    labels = ["a; b", "c", "d", "e; f; g", "c", "h; i"]
    assert cells(run_of(labels=write("\n".join(["text", *labels]), "m.csv"))) == {"text": labels}


def test_a_typographic_minus_leaves_the_decimal_point_alone(write):
    path = write("name,e1,e2\na,−1.266,0.5\nb,0.25,−2.125\n", "v.csv")
    assert run_of(path).space().matrix == pytest.approx(np.array([[-1.266, 0.5], [0.25, -2.125]]))


def test_a_row_of_empty_cells_is_a_row(write):
    labels = write("p,q\na,1\n,\nb,2\n\nc,3\nd,4\n,\n", "m.csv")
    assert cells(run_of(labels=labels))["p"] == [
        "a",
        "",
        "b",
        "c",
        "d",
        "",
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("label\na\nb\nc\nd\ne\n", "5 rows, .* 6 vectors"),
        ("grams\n1\n2\n3\n4\n5\n", "5 rows, .* 6 vectors"),
        ("a\nb\na\nb\na\nb\na\n", "7 rows, .* 6 vectors"),
        ("p,q\n" + "a,1\n" * 5, "5 rows, .* 6 vectors"),
        ("a,1\n" * 7, "7 rows, .* 6 vectors"),
        ("p,q\n" + "a,1\n" * 9, "transpose"),
    ],
)
def test_a_table_that_is_a_row_short_or_long_is_refused(write, content, said):
    with pytest.raises(LexiscopeError, match=said):
        run_of(labels=write(content, "m.csv"))


@pytest.mark.parametrize(
    ("stored", "said"),
    [
        (MATRIX[0], r"\(9,\), which is one row"),
        (MATRIX.reshape(6, 3, 3), r"\(6, 3, 3\).*mean"),
        (np.array([{}, []], object), r"pickle.*np\.stack"),
        (MATRIX.astype(complex), "complex"),
    ],
)
def test_an_array_that_is_no_matrix_is_refused_with_what_to_do(stored, said):
    np.save("v.npy", stored)
    np.savez("v.npz", stored)
    for name in ("v.npy", "v.npz"):
        with pytest.raises(LexiscopeError, match=said):
            run_of(name)


def test_an_incomplete_array_and_a_pickle_of_torch_are_refused(tmp_path, write):
    with pytest.raises(LexiscopeError, match="incomplete"):
        run_of(write((tmp_path / "v.npy").read_bytes()[:-1]))
    with zipfile.ZipFile("v.pt", "w") as archive:
        archive.writestr("v/data.pkl", b"\x80\x02")
    with pytest.raises(LexiscopeError, match=r"torch\.save"):
        run_of("v.pt")


@pytest.mark.parametrize(
    ("third", "said"),
    [("[0.5 0.1]", "Most have 3 values, and 1 don't: rows 2, .* have 2"), ("[0.5 ... 0.1]", "cut short .* row 2")],
)
def test_ragged_and_shortened_vectors_are_refused_with_their_rows(write, third, said):
    with pytest.raises(LexiscopeError, match=said):
        run_of(write(f"id,v\na,[0.1 0.2 0.3]\nb,[0.2 0.1 0.3]\nc,{third}\nd,[0.4 0.1 0.3]\n", "v.csv"))


def test_missing_and_broken_vectors_keep_their_rows(write):
    vectors = ["[0.5, 1]", "null", "[0.5, NaN]", "[0, 0]", "[1, 0.5]"]
    run = run_of(write("".join(f'{{"n": {n}, "v": {each}}}\n' for n, each in enumerate(vectors)), "v.jsonl"))
    assert run.space().usable.tolist() == [True, False, False, False, True]
    assert "rows 1, 2, 3" in notes(run)


def test_of_several_columns_of_vectors_the_one_taken_is_named_and_another_can_be_chosen():
    pl.DataFrame({"small": MATRIX[:, :3], "large": MATRIX, "ids": np.ones((6, 20), int)}).write_parquet("v.parquet")
    assert "taken from “large”" in notes(run_of("v.parquet"))
    assert np.array_equal(run_of("v.parquet", vector_column="small").space().matrix, MATRIX[:, :3])
    with pytest.raises(LexiscopeError, match="large, small, ids"):
        run_of("v.parquet", vector_column="other")


def test_columns_with_names_of_their_own_are_chosen_as_a_range():
    spread(list("abcdefghi")).to_csv("v.csv", index=False)
    with pytest.raises(LexiscopeError, match="FIRST:LAST"):
        run_of("v.csv")
    check(run_of("v.csv", vector_column="a:i"))


def test_ratings_and_lists_of_ids_are_not_taken_for_vectors_unasked(write):
    assert not find_model_file([write("text,q1,q2,q3\ngood one,1.5,2.5,3\nbad one,2.5,1.5,4\n", "a.csv")])
    assert not find_model_file([write('{"items": [1, 2, 3]}\n{"items": [4, 5, 6]}\n', "a.jsonl")])


def test_unique_words_give_word_vectors_that_keep_their_columns(write):
    np.savetxt("v.tsv", MATRIX, delimiter="\t")
    words = ["oak", "elm", "ash", "fir", "yew", "box"]
    labels = write("tree\tyear\n" + "".join(f"{w}\t{y}\n" for w, y in zip(words, YEARS, strict=True)), "m.tsv")
    explorer.save_runs([run_of("v.tsv", labels=labels)], "a.lexi")
    run = run_of("a.lexi")
    assert len(run.vectors.analogy("oak", "elm", "ash", top=2)) == 2
    assert run.space().table["year"].values().tolist() == YEARS
    explorer.export_vectors(run, "out.npy", format="numpy")
    assert list(run_of("out.npy").vectors.words) == words
