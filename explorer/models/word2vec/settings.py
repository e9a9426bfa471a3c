"""Settings and presets of CBOW and skip-gram."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.base.settings import setting
from explorer.models.task import TrainingSettings
from explorer.text.corpus import Corpus

_LONG_TEXT = 5_000_000  # tokens
_AVERAGED_TEXT = 3_000_000  # tokens. Past this, one training gives steady neighbours
_LARGE_TEXT = 2_000_000  # tokens. Past this, the weights outgrow the cache, and CBOW gains from shuffling
_JOINED_TEXTS = range(20_000, 700_000)  # tokens. The counts help on a text of these sizes
_MOST_TRAININGS = 64
_NEGATIVE = ("objective", ("negative",))
_WINDOW = ("context", ("window",))
_WIDEST = 200


@dataclass(frozen=True)
class Word2vecSettings(TrainingSettings):
    dimensions: int = setting(
        100,
        "Dimensions",
        "The length of each word's vector.",
        raised="Vectors can hold finer distinctions, but they need more text and more time.",
        low=2,
        high=2048,
        fixed=True,
    )
    trainings: int = setting(
        1,
        "Trainings",
        "Train this many times from different seeds, and average the word vectors. On a small text, most of one "
        "training's neighbours are chance. 1 is plain word2vec.",
        raised="Neighbours depend less on chance, and training takes longer in proportion.",
        low=1,
        high=_MOST_TRAININGS,
        fixed=True,
    )
    join_pmi: bool = setting(
        False,
        "Join with counts (PMI)",
        "Join the average of several trainings with vectors from counts of which words occur near each other (PMI). "
        "On one book, the result agrees better with people's sense of which words are related.",
        when=("trainings", tuple(range(2, _MOST_TRAININGS + 1))),
    )
    subwords: bool = setting(
        False,
        "Subwords",
        "Build each word's vector from its character n-grams too, as fastText does. A misspelt or unseen word then has "
        "a vector, and neighbours are more often spelled alike.",
        fixed=True,
    )
    context: str = setting(
        "window",
        "Context",
        "The whole sentence reaches 200 tokens on each side, and is slow. A basket's items are shuffled each "
        "time, so a window is a sample of the basket.",
        choices={"window": "A window", "sentence": "The whole sentence"},
    )
    window: int = setting(
        5,
        "Window",
        "How many words on each side count as context.",
        raised="Neighbours share a topic rather than a part of speech, and training is slower.",
        low=1,
        high=100,
        when=_WINDOW,
    )
    dynamic_window: bool = setting(
        True,
        "Dynamic window",
        "Draw the radius from 1 to the window at each word, so that near words count more.",
        when=_WINDOW,
    )
    objective: str = setting(
        "negative",
        "Objective",
        "How the model is spared scoring every word of the vocabulary. The full softmax does score them "
        "all, and is very slow.",
        choices={"negative": "Negative sampling", "hierarchical": "Hierarchical softmax", "softmax": "Full softmax"},
        fixed=True,
    )
    negatives: int = setting(
        5,
        "Negatives",
        "Random words that each true one is told apart from.",
        raised="Vectors improve a little, most of all on a small text, and training is slower.",
        low=1,
        high=1000,
        when=_NEGATIVE,
    )
    negative_exponent: float = setting(
        0.75,
        "Negative exponent",
        "Negatives are drawn in proportion to count to this power: 0 is uniform, and 1 follows the text.",
        raised="Frequent words are drawn as negatives more often, and rare ones less.",
        low=-2,
        high=2,
        when=_NEGATIVE,
    )
    negative_uses: int = setting(
        1,
        "Uses of a negative",
        "Use each drawn negative this many times, a few words apart, while its vector is still in the processor's "
        "cache. 1 is plain word2vec.",
        raised="Training is faster, and fewer different words serve as negatives.",
        low=1,
        high=20,
        when=_NEGATIVE,
    )
    subsample: float = setting(
        1e-4,
        "Subsampling",
        "Words more frequent than this share of the text are often skipped. Smaller drops more; 0 drops none.",
        raised="More of the frequent words are kept, so training is slower and neighbours follow grammar more.",
        high=1,
    )
    subsample_formula: str = setting(
        "word2vec",
        "Subsampling formula",
        "A word of frequency f is kept with probability sqrt(t/f) + t/f in word2vec.c and gensim, "
        "and sqrt(t/f) in the paper.",
        choices={"word2vec": "word2vec.c", "paper": "The paper's"},
    )
    shuffle: bool = setting(
        True,
        "Shuffle",
        "Take the sentences in a new order each epoch, which gives smoother curves. word2vec.c and gensim don't.",
    )
    learning_rate: float = setting(
        0.05,
        "Learning rate",
        "The size of the first updates. It falls linearly to almost 0. Too high a rate makes training diverge.",
        raised="The loss falls sooner at first, but jumps about more, and may grow without bound.",
        low=1e-6,
        high=1000,
    )
    item_vectors: bool = setting(
        False, "Item vectors", "For items: offer vectors that are made for them, and use those by default."
    )
    popularity_apart: bool = setting(
        False,
        "Popularity apart",
        "Use popularity only to recommend, and keep it out of neighbours and the map.",
        when=("item_vectors", (True,)),
    )
    popularity: float = setting(
        0.8,
        "Weight of popularity",
        "How much the item vectors tell how often each is chosen. It brings popular items nearer to all others.",
        raised="Recommendations are safer, but come from less of the catalogue.",
        high=0.999,
        when=("item_vectors", (True,)),
    )

    def rate(self, fraction: float) -> float:
        """Return the learning rate when this fraction of the training is done."""
        return self.learning_rate * max(1e-4, 1 - fraction)

    @property
    def joins_pmi(self) -> bool:
        return self.join_pmi and self.trainings > 1

    def radius(self, sentence_length: int) -> int:
        return self.window if self.context == "window" else min(max(1, sentence_length - 1), _WIDEST)


@dataclass(frozen=True)
class CbowSettings(Word2vecSettings):
    def rate(self, fraction: float) -> float:
        """With subwords, hold the rate for the first half, since a mean of a hundred rows is slow to learn."""
        return super().rate(max(0, 2 * fraction - 1) if self.subwords else fraction)


@dataclass(frozen=True)
class SkipGramSettings(Word2vecSettings):
    shared_negatives: bool = setting(
        True,
        "Share negatives",
        "Draw one set of negatives for a whole window, which is faster. The paper draws a set for each pair.",
        when=_NEGATIVE,
    )


def _by_size(tokens: int, values: dict[float, float]) -> float:
    """Interpolate a value for this many tokens between some measured sizes, on log scales."""
    found = np.exp(np.interp(np.log(tokens), np.log(list(values)), np.log(list(values.values()))))
    return float(f"{found:.2g}")


def _preset(name: str, tokens: int) -> dict[str, Any]:
    """Choose settings by size: a short text needs more passes and gentler subsampling. See docs/models.md."""
    if name == "paper":
        return {
            "dimensions": 300,
            "epochs": 3,
            "subsample": 1e-5 if tokens > 1e7 else 1e-3,
            "subsample_formula": "paper",
        }
    epochs = _by_size(tokens, {100: 300, 1e4: 30, 2e5: 15, 4e5: 12, 2e6: 12, 1.7e7: 5, 1e8: 1})
    if tokens < 2_000:
        dimensions = 16
    elif tokens < 100_000:
        dimensions = 50
    else:
        dimensions = 100
    chosen = {
        "dimensions": dimensions,
        "subsample": 0 if tokens < 2_000 else _by_size(tokens, {1e4: 3e-3, 2e5: 1e-3, 2e6: 1e-3, 1.7e7: 1e-4}),
        "epochs": round(epochs),
        "negative_uses": 5 if tokens > _LARGE_TEXT else 1,
        "trainings": 1 if tokens > _AVERAGED_TEXT else round(_by_size(tokens, {2e5: 12, 4e5: 8, 1e6: 5, 2e6: 3})),
    }
    if name == "quick":
        return chosen
    # More passes pay on a long text. A short one is only learned by heart, so it gets more negatives instead.
    passes = _by_size(tokens, {2e5: 1.3, 1.7e7: 2} if name == "balanced" else {2e5: 1.6, 1.7e7: 3.6})
    if name == "best" and tokens > _LONG_TEXT:
        chosen["dimensions"] = 200
    learning_rate = 0.035 if name == "balanced" else 0.025
    return chosen | {"epochs": round(epochs * passes), "negatives": 7, "learning_rate": learning_rate}


def for_items(corpus: Corpus) -> dict[str, Any]:
    """Adapt a preset to items, of which none is a function word to be dropped. See docs/items.md."""
    return {
        "dimensions": 100,
        "window": 10,
        "epochs": round(_by_size(corpus.training.tokens, {1e3: 200, 5e4: 50, 5e5: 30, 1e7: 5, 1e8: 1})),
        "shuffle": True,
        "negative_uses": 1,
        "subsample": 0,
        "learning_rate": 0.025,
        "trainings": 1,
        "join_pmi": False,
        "item_vectors": True,
        "popularity_apart": True,
        "popularity": _by_size(len(corpus.vocabulary), {200: 0.95, 1500: 0.8}),
    }


def memory(corpus: Corpus, settings: Word2vecSettings) -> dict[str, float]:
    """Estimate the bytes, by the setting to lower. Both matrices are copied at the end, and one again as unit rows."""
    words = len(corpus.vocabulary)
    needs = {"Dimensions": 4 * 5.0 * words * settings.dimensions * settings.trainings}
    if settings.subwords:  # a word brings up to 15 new n-grams, and each thread has two matrices of its own
        rows = min(15 * words, 2e6) * (settings.trainings + 0.5) + 2 * words * (
            settings.thread_count + settings.trainings
        )
        needs["Dimensions"] += 4.0 * rows * settings.dimensions
    if settings.objective == "softmax":
        needs["Threads"] = 4.0 * words * (2 * settings.radius(_WIDEST) + 24) * settings.thread_count
    return needs


def cbow_preset(name: str, tokens: int) -> dict[str, Any]:
    chosen = _preset(name, tokens) | {"learning_rate": 0.05, "shuffle": tokens > _LARGE_TEXT and name != "paper"}
    if name == "best" and tokens > _LONG_TEXT:  # CBOW gains more from these than from further passes
        chosen |= {"window": 8, "negatives": 15, "epochs": round(0.78 * chosen["epochs"])}
    return chosen


def skipgram_preset(name: str, tokens: int) -> dict[str, Any]:
    paper = {"window": 10, "learning_rate": 0.025, "shared_negatives": False, "shuffle": False}
    return _preset(name, tokens) | (paper if name == "paper" else {"join_pmi": tokens in _JOINED_TEXTS})
