"""The update in `reference`, as the kernel takes it.

Matrices are flat, with `stride` numbers to a row. Rows are padded with zeros to whole SIMD blocks
(see `simd`), and the padding stays zero. Scores lie in a table with a row for each hidden vector and a
column for each target, padded to whole vectors.
"""

import math
from typing import Any, NamedTuple

from explorer.base.arrays import Array
from explorer.base.kernels import inlined, prefetch
from explorer.models.word2vec.fast.simd import (
    LANES,
    Shape,
    add_to,
    fold,
    if_negative,
    lane_sums,
    load,
    shape,
    store,
    zeros,
)

_ONE = shape(1)
_EIGHT = shape(LANES)
_LINE = 16  # floats in a cache line


class Weights(NamedTuple):
    inputs: Array
    outputs: Array
    stride: int
    shape: Shape  # of a SIMD block


class Scratch(NamedTuple):
    """One thread's working space."""

    context: Array  # offsets of rows of the inputs
    hidden: Array  # copies of them, or their mean
    partial: Array  # for each target, a dot product whose lanes are yet to be summed
    scores: Array  # and then, in their place, rate * error
    loss: Array  # summed in each lane, and then the number of examples


@inlined
def block_width(w: Weights) -> int:
    return len(w.shape.vectors) * len(w.shape.lanes)


@inlined
def prefetch_row(matrix: Array, row: int, w: Weights) -> None:
    for block in range(0, w.stride, block_width(w)):
        for line in range(0, block_width(w), _LINE):
            prefetch(matrix, row * w.stride + block + line)


@inlined
def step(
    w: Weights,
    s: Scratch,
    contexts: int,
    targets: Array,
    count: int,
    signs: Array,
    rate: float,
    cbow: bool,
    softmax: bool,
) -> None:
    """Predict the first `count` targets from the first `contexts` rows. A rate of 0 only adds up the loss."""
    stride = w.stride
    width = block_width(w)
    rows = 1 if cbow else contexts
    columns = (count + LANES - 1) & -LANES  # rounded up to whole vectors

    # Forward: the hidden vectors v, and the scores u . v
    for row in range(rows):
        for block in range(0, stride, width):
            v = load(w.inputs, s.context[row] + block, w.shape)
            if cbow:
                for other in range(1, contexts):
                    v = v + load(w.inputs, s.context[other] + block, w.shape)
                v = v * (1 / contexts)
            store(s.hidden, row * stride + block, v)
            for k in range(count):
                products = fold(v * load(w.outputs, targets[k] * stride + block, w.shape))
                store(s.partial, LANES * k, products + load(s.partial, LANES * k, _ONE) if block else products)
        for k in range(0, columns, LANES):
            store(s.scores, row * columns + k, lane_sums(load(s.partial, LANES * k, _EIGHT)))

    if softmax:
        for row in range(rows):
            s.loss[0] += _softmax_errors(s.scores[row * columns :], signs[:count], rate)
    else:
        _sigmoid_errors(s, rows, columns, signs, rate)
    s.loss[LANES] += rows
    if rate == 0:
        return

    # Backward: each input row moves by the sum of error * u, and each output row by the sum of error * v
    for block in range(0, stride, width):
        for row in range(rows):
            change = zeros(w.shape)
            for k in range(count):
                change = change + s.scores[row * columns + k] * load(w.outputs, targets[k] * stride + block, w.shape)
            for other in range(row, contexts if cbow else row + 1):
                add_to(w.inputs, s.context[other] + block, change)
        if rows == 1:  # the one hidden vector can stay in registers
            v = load(s.hidden, block, w.shape)
            for k in range(count):
                add_to(w.outputs, targets[k] * stride + block, s.scores[k] * v)
            continue
        for k in range(count):
            u = load(w.outputs, targets[k] * stride + block, w.shape)
            for row in range(rows):
                u = u + s.scores[row * columns + k] * load(s.hidden, row * stride + block, w.shape)
            store(w.outputs, targets[k] * stride + block, u)


@inlined
def _sigmoid_errors(s: Scratch, rows: int, columns: int, signs: Array, rate: float) -> None:
    loss = zeros(_ONE)
    for k in range(0, columns, LANES):
        sign = load(signs, k, _ONE)  # 0 in the padding
        for row in range(rows):
            z = sign * load(s.scores, row * columns + k, _ONE)
            e = _exp(min(max(z, 0 - z), 16))  # e^|z|
            store(s.scores, row * columns + k, sign * rate * if_negative(z, e, 1) / (1 + e))  # 1 - sigmoid(z)
            # -log sigmoid(z) = max(-z, 0) + log(1 + e^-|z|), and that logarithm is 2 atanh(t)
            t = 1 / (1 + 2 * e)
            t2 = t * t
            loss = loss + sign * sign * (max(0 - z, 0) + t * (2 + t2 * (2 / 3 + t2 * (2 / 5 + t2 * (2 / 7)))))
    add_to(s.loss, 0, loss)


@inlined
def _exp(a: Any) -> Any:
    """Return e^a for a from 0 to 16, as (e^(a/16))^16 by Taylor's series."""
    x = a * (1 / 16)
    e = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))))
    e = e * e
    e = e * e
    e = e * e
    return e * e


@inlined
def _softmax_errors(scores: Array, signs: Array, rate: float) -> float:
    highest = scores[0]
    total = loss = 0.0
    for k in range(len(signs)):
        highest = scores[k] if scores[k] > highest else highest
    for k in range(len(signs)):
        loss += signs[k] * (highest - scores[k])
        scores[k] = math.exp(scores[k] - highest)
        total += scores[k]
    for k in range(len(signs)):
        scores[k] = rate * (signs[k] - scores[k] / total)
    return loss + math.log(total)
