"""word2vec written plainly, from text to vectors. The tests hold `fast` to this, and `update` to autograd.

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

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from explorer.base.arrays import Array
from explorer.models.word2vec.huffman import huffman_paths
from explorer.models.word2vec.settings import CbowSettings, SkipGramSettings, Word2vecSettings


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


class Word2vec:
    def __init__(self, counts: Array, settings: Word2vecSettings) -> None:
        """Start the weights. A word is its index in `counts`, which has the most frequent first."""
        self.settings = settings
        self.random = np.random.default_rng(settings.seed)
        self.inputs = self.random.uniform(-1, 1, (len(counts), settings.dimensions)) / settings.dimensions
        self.outputs = np.zeros((len(counts), settings.dimensions))
        self.paths = huffman_paths(counts)
        noise = counts.astype(float) ** settings.negative_exponent
        self.noise = noise / noise.sum()
        self.frequencies = counts / counts.sum()

    def keep_probability(self, word: int) -> float:
        """Return a word's chance to survive subsampling: sqrt(t / f) in the paper, plus t / f in word2vec.c."""
        if self.settings.subsample == 0:
            return 1
        ratio = self.settings.subsample / float(self.frequencies[word])
        if self.settings.subsample_formula == "paper":
            return min(1, math.sqrt(ratio))
        return min(1, math.sqrt(ratio) + ratio)

    def subsample(self, sentence: list[int]) -> list[int]:
        return [word for word in sentence if self.random.random() < self.keep_probability(word)]

    def draw_radius(self) -> int:
        if self.settings.dynamic_window:
            return int(self.random.integers(1, self.settings.window + 1))
        return self.settings.window

    def draw_negatives(self) -> Array:
        return self.random.choice(len(self.noise), self.settings.negatives, p=self.noise)

    def targets(self, centre: int) -> tuple[Array, Array]:
        """Return the rows of `outputs` that an example scores, and their signs."""
        if self.settings.objective == "softmax":
            words = np.arange(len(self.outputs))
            return words, np.where(words == centre, 1, 0)
        if self.settings.objective == "hierarchical":
            path = slice(self.paths.first[centre], self.paths.first[centre + 1])
            return self.paths.nodes[path], self.paths.signs[path]
        negatives = self.draw_negatives()
        return np.append(centre, negatives), np.append(1, np.where(negatives == centre, 0, -1))

    def train_sentence(self, sentence: list[int], rate: float) -> float:
        """Slide the window along a subsampled sentence, and return the summed loss."""
        if len(sentence) < 2:
            return 0
        settings = self.settings
        cbow = isinstance(settings, CbowSettings)
        softmax = settings.objective == "softmax"
        unshared = isinstance(settings, SkipGramSettings) and not settings.shared_negatives
        step_per_pair = unshared and settings.objective == "negative"
        loss = 0.0
        for place, centre in enumerate(sentence):
            radius = self.draw_radius()
            window = np.array(sentence[max(0, place - radius) : place] + sentence[place + 1 : place + 1 + radius])
            contexts = np.split(window, len(window)) if step_per_pair else [window]
            for context in contexts:
                targets, signs = self.targets(centre)
                loss += update(self.inputs, self.outputs, context, targets, signs, rate, cbow=cbow, softmax=softmax)
        return loss


def train(sentences: Sequence[Sequence[str]], settings: Word2vecSettings, min_count: int = 1) -> dict[str, Array]:
    """Train for whole epochs through the text in order, as the rate falls linearly. Return each word's input vector."""
    counts = Counter(word for sentence in sentences for word in sentence)
    words = [word for word, count in counts.most_common() if count >= min_count]
    ids = {word: number for number, word in enumerate(words)}
    text = [[ids[word] for word in sentence if word in ids] for sentence in sentences]

    model = Word2vec(np.array([counts[word] for word in words]), settings)
    epochs = math.ceil(settings.epochs)
    all_tokens = epochs * sum(len(sentence) for sentence in text)
    tokens_done = 0
    for _ in range(epochs):
        for sentence in text:
            model.train_sentence(model.subsample(sentence), settings.rate(tokens_done / all_tokens))
            tokens_done += len(sentence)
    return dict(zip(words, model.inputs, strict=True))
