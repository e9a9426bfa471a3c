"""The map: how fast it is drawn and made, how many neighbours it keeps, and how its search grows."""

import statistics
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from scipy.spatial import KDTree

import explorer
from benchmarks.harness import Bench, measured, timed
from explorer.base.arrays import Array, blocks
from explorer.projection.graph import nearest
from explorer.projection.point_map import JUDGED, PointMap
from explorer.projection.settings import MapSettings
from explorer.projection.stages import finish_map, settle_map
from explorer.projection.umap_process import UmapProcess
from explorer.runs.run import Run
from explorer.spaces.word_vectors import WordVectors
from explorer.text.vocabulary import Vocabulary

_MOST = 400_000
_TRAINING = {"dimensions": 100, "window": 5, "negatives": 5, "subsample": 1e-4, "learning_rate": 0.05, "epochs": 5}
_OURS = """import sys, numpy, explorer
numpy.save(sys.argv[2], explorer.make_map(explorer.load_runs(sys.argv[1], rows=10_000)[0], words=10_000).positions)"""
_THEIRS = """import sys, numpy, umap
numpy.save(sys.argv[2], umap.UMAP(metric="cosine").fit_transform(numpy.load(sys.argv[1])))"""


@cache
def _run(text: Path, min_count: int) -> Run:
    return explorer.train(explorer.load_corpus(text, min_count=min_count, holdout=0), "skipgram", **_TRAINING)


@cache
def _many(text: Path) -> WordVectors:
    """Every word of the text, then copies of the most frequent with noise, at a cosine of about 0.9."""
    real = _run(text, 1).vectors
    extra = _MOST - len(real)
    copies = real.unit[:extra] + np.random.default_rng(0).normal(0, 0.05, (extra, 100)).astype(np.float32)
    words = [*real.words, *(f"{word}2" for word in real.words[:extra])]
    vocabulary = Vocabulary(
        words, np.append(real.vocabulary.counts, np.ones(extra, int)), _MOST, real.vocabulary.tokenizer
    )
    return WordVectors(vocabulary, np.vstack([real.unit, copies]))


def _share_of_true(unit: Array, found: Array) -> float:
    """Of each word's exact nearest, the share among its row of `found`. The mean over 2,000 words."""
    sample, shares = np.random.default_rng(0).permutation(len(unit))[:2000], []
    for rows in (sample[block] for block in blocks(len(sample), 200)):
        cosines = unit[rows] @ unit.T
        cosines[np.arange(len(rows)), rows] = -2
        true = np.argpartition(cosines, -JUDGED, axis=1)[:, -JUDGED:]
        shares.append((true[:, :, None] == found[rows, None]).any(2).mean())
    return float(np.mean(shares))


def _kept(unit: Array, positions: Array) -> float:
    return _share_of_true(unit[: len(positions)], KDTree(positions).query(positions, JUDGED + 1)[1][:, 1:])


def _finished(vectors: WordVectors, words: int) -> PointMap:
    with UmapProcess() as process:
        process.start()
        draft = settle_map(vectors, MapSettings(words=words, min_count=0), explorer.Reporter())
        return finish_map(draft, vectors, process, explorer.Reporter())


def _quality(bench: Bench) -> None:
    vectors = _run(bench.file("wiki8.txt"), 5).vectors
    for words, target in ((10_000, 0.33), (len(vectors), 0.12)):
        point_map, seconds = timed(lambda words=words: _finished(vectors, words))
        what = f"neighbours kept at {words:,} words, in {seconds:.0f} s (the map says {point_map.neighbours_kept:.3f})"
        bench.check(what, round(_kept(vectors.unit, point_map.positions), 3), least=target)


def _race(bench: Bench) -> None:
    run = _run(bench.file("wiki8.txt"), 5)
    with tempfile.TemporaryDirectory() as name:
        binary, matrix, out = (Path(name) / file for file in ("vectors.bin", "vectors.npy", "map.npy"))
        explorer.export_vectors(run, binary, format="word2vec-binary")
        np.save(matrix, run.vectors.matrix[:10_000])
        seconds = []
        for who, script, source in (("ours", _OURS, binary), ("umap-learn's defaults", _THEIRS, matrix)):
            # The first of the two runs warms the caches.
            seconds.append([measured([sys.executable, "-c", script, source, out]) for _ in range(2)][1].seconds)
            bench.note(f"{who}: {seconds[-1]:.1f} s, keeping {_kept(run.vectors.unit, np.load(out)):.3f}")
    loading = measured([sys.executable, "-c", "import umap"]).seconds
    bench.note(
        f"importing umap-learn alone takes {loading:.1f} s, which allows {seconds[1] / loading:.1f} times at most"
    )
    bench.check("times sooner", seconds[1] / seconds[0], least=8)


def _graph(bench: Bench) -> None:
    unit, each = _many(bench.file("wiki8.txt")).unit, {}
    for words in (50_000, 100_000, 200_000, _MOST):
        graph, seconds = timed(lambda words=words: nearest(unit[:words], explorer.Reporter()))
        each[words] = seconds / words
        recall = _share_of_true(unit[:words], graph.neighbours[:, 1:])
        bench.check(f"recall at {words:,} words, in {seconds:.1f} s", round(recall, 3), least=0.9)
    bench.check(
        "exponent of the time's growth (all pairs: 2)", 1 + np.log(each[_MOST] / each[50_000]) / np.log(8), most=1.3
    )


def _query(bench: Bench) -> None:
    vectors = _run(bench.file("wiki8.txt"), 5).vectors
    peer = KeyedVectors(100)
    peer.add_vectors(vectors.words, vectors.matrix)
    asked = partial(vectors.neighbours, min_count=0), peer.most_similar
    pairs = [[timed(partial(ask, word)) for ask in asked] for word in vectors.words[::50]]
    ours, theirs = (1000 * statistics.median(pair[side][1] for pair in pairs) for side in (0, 1))
    same = np.mean([{word for word, _ in a} == {word for word, _ in b} for (a, _), (b, _) in pairs])
    bench.check(f"times gensim's speed ({ours:.2f} ms against {theirs:.2f} ms)", theirs / ours, least=1)
    bench.check("share of queries with the same ten words", same, least=0.99)


def _frames(bench: Bench) -> None:
    from benchmarks.map_frames import frame_times, scatter_times

    vectors = _many(bench.file("wiki8.txt"))
    for words in (100_000, _MOST):
        point_map, seconds = timed(lambda words=words: _finished(vectors, words))
        bench.note(f"{words:,} words were mapped in {seconds:.0f} s, keeping {point_map.neighbours_kept:.3f}")
        (ours, labels), theirs = frame_times(point_map, vectors), scatter_times(point_map)
        for name, times in (("ours", ours), ("ScatterPlotItem, without labels", theirs)):
            mean, slow = 1000 * times.mean(), 1000 * np.quantile(times, 0.95)
            bench.note(f"{name}: {mean:.1f} ms a frame, {slow:.1f} at the 95th percentile")
        if words == _MOST:
            bench.check("times as fast as ScatterPlotItem", theirs.mean() / ours.mean(), least=3)
        else:
            bench.check(
                f"frames a second with {labels:.0f} labels, at the 95th percentile",
                1 / np.quantile(ours, 0.95),
                least=30,
            )


ROWS = {"quality": _quality, "race": _race, "graph": _graph, "query": _query, "frames": _frames}
