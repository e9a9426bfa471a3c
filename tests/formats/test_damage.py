"""Whatever is done to a file, our parsers give a usable run or our own error."""

import io
import json
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import explorer
from explorer import LexiscopeError
from tests.documents import zipped
from tests.formats.test_vectors import FORMS
from tests.sources import test_tables
from tests.texts import THREE_SENTENCES

SCRAPS = st.sampled_from([b"", b"\n", b" ", b"\t", b"-", b'"', b",", b"\0", b"\xff", b"nan", b"9" * 12, b"1e99", b"\\"])
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 2, 9, 10**6]), SCRAPS | st.binary(max_size=3)),
    min_size=1,
    max_size=3,
)
VALUES = st.sampled_from([None, -1, 0, 10**30, 0.5, "", "x", [], [[]], {}, {"a": 1}, True])


def damaged(data, edits):
    data = data.encode() if isinstance(data, str) else data
    for place, length, scrap in edits:
        data = data[: (at := int(place * len(data)))] + scrap + data[at + length :]
    return data


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damage")
    corpus = explorer.load_corpus(io.StringIO(THREE_SENTENCES))
    runs = [explorer.train(corpus, "ngram"), explorer.train(corpus, "cbow", dimensions=16, epochs=2)]
    explorer.make_map(runs[1], layout="pca")
    explorer.export_arpa(runs[0], folder / "whole.arpa")
    explorer.save_runs(runs, folder / "whole.lexi")
    return folder


def check(path, data):
    path.write_bytes(data)
    try:
        for run in explorer.load_runs(path):
            if run.corpus.is_of_points:
                space = run.space()
                assert np.isfinite(space.nearest(space.query_of(int(space.usable.argmax()))).similarities).all()
            if run.vector_kinds:
                word = run.corpus.vocabulary.words[0]
                assert np.isfinite([similarity for _, similarity in run.vectors.neighbours(word)]).all()
            if run.trained.sentences:
                assert run.score("i am sam").tokens
    except LexiscopeError as error:
        assert len(str(error)) > 20  # noqa: PT017


@settings(max_examples=400)
@given(st.sampled_from(list(FORMS)), EDITS)
def test_damaged_vectors(folder, form, edits):
    check(folder / "vectors", damaged(FORMS[form], edits))


@settings(max_examples=200)
@given(EDITS)
def test_damaged_arpa(folder, edits):
    check(folder / "a.arpa", damaged((folder / "whole.arpa").read_bytes(), edits))


@settings(max_examples=100)
@given(EDITS)
def test_damaged_workspace_bytes(folder, edits):
    check(folder / "a.lexi", damaged((folder / "whole.lexi").read_bytes(), edits))


@pytest.mark.filterwarnings("ignore:Reading `.npy`")  # numpy takes a damaged header for Python 2's
@settings(max_examples=300)
@given(st.data())
def test_damaged_workspace_contents(folder, data):
    with zipfile.ZipFile(folder / "whole.lexi") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    if data.draw(st.booleans()):
        parent = manifest = json.loads(members["manifest.json"])
        while True:
            key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
            if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 5))):
                break
            parent = parent[key]
        parent[key] = data.draw(VALUES)
        members["manifest.json"] = json.dumps(manifest)
    else:
        name = data.draw(st.sampled_from(list(members)[1:]))
        members[name] = damaged(members[name], data.draw(EDITS))
    check(folder / "a.lexi", zipped(members))


@settings(max_examples=200)
@given(st.sampled_from(list(test_tables.FORMS)), EDITS)
def test_damaged_tables(folder, name, edits):
    (folder / name).write_bytes(damaged(test_tables.FORMS[name], edits))
    try:
        corpus = explorer.load_corpus(folder / name)
    except LexiscopeError:
        return
    assert len(corpus.document_offsets) == len(corpus.documents) + 1
