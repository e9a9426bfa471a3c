import gzip
import tracemalloc

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.formats import vector_reading
from tests.documents import delimited, zipped

WORDS = ["the", "猫", "no\u00a0break", "wide\u3000space", "1990", "</s>"]
MATRIX = np.random.default_rng(0).normal(size=(6, 3)).astype(np.float32)
MATRIX[0] = np.frombuffer(b" \n \x3f" * 3, "<f4")  # bytes that could be taken for separators
MATRIX[1, 0] = 1e-7
LINES = [f"{word} " + " ".join(map(str, row)) for word, row in zip(WORDS, MATRIX, strict=True)]
GLOVE = "\n".join(LINES) + "\n"
TEXT = "6 3\n" + GLOVE


def binary(end=b"", words=WORDS):
    return b"6 3\n" + b"".join(w.encode() + b" " + row.tobytes() + end for w, row in zip(words, MATRIX, strict=True))


VALUES = "".join("\t".join(map(str, row)) + "\n" for row in MATRIX)
FORMS = {
    "text": TEXT,
    "fasttext": TEXT.replace("\n", " \n"),
    "glove": GLOVE,
    "windows": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": GLOVE.encode("utf-16"),
    "tabs": GLOVE.replace(" ", "\t") + "\n\n",
    "gensim": binary(),
    "word2vec.c": binary(b"\n"),
    "gz": gzip.compress(binary()),
    "zip": zipped({"glove.txt": GLOVE}),
    "projector": zipped({"vectors.tsv": VALUES, "metadata.tsv": "\n".join(WORDS)}),
    "projector with a header": zipped({"v.tsv": VALUES, "m.tsv": "n\tword\n" + "".join(f"1\t{w}\n" for w in WORDS)}),
}


@pytest.fixture
def load(write):
    return lambda content, **options: explorer.load_runs(write(content, "misleading.csv"), **options)[0]


@pytest.mark.parametrize("rows", [0, 4])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_vectors(load, form, rows):
    run = load(FORMS[form], rows=rows)
    assert (list(run.vectors.words), run.notes) == (WORDS[: rows or 6], ())
    assert np.array_equal(run.vectors.matrix, MATRIX[: rows or 6])


def test_binary_rows_may_straddle_the_pieces_that_are_read(load, monkeypatch):
    monkeypatch.setattr(vector_reading, "_PIECE", 7)
    assert np.array_equal(load(binary(b"\n")).vectors.matrix, MATRIX)


def test_a_first_row_of_two_numbers_is_told_by_the_second(load):
    assert load("5 3\nthe 0.4\nof 0.1\n").vectors.words == ("5", "the", "of")
    assert load("2 1\nthe 0.4\nof 0.1\n").vectors.words == ("the", "of")


def test_a_word_with_spaces_keeps_them(load):
    assert load(GLOVE + ". . . 1 2 3\n").vectors.words[-1] == ". . ."


