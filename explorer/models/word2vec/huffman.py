"""The Huffman tree of hierarchical softmax: frequent words get short paths."""

from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, offsets, spread


class Paths(NamedTuple):
    """Each word's way from its leaf up to the root. Inner nodes are numbered from the root, which is 0."""

    first: Array  # where each word's path starts; and one more, where the last ends
    nodes: Array
    signs: Array  # +1 or -1, for the branch taken at the node

    def of_words(self, words: Array | slice) -> tuple["Paths", Array | slice]:
        """Return a few words' paths with their nodes numbered anew, and the nodes that those numbers stand for."""
        if isinstance(words, slice):
            return self, words
        lengths = self.first[words + 1] - self.first[words]
        steps = spread(self.first[words], lengths)
        return Paths(offsets(lengths), np.arange(len(steps)), self.signs[steps]), self.nodes[steps]

    def log_probabilities(self, node_scores: Array) -> Array:
        """Return log P(word) = the sum along its path of log sigmoid(sign u . v), given u . v for each node."""
        both = -np.logaddexp(0, np.stack([node_scores, -node_scores]).astype(np.float64))
        branch = (self.signs > 0).astype(np.int8)  # the row of `both` for each step of each path
        logs: Array = np.add.reduceat(both[branch, self.nodes], self.first[:-1])
        return logs


def huffman_paths(counts: Array) -> Paths:
    """Build the tree for falling `counts`. Saved weights belong to it, so its tie-breaking is part of the format."""
    words = len(counts)
    weights = counts.tolist()  # the leaves, then each inner node as it is made
    parents = [0] * (2 * words - 1)
    branches = [0] * (2 * words - 1)
    leaf = words - 1  # the lightest unused leaf
    inner = words  # and the lightest unused inner node
    for node in range(words, 2 * words - 1):
        total = 0
        for branch in (-1, 1):
            if leaf >= 0 and (inner == node or weights[leaf] <= weights[inner]):
                child = leaf
                leaf -= 1
            else:
                child = inner
                inner += 1
            parents[child] = node
            branches[child] = branch
            total += weights[child]
        weights.append(total)

    # All words climb to the root together, a level at a time.
    root = 2 * words - 2
    parent = np.array(parents)
    branch_to = np.array(branches, np.float32)
    climbing = np.arange(words)  # the words that are still below the root
    at = np.arange(words)  # the node that each has reached
    steps = []
    while len(climbing):
        steps.append((climbing, at))
        below_root = parent[at] != root
        climbing, at = climbing[below_root], parent[at][below_root]
    first = offsets(np.bincount(np.concatenate([climbing for climbing, _ in steps])))
    paths = Paths(first, np.empty(first[-1], np.int32), np.empty(first[-1], np.float32))
    for height, (climbing, at) in enumerate(steps):
        paths.nodes[first[climbing] + height] = root - parent[at]
        paths.signs[first[climbing] + height] = branch_to[at]
    return paths
