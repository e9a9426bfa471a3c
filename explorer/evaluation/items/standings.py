"""How well a recommender answers the questions, and how sure that is."""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.messages import Message, tr
from explorer.base.reporter import Progress, Reporter
from explorer.evaluation.items.questions import Questions
from explorer.runs.recommending import Recommender, best_items

_FOLDS = 50  # of the baskets, of which the jackknife leaves out one at a time
_SCORES = 1 << 21  # computed at a time


@dataclass(frozen=True)
class Figure:
    value: float
    margin: float  # half of its 95% interval

    @property
    def interval(self) -> tuple[float, float]:
        return max(0.0, self.value - self.margin), min(1.0, self.value + self.margin)


@dataclass(frozen=True)
class Standing:
    method: str  # run, popularity, item-knn or ease
    detail: Message  # how it recommends
    recall: Figure
    ndcg: Figure  # a hit at rank r counts 1 / log2(r + 1)
    coverage: Figure  # the share of the items that is ever recommended

    @property
    def figures(self) -> dict[str, Figure]:
        return {"recall": self.recall, "ndcg": self.ndcg, "coverage": self.coverage}

    def name(self, run: str = "") -> str:
        return {"popularity": tr("Popularity"), "item-knn": "Item-kNN", "ease": "EASE"}.get(self.method, run)


def suggestions(recommender: Recommender, questions: Questions, items: int, top: int, reporter: Reporter) -> Array:
    """(questions, top) item ids, the best first. Where there are too few items, -1."""
    found = np.full((len(questions), min(top, items)), -1)
    for block in blocks(len(questions), int(np.clip(_SCORES // items, 1, 100))):
        reporter.check()
        reporter.post(Progress(Message("Suggesting items"), block.start / len(questions)))
        for row, scores in enumerate(recommender(questions.given[block]), block.start):
            best = best_items(scores, questions.given[row], top)
            found[row, : len(best)] = best
    return found


def standing(method: str, detail: Message, suggested: Array, questions: Questions, items: int) -> Standing:
    from scipy.special import stdtrit

    is_hit = suggested == questions.hidden[:, None]
    hits = is_hit.any(1)
    gains = is_hit @ (1 / np.log2(np.arange(suggested.shape[1]) + 2))

    def figures(kept: Array) -> list[float]:
        return [
            hits[kept].mean(),
            gains[kept].mean(),
            np.count_nonzero(np.bincount(suggested[kept].ravel() + 1)[1:]) / items,
        ]

    folds = np.unique(questions.baskets, return_inverse=True)[1] % _FOLDS
    values = figures(folds >= 0)
    count = folds.max() + 1
    margins = np.ones(3)
    if count > 1:
        without_each = [figures(folds != fold) for fold in range(count)]
        margins = stdtrit(count - 1, 0.975) * np.sqrt((count - 1) * np.var(without_each, axis=0))
        margins[:2] = np.maximum(margins[:2], 3 / len(questions))  # with no hits, or no misses, it isn't certain
    return Standing(method, detail, *(Figure(float(v), float(m)) for v, m in zip(values, margins, strict=True)))
