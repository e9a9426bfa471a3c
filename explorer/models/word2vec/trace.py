"""The examples that one sentence gives CBOW or skip-gram, scored by the trained weights.

Radii and negatives are drawn as in training, from the run's seed. No word is subsampled away.
Skip-gram's pairs are shown as the paper defines them, from the centre to each context word.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.models.trace import Descent, FullSoftmax, Negatives, TreePath, Window, ranked
from explorer.models.word2vec.huffman import Paths
from explorer.models.word2vec.reference import update
from explorer.models.word2vec.sampling import keep_probabilities, noise_weights
from explorer.models.word2vec.settings import CbowSettings, Word2vecSettings

_LOSSES = {
    "negative": "loss = −ln σ(u_{w} · v) − Σ_{k} ln σ(−u_{k} · v)",
    "hierarchical": "P(w | v) = Π_{n} σ(±u_{n} · v),   loss = −ln P(w | v)",
    "softmax": "P(w | v) = exp(u_{w} · v) / Σ_{k} exp(u_{k} · v),   loss = −ln P(w | v)",
}
_CBOW = "v = (v_{1} + … + v_{m}) / m,   w = w_{t}"
_SKIP_GRAM = "v = v(w_{t}),   w = w_{t+j}"


def _log_sigmoid(scores: Array) -> Array:
    return np.asarray(-np.logaddexp(0, -scores.astype(np.float64)))


@dataclass(frozen=True, eq=False)
class Examples:
    inputs: Array
    outputs: Array
    counts: Array
    settings: Word2vecSettings
    paths: Paths | None  # under hierarchical softmax

    def of(self, ids: Array) -> Iterator[Window]:
        settings = self.settings
        cbow = isinstance(settings, CbowSettings)
        random = np.random.default_rng([settings.seed, *ids.tolist()])
        known = np.flatnonzero(ids < len(self.counts)).tolist()
        if len(known) < 2:
            return
        widest = settings.radius(len(ids))
        windowed = settings.context == "window"
        dynamic = windowed and settings.dynamic_window
        kept = keep_probabilities(self.counts, settings)
        noise = np.cumsum(noise_weights(self.counts, settings))
        for at, centre in enumerate(known):
            radius = int(random.integers(1, widest + 1)) if dynamic else widest
            context = known[max(0, at - radius) : at] + known[at + 1 : at + 1 + radius]
            examples = [(context, centre)] if cbow else [([centre], other) for other in context]
            for given, target in examples:
                vectors = self.inputs[ids[given]]
                word = int(ids[target])
                hidden = vectors.mean(0)
                drawn = np.searchsorted(noise, random.random(settings.negatives) * noise[-1])
                yield Window(
                    (_CBOW if cbow else _SKIP_GRAM, _LOSSES[settings.objective]),
                    given,
                    target,
                    centre,
                    context,
                    radius if windowed else None,
                    widest if dynamic else None,
                    float(kept[ids[centre]]),
                    vectors,
                    hidden,
                    *self._scored(hidden, word, drawn),
                )

    def _scored(self, hidden: Array, word: int, drawn: Array) -> tuple[Negatives | FullSoftmax | TreePath, float]:
        if self.paths:
            return self._path(hidden, word, self.paths)
        if self.settings.objective == "negative":
            return self._negatives(hidden, np.append(word, drawn))
        return self._softmax(hidden, word)

    def _negatives(self, hidden: Array, words: Array) -> tuple[Negatives, float]:
        vectors = self.outputs[words]
        scores = vectors @ hidden
        losses = np.where(words == words[0], 0, -_log_sigmoid(-scores))
        losses[0] = -_log_sigmoid(scores[0])
        sigmoids = np.exp(_log_sigmoid(scores))
        shown = vectors[:16].copy()  # there can be a thousand
        found = Negatives(words.tolist(), shown, scores, sigmoids, losses, self.settings.negative_exponent)
        return found, float(losses.sum())

    def _path(self, hidden: Array, word: int, paths: Paths) -> tuple[TreePath, float]:
        downwards = np.arange(paths.first[word], paths.first[word + 1])[::-1]
        nodes, signs = paths.nodes[downwards], paths.signs[downwards]
        scores = self.outputs[nodes] @ hidden
        logs = _log_sigmoid(signs * scores)
        return TreePath(nodes, signs, scores, np.exp(logs), np.bincount(paths.nodes)[nodes]), -float(logs.sum())

    def _softmax(self, hidden: Array, word: int) -> tuple[FullSoftmax, float]:
        scores = (self.outputs @ hidden).astype(np.float64)
        logs = scores - np.logaddexp.reduce(scores)
        words, probabilities, ranks = map(list, zip(*ranked(np.exp(logs), word), strict=True))
        found = FullSoftmax(words, self.outputs[words], scores[words], np.array(probabilities), ranks)
        return found, -float(logs[word])


def descend(step: Window, outputs: Array, rate: float, updates: int) -> Descent:
    """Repeat the reference's gradient step on one example, on copies of the rows that take part."""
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
        # Skip-gram has one row here, whose mean is itself.
        loss = update(inputs, copied, context, targets, signs, rate, cbow=True, softmax=is_softmax)
        states.append((hidden, vectors, np.exp(logs[followed]), loss))
    return Descent(rate, words, signs[followed], *map(np.array, zip(*states, strict=True)))
