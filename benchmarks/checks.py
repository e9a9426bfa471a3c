"""Planted wrong labels beside cleanlab, planted copies, and the time of a neighbour query among a million rows."""

import csv
import importlib.util
import statistics
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

import explorer
from benchmarks.harness import Bench, timed
from explorer.base.arrays import Array, blocks
from explorer.runs.points import run_of_points
from explorer.spaces.space import METRICS, unit_rows
from explorer.tables.table import Table

_WRONG = 0.05  # of the labels
_SEEDS = 1, 2, 3  # the method was chosen under seed 0
_COPIES = 500


def _labelled_sets(bench: Bench) -> dict[str, tuple[Array, Array]]:
    with bench.file("reuters.csv").open(encoding="utf-8", newline="") as file:
        _, topics = np.unique([each["category"] for each in csv.DictReader(file)], return_inverse=True)
    return {
        "digits": load_digits(return_X_y=True),
        "Reuters, MiniLM": (np.load(bench.file("reuters-minilm.npy")), topics),
        "Reuters, LSA": (np.load(bench.file("reuters-lsa.npy")), topics),
    }


def _our_doubts(matrix: Array, labels: Array) -> Array:
    space = run_of_points(matrix, Table.of({"class": labels.astype(str).tolist()})).space()
    found = explorer.outliers(space, "class")
    doubts = np.zeros(len(labels))
    doubts[found.rows] = found.scores
    return doubts


def _cleanlab_doubts(model: object, matrix: Array, labels: Array) -> Array:
    from cleanlab.rank import get_label_quality_scores

    probabilities = cross_val_predict(model, unit_rows(matrix), labels, cv=5, method="predict_proba")
    return np.asarray(1 - get_label_quality_scores(labels, probabilities))


def _labels(bench: Bench) -> None:
    rankers = {"ours": _our_doubts}
    if importlib.util.find_spec("cleanlab"):
        regression = GridSearchCV(LogisticRegression(max_iter=500), {"C": [1, 10, 100]}, cv=3, scoring="neg_log_loss")
        rankers["cleanlab, 30 neighbours"] = partial(_cleanlab_doubts, KNeighborsClassifier(30, weights="distance"))
        rankers["cleanlab, logistic regression"] = partial(_cleanlab_doubts, regression)
    else:
        bench.note("cleanlab isn't installed, so there is no peer")
    for name, (matrix, truth) in _labelled_sets(bench).items():
        for ranker, doubts_of in rankers.items():
            scores = []
            for seed in _SEEDS:
                random = np.random.default_rng(seed)
                wrong = random.choice(len(truth), round(_WRONG * len(truth)), replace=False)
                labels = truth.copy()
                labels[wrong] = (truth[wrong] + random.integers(1, truth.max() + 1, len(wrong))) % (truth.max() + 1)
                doubts = doubts_of(matrix, labels)
                first = np.argsort(-doubts, kind="stable")[: len(wrong)]
                scores.append([np.isin(first, wrong).mean(), average_precision_score(labels != truth, doubts)])
            found, precision = np.mean(scores, axis=0)
            bench.note(f"{name}, {ranker}: {found:.1%} of the first 5% are wrong, average precision {precision:.3f}")
            if ranker == "ours":
                bench.check(f"{name}: the share of the first 5% that are wrong", found, least=0.85)


def _copies(bench: Bench, rows: int) -> None:
    """Random vectors have no clumps, which is the hardest case for an approximate search."""
    random = np.random.default_rng(1)
    matrix = random.standard_normal((rows, 128), np.float32)
    pairs = random.choice(rows, (2 * _COPIES, 2), replace=False)
    matrix[pairs[:, 1]] = matrix[pairs[:, 0]]
    matrix[pairs[_COPIES:, 1]] += 0.1 * random.standard_normal((_COPIES, 128), np.float32)  # a cosine of 0.995
    found, seconds = timed(partial(explorer.duplicates, run_of_points(matrix).space()))
    planted = set(map(tuple, np.sort(pairs).tolist()))
    listed = set(map(tuple, found.pairs.tolist()))
    bench.note(f"{rows:,} rows of 128 in {seconds:.0f} s")
    bench.check(f"planted pairs that were missed, of {len(planted):,}", len(planted - listed), most=0)
    bench.check("other pairs that were listed", len(listed - planted), most=0)


def _query(bench: Bench) -> None:
    random = np.random.default_rng(1)
    with tempfile.TemporaryDirectory() as folder:
        matrix = np.lib.format.open_memmap(Path(folder, "vectors.npy"), "w+", np.float32, (1_000_000, 128))
        for block in blocks(len(matrix), 50_000):
            matrix[block] = random.standard_normal((50_000, 128), np.float32)
        space = run_of_points(matrix).space()
        for metric in METRICS:
            times = [timed(partial(explorer.neighbours, space, row, metric=metric))[1] for row in range(7)]
            bench.check(f"seconds for a row's neighbours by {metric}", statistics.median(times), most=0.2)


ROWS = {
    "labels": _labels,
    "copies": partial(_copies, rows=100_000),
    "million-copies": partial(_copies, rows=1_000_000),
    "query": _query,
}
