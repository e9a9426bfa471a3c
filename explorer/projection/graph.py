"""Each word's nearest neighbours by cosine."""

from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.kernels import kernel
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter

NEIGHBOURS = 15  # with the word itself


class Graph(NamedTuple):
    neighbours: Array  # (words, k), nearest first; each row starts with the word itself
    distances: Array  # 1 - cosine


def nearest(unit: Array, reporter: Reporter) -> Graph:
    shape = len(unit), min(NEIGHBOURS, len(unit))
    neighbours, similarities = np.zeros(shape, np.int32), np.full(shape, -np.inf, np.float32)
    for block in blocks(len(unit), max(64, (1 << 19) // len(unit))):
        reporter.check()
        reporter.post(Progress(Message("Finding neighbours"), block.start / len(unit)))
        products = unit[block] @ unit.T
        products[np.arange(len(products)), np.arange(block.start, block.stop)] = 2  # ahead of any duplicate
        _keep_largest(products, neighbours[block], similarities[block])
    return Graph(neighbours, np.clip(1 - similarities, 0, 2))


@kernel
def _keep_largest(values: Array, columns: Array, kept: Array) -> None:
    last = kept.shape[1] - 1
    for row in range(len(values)):
        bar = kept[row, last]
        for column in range(values.shape[1]):
            if values[row, column] > bar:
                place = last
                while place and kept[row, place - 1] < values[row, column]:
                    kept[row, place], columns[row, place] = kept[row, place - 1], columns[row, place - 1]
                    place -= 1
                kept[row, place], columns[row, place] = values[row, column], column
                bar = kept[row, last]
