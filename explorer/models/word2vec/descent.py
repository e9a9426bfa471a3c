"""Repeats the reference's gradient step on one example, to show what learning does."""

import numpy as np

from explorer.base.arrays import Array
from explorer.models.trace import Descent, FullSoftmax, TreePath, Window
from explorer.models.word2vec.reference import update


def descend(step: Window, outputs: Array, rate: float, updates: int) -> Descent:
    """The rows that take part are copied, so the model's own stay as they are."""
    output = step.output
    is_softmax = isinstance(step.output, FullSoftmax)
    if isinstance(output, TreePath):
        words = []
        rows = output.nodes
        signs = output.signs
    else:
        words = list(output.words)
        rows = np.arange(len(outputs)) if is_softmax else np.array(words)
        signs = np.where(rows == words[0], 1, -1)
        if not is_softmax:
            signs[1:][rows[1:] == words[0]] = 0  # a negative that happens to be the true word
    followed = np.array(words) if is_softmax else np.arange(len(rows))
    inputs = step.vectors.astype(float)
    distinct, targets = np.unique(rows, return_inverse=True)
    copied = outputs[distinct].astype(float)
    context = np.arange(len(inputs))
    states = []
    for _ in range(1 + updates):
        hidden = inputs.mean(0)
        vectors = copied[targets[followed]]
        scores = copied[targets] @ hidden
        logs = scores - np.logaddexp.reduce(scores) if is_softmax else -np.logaddexp(0, -scores)
        loss = update(
            inputs, copied, context, targets, signs, rate, cbow=True, softmax=is_softmax
        )  # one row's mean is itself
        states.append((hidden, vectors, np.exp(logs[followed]), loss))
    return Descent(rate, words, signs[followed], *map(np.array, zip(*states, strict=True)))
