import io
import json
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.base.errors import StoppedError
from explorer.projection.replay import Snapshots

HERE = Path(__file__).parent


@pytest.fixture
def saved(trained, tmp_path):
    explorer.save_runs([trained["ngram"], trained["cbow"]], path := tmp_path / "a.lexi")
    return path


def rewrite(path, ending, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, change(data) if name.endswith(ending) else data)


def as_npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def test_a_file_of_version_1_opens_whole():
    """version-1.json holds the answers that its runs gave when it was saved."""
    runs, expected = explorer.load_runs(HERE / "version-1.lexi"), json.loads((HERE / "version-1.json").read_text())
    assert [run.name for run in runs] == list(expected)
    for run, then in zip(runs, expected.values(), strict=True):
        assert run.settings.items() >= then["settings"].items()
        assert [token.probability for token in run.score("the cat eats a dog").tokens] == pytest.approx(
            then["probabilities"], rel=1e-4
        )
        assert {name: len(points) for name, points in run.curves.items()} == then["curves"]
        assert {kind: point_map.positions[0].tolist() for kind, point_map in run.maps.items()} == then["maps"]
        assert [run.vectors_of(kind).neighbours("cat", 1, min_count=0)[0].word for kind in run.vector_kinds] == then[
            "neighbours"
        ]
    assert runs[0].corpus.original(0).startswith("The ")
    assert runs[0].corpus.vocabulary.split("in the") == ["in_the"]


def test_a_corpus_is_stored_once_and_comes_back_whole(saved, topics):
    first, second = explorer.load_runs(saved)
    assert first.corpus is second.corpus
    assert (first.corpus.fingerprint, first.corpus.settings, first.corpus.documents) == (
        topics.fingerprint,
        topics.settings,
        topics.documents,
    )


def test_a_note_within_a_note_comes_back(topics, tmp_path):
    run = explorer.train(topics, "ngram", delta=2)
    explorer.save_runs([run], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    assert (loaded.notes, str(loaded.notes[0])) == (run.notes, "Added count has no effect with the other settings.")


def test_an_infinite_curve_and_a_map_come_back(topics, tmp_path):
    run = explorer.train(topics, "ngram", order=6, smoothing="mle")
    point_map = explorer.make_map(run, layout="live")
    explorer.save_runs([run], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    assert loaded.held_out == np.inf
    assert np.array_equal(loaded.maps["counts"].positions, point_map.positions)


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: b"", lambda data: data[:9000] + b"oops" + data[9004:]]
)
def test_damaged_bytes_get_a_clear_refusal(saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(LexiscopeError, match="damaged"):
        explorer.load_runs(saved)


@pytest.mark.parametrize(
    ("member", "change", "said"),
    [
        (".json", lambda data: data.replace(b'"version": ', b'"version": 9'), "newer version"),
        (".json", lambda data: data.replace(b"lexiscope-workspace", b"other"), "isn't a Lexiscope workspace"),
        (".json", lambda data: data.replace(b'"runs"', b'"nuns"'), "damaged"),
        (".json", lambda data: data.replace(b'"order": 3', b'"order": 0'), "damaged"),
        ("inputs.npy", lambda data: as_npy(np.zeros((2, 2), np.float32)), "damaged"),
        ("inputs.npy", lambda data: as_npy(np.array([{}])), "damaged"),
        ("ids.npy", lambda data: as_npy(-np.load(io.BytesIO(data))), "damaged"),
    ],
)
def test_contents_that_do_not_fit_get_a_clear_refusal(saved, member, change, said):
    rewrite(saved, member, change)
    with pytest.raises(LexiscopeError, match=said):
        explorer.load_runs(saved)


def test_a_save_that_is_cut_short_leaves_the_earlier_file_whole(saved, trained):
    before = saved.read_bytes()
    reporter = Reporter(lambda progress: progress.fraction > 0.5 and reporter.stop())
    with pytest.raises(StoppedError):
        explorer.save_runs([trained["nnlm"]], saved, reporter=reporter)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_a_large_workspace_is_opened_without_holding_its_arrays_and_outlives_its_file(trained, tmp_path):
    run = trained["skipgram"]
    large = Snapshots(np.arange(20.0), np.ones((20, 1000, 200), np.int8))
    explorer.save_runs([replace(run, id=str(n), snapshots=large) for n in range(20)], path := tmp_path / "a.lexi")
    tracemalloc.start()
    runs = explorer.load_runs(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 4
    path.write_bytes(b"")
    assert runs[-1].vectors.neighbours("cat") == run.vectors.neighbours("cat")
