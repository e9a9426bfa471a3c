"""One update of word2vec, written plainly. The tests hold the kernel to this, and this to autograd.

`inputs` is W and `outputs` is W'. An example has hidden vectors v and target rows u of W':

    skip-gram   each context word's row of W is a v, and all predict the centre word
    CBOW        the mean of those rows is the only v

    negative sampling      the targets are the centre word (sign +1) and some random words (sign -1)
    hierarchical softmax   the targets are the nodes on the centre word's path, signed by the branch taken
                           both have loss = -sum of log sigmoid(sign u . v)
    full softmax           the targets are all words, and only the centre word has sign +1
                           loss = -log softmax(u . v)[centre]

Skip-gram is defined the other way round, with the centre predicting each context word. Over a
text that makes the same pairs, and this way the pairs of a window share their targets.
"""

import numpy as np

from explorer.base.arrays import Array


def update(
    inputs: Array,
    outputs: Array,
    context: Array,
    targets: Array,
    signs: Array,
    rate: float,
    *,
    cbow: bool,
    softmax: bool,
) -> float:
    """Take one gradient step in place, and return the loss before it."""
    hidden = inputs[context].mean(0, keepdims=True) if cbow else inputs[context]  # (m, D)
    target_rows = outputs[targets]  # (k, D)
    scores = hidden @ target_rows.T  # (m, k)
    if softmax:
        probabilities = np.exp(scores) / np.exp(scores).sum(1, keepdims=True)
        loss = -np.log(probabilities[:, signs > 0]).sum()
        errors = (signs > 0) - probabilities
    else:
        probabilities = 1 / (1 + np.exp(-signs * scores))
        loss = -np.log(probabilities[:, signs != 0]).sum()  # sign 0: a negative that is the centre word
        errors = signs * (1 - probabilities)
    # As in word2vec.c, each of CBOW's context words takes the whole gradient of the mean, not its share.
    np.add.at(inputs, context, rate * errors @ target_rows)
    np.add.at(outputs, targets, rate * errors.T @ hidden)
    return float(loss)
