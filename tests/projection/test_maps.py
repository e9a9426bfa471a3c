import sys

import numpy as np
import pytest

import explorer
from explorer import Reporter
from explorer.base.errors import StoppedError
from explorer.projection import umap_process
from explorer.projection.graph import nearest
from explorer.projection.umap_process import UmapProcess
from explorer.projection.word_map import LiveMap, finish_map, place
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Vocabulary
from explorer.vectors.word_vectors import WordVectors


def vectors_of(matrix):
    words = [f"w{n}" for n in range(len(matrix))]
    return WordVectors(Vocabulary(words, np.ones(len(words), int), len(words), Tokenizer("words")), np.float32(matrix))


def clumps(words=400):
    """Word n belongs to clump n % 8."""
    random = np.random.default_rng(0)
    return vectors_of(random.normal(size=(8, 20))[np.arange(words) % 8] + random.normal(0, 0.3, (words, 20)))


def share_beside_their_own(word_map):
    apart = np.linalg.norm(word_map.positions[:, None] - word_map.positions, axis=2) + 9 * np.eye(len(word_map))
    return (apart.argmin(1) % 8 == np.arange(len(word_map)) % 8).mean()


AWKWARD = {
    "one": np.ones((1, 4)),
    "three": np.eye(3),
    "repeated": np.repeat(np.eye(2), 30, 0),
    "zero": np.zeros((40, 5)),
    "one dimension": np.arange(-15, 15)[:, None],
}


def test_the_graph_holds_each_word_and_then_its_nearest():
    unit = clumps(1000).unit
    graph = nearest(unit, Reporter())
    assert np.array_equal(graph.neighbours[:, 0], np.arange(1000))
    assert graph.distances == pytest.approx(np.sort(1 - unit @ unit.T, 1)[:, :15], abs=1e-5)


def test_the_live_layout_keeps_clumps_together_and_goes_on_from_where_it_was():
    live, vectors = LiveMap(), clumps()
    first, second = live.follow(vectors, Reporter()), live.follow(vectors, Reporter(), settle=False)
    assert share_beside_their_own(first) > 0.98
    assert np.linalg.norm(first.positions - second.positions, axis=1).mean() < 0.3


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_vectors_get_a_finite_repeatable_map(name):
    first, second = (LiveMap().follow(vectors_of(AWKWARD[name]), Reporter()).positions for _ in range(2))
    assert np.isfinite(first).all()
    assert np.array_equal(first, second)


def test_a_word_beyond_the_map_is_placed_in_its_clump():
    vectors = clumps()
    word_map = LiveMap(200).follow(vectors, Reporter())
    assert np.linalg.norm(word_map.positions - place(395, word_map, vectors), axis=1).argmin() % 8 == 395 % 8


@pytest.mark.timeout(600)  # umap-learn compiles the first time that it is ever used
def test_umap_learn_finishes_the_map_and_comes_back_after_being_killed():
    vectors = clumps()
    live = LiveMap().follow(vectors, Reporter())
    with UmapProcess() as process:
        finished = finish_map(live, vectors, process, Reporter())
        assert finished.stage == "umap"
        assert share_beside_their_own(finished) > 0.98
        assert (finished.positions * live.positions).sum(1).mean() > 0.7  # it lies as the live one does
        for matrix in AWKWARD.values():
            awkward = vectors_of(matrix)
            assert np.isfinite(
                finish_map(LiveMap().follow(awkward, Reporter()), awkward, process, Reporter()).positions
            ).all()
        process._process.kill()
        process._process.wait()
        assert np.array_equal(finish_map(live, vectors, process, Reporter()).positions, finished.positions)


def test_when_its_process_fails_the_live_layout_is_kept_with_a_note(topics, monkeypatch):
    monkeypatch.setattr(umap_process, "COMMAND", (sys.executable, "-c", "raise SystemExit(1)"))
    events = []
    assert explorer.make_map(explorer.train(topics, "ngram"), reporter=Reporter(events.append)).stage == "live"
    assert "only the live layout" in str(events[-1])


def test_waiting_for_umap_learn_can_be_stopped(monkeypatch):
    monkeypatch.setattr(umap_process, "COMMAND", (sys.executable, "-c", "import time; time.sleep(600)"))
    live = LiveMap().follow(clumps(), Reporter())
    reporter = Reporter(lambda event: "umap" in str(event.stage) and reporter.stop())
    with UmapProcess() as process, pytest.raises(StoppedError):
        finish_map(live, clumps(), process, reporter)
