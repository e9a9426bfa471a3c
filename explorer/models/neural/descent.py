"""Plain gradient descent on one prediction of a network, to show what learning does."""

import numpy as np
import torch

from explorer.base.arrays import Array
from explorer.models.neural.scorer import Scorer
from explorer.models.trace import Descent

_FIRST_GAIN = 0.2  # the share of the loss that the first update is to remove


def descend(scorer: Scorer, prefix: Array, words: list[int], updates: int) -> Descent:
    """It changes the scorer's weights. The first of `words` is the true one, and the others are only followed."""
    network, softmax = scorer.network, scorer.softmax
    inputs = torch.tensor([network.end_id, *prefix.tolist()])[:, None]
    weights = [each for each in network.parameters() if each.requires_grad]
    rate = 0.0
    states = []
    for _ in range(1 + updates):
        hidden = network(inputs, network.start(batch_size=1))[0][-1, 0]
        probabilities = softmax.distribution(network, hidden)[words]
        loss = -probabilities[0].log()
        gradients = [each.to_dense() for each in torch.autograd.grad(loss, weights)]
        state = hidden, softmax.output_vectors(network, words), probabilities, loss
        states.append([each.detach().numpy().copy() for each in state])
        if not rate:  # a small step lowers the loss by the rate times the gradient's squared length
            squared_length = sum(float(each.square().sum()) for each in gradients)
            rate = float(f"{_FIRST_GAIN * loss.item() / (squared_length + 1e-9):.1g}")
        with torch.no_grad():
            for weight, gradient in zip(weights, gradients, strict=True):
                weight.sub_(rate * gradient)
    signs = np.where(np.arange(len(words)) == 0, 1, -1)
    return Descent(rate, words, signs, *map(np.array, zip(*states, strict=True)))
