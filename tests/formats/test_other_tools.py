"""Vector files as other tools and other systems really write them."""

import gzip
import pickle

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.cli import main
from explorer.runs.model_files import find_model_file

ROWS = "año 0.5 1.0\nday 0.4 0.9\nweek -0.3 0.2\n"


def vectors_of(path, **options):
    return explorer.load_runs(path, **options)[0].vectors


def test_a_vector_file_that_is_not_utf_8_needs_its_encoding(write, capsys):
    path = str(write(("3 2\n" + ROWS).encode("cp1252"), "a.vec"))
    assert main(["neighbours", path, "año"]) != 0
    assert "--encoding" in capsys.readouterr().err
    assert main(["neighbours", path, "año", "--encoding", "cp1252"]) == 0
    assert capsys.readouterr().out.startswith("day")


def test_the_encoding_applies_to_binary_vectors(write):
    data = b"2 2\n" + b"".join(word.encode("gb18030") + b" " + np.float32([1, 2]).tobytes() for word in ("河", "山"))
    assert vectors_of(write(data, "a.bin"), encoding="gb18030").words == ("河", "山")


def test_the_encoding_applies_to_arpa_files(write):
    arpa = "\\data\\\nngram 1=3\n\n\\1-grams:\n-99\t<s>\n-0.3\t</s>\n-0.3\tёж\n\n\\end\\\n"
    (run,) = explorer.load_runs(write(arpa.encode("cp866"), "a.arpa"), encoding="cp866")
    assert "ёж" in run.corpus.vocabulary


def test_words_of_a_vector_file_are_never_repaired(write):
    assert vectors_of(write("cafÃ© 0.5 1.0\ncafé 0.1 0.2\n")).words == ("cafÃ©", "café")


@pytest.mark.parametrize("header", ["", "3 3\n"])
@pytest.mark.parametrize("last", [-7, 7])
def test_whole_numbers_are_vectors(write, header, last):
    found = vectors_of(write(f"{header}oak 1 0 {last}\nelm 2 3 {last}\nash 0 5 {last}\n"))
    assert found.words == ("oak", "elm", "ash")
    assert found.matrix.tolist() == [[1, 0, last], [2, 3, last], [0, 5, last]]


def test_whole_numbers_are_known_for_vectors_by_a_header_or_by_signs(write):
    assert find_model_file([write("2 3\noak 1 0 7\nelm 2 3 7\n")])
    assert find_model_file([write("oak 1 0 -7\nelm 2 -3 7\n")])
    assert not find_model_file([write("ann 11 20 7\nbob 12 3 7\n")])
    assert not find_model_file([write("4 2\n11 20 7\n12 3\n5 6 7\n")])


@pytest.mark.parametrize(
    "metadata",
    [
        '\t0\n0\toak\n1\t"5"" nail"\n2\tash\n',
        '\tspecies\tcount\n7\toak\t3\n2\t"5"" nail"\t2\n9\tash\t1\n',
        '0\toak\n1\t"5"" nail"\n2\tash\n',
        '\tcount\noak\t3\n"5"" nail"\t2\nash\t1\n',
        'Unnamed: 0\tspecies\n0\toak\n1\t5" nail\n2\tash\n',
    ],
)
@pytest.mark.parametrize(
    "vectors",
    ["0.5\t1\n2\t3\n4\t5\n", "\t0\t1\n0\t0.5\t1\n1\t2\t3\n2\t4\t5\n", "0\t1\n0.5\t1\n2\t3\n4\t5\n"],
)
def test_the_index_of_pandas_is_neither_label_nor_value(write, metadata, vectors):
    write(metadata, "metadata.tsv")
    found = vectors_of(write(vectors, "vectors.tsv"))
    assert found.words == ("oak", '5" nail', "ash")
    assert found.matrix.tolist() == [[0.5, 1], [2, 3], [4, 5]]


class Model:
    def __init__(self):
        self.words = ["oak"]


@pytest.mark.parametrize("protocol", range(6))
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("load", [explorer.load_runs, explorer.load_corpus])
def test_a_pickle_is_refused_with_how_to_export_it(write, protocol, pack, load):
    with pytest.raises(LexiscopeError, match=r"pickle.*save_word2vec_format"):
        load(write(pack(pickle.dumps(Model(), protocol)), "a.model"))