@pytest.mark.parametrize(
    ("content", "words", "said"),
    [
        (GLOVE + "the 1 2 3\n", 6, "Repeated .* “the”"),
        (GLOVE + "bad nan 1 inf\n", 6, "aren't finite .* “bad”"),
        (GLOVE + "nil 0 0 0\n", 7, "zeros .* “nil”"),
        (GLOVE + "cut 0.1", 6, "last line"),
        ("90000000 3\n" + GLOVE, 6, "promises 90,000,000 vectors, and the file has 6"),
        ("6 300\n" + GLOVE, 6, "the rows have 3"),
        (binary()[:-2], 5, "middle of a vector"),
        (binary().replace("猫".encode(), "猫".encode()[:2]), 6, "valid UTF-8"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_what_is_amiss_is_reported_and_the_rest_is_used(load, content, words, said):
    tracemalloc.start()
    run = load(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(run.vectors), peak < 20e6) == (words, True)
    with pytest.raises(LexiscopeError, match=said):
        raise LexiscopeError("{note}", note=str(run.notes[0]))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ((793712314).to_bytes(4, "little") + bytes(100), r"\.vec file"),
        (binary().replace(b"6 3", b"6 999999999"), "the limits"),
        (TEXT.replace("6 3", "999999999999 3"), "the limits"),
        (GLOVE + "bad 1 x 3\n" + LINES[0], "Line 7"),
        (zipped({"v.tsv": VALUES, "m.tsv": "more\n" + "\n".join(WORDS)}), "7 rows, .* for 6 vectors"),
        (zipped({"a.txt": GLOVE, "b.txt": GLOVE}), "several models"),
        ("1 2 3\n4 5 6\n7 8 9 10\n", "differ in length"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_the_cause(load, content, said):
    with pytest.raises(LexiscopeError, match=said):
        load(content)


def test_vectors_that_would_not_fit_are_refused_with_a_number_of_rows(load, monkeypatch):
    monkeypatch.setattr(vector_reading, "free_memory", lambda: 100)
    with pytest.raises(LexiscopeError, match="first rows: 2 would fit"):
        load(TEXT)
    assert len(load(TEXT, rows=2).vectors) == 2


def test_imported_vectors_are_saved_and_say_that_they_cannot_score(load, tmp_path):
    explorer.save_runs([load(TEXT)], tmp_path / "a.lexi")
    (run,) = explorer.load_runs(tmp_path / "a.lexi")
    assert np.array_equal(run.vectors["The"], MATRIX[0])
    for ask in (run.score, run.predict, run.generate, lambda text: run.fill(text + " ___")):
        with pytest.raises(LexiscopeError):
            ask("the")


IDS = sorted(["007", "1e5", "NA", "New York", "New_York", "A", "a", "=1+1", '"'])


@pytest.fixture
def item_run(write):
    return explorer.train(explorer.load_corpus(write(delimited([IDS, IDS[::-1]]), "a.csv"), layout="baskets"), "ngram")


@pytest.mark.parametrize(
    ("format", "name"),
    [("word2vec", "v.txt"), ("word2vec-binary", "v.bin.gz"), ("projector", "v.tsv"), ("projector", "folder")],
)
def test_exports_come_back_bit_for_bit_with_distinct_ids(item_run, tmp_path, format, name):
    notes = []
    explorer.export_vectors(item_run, tmp_path / name, format=format, reporter=explorer.Reporter(notes.append))
    back, renamed = explorer.load_runs(tmp_path / name)[0].vectors, format != "projector"
    assert list(back.words) == [("New_York_2" if id == "New York" and renamed else id) for id in IDS]
    assert any("New_York_2" in str(note) for note in notes) == renamed
    assert np.array_equal(back.matrix, item_run.vectors.matrix)


def test_numpy_gets_a_matrix_and_a_list_of_words(item_run, tmp_path):
    matrix, words = explorer.export_vectors(item_run, tmp_path / "v.npy", format="numpy")
    assert np.array_equal(np.load(matrix), item_run.vectors.matrix)
    assert words.read_text().splitlines() == IDS


def test_rows_with_a_blank_word_are_left_out_with_a_note(write):
    (run,) = explorer.load_runs(write("4 2\ncat 0.5 1.0\n  0.1 0.2\ndog 0.3 0.4\n 0.7 0.8\n", "a.vec"))
    assert run.vectors.words == ("cat", "dog")
    assert "blank words were left out: 2" in str(run.notes[0])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("2 9\ncat 1:0.5 8:0.25\ndog 2:0.5\n", "sparse vectors"),
        ("", "isn't a vector file either: it is empty"),
        ("cat 0.5\nA line of prose.\nAnd another.", "line 2 doesn't end in numbers"),
        (bytes(range(256)), "it is binary"),
        ("1 2 5\n3 4\n", "equally many numbers"),
    ],
)
def test_a_file_that_is_no_workspace_is_told_why_it_has_no_vectors(write, content, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.load_runs(write(content, "a.vec"))
