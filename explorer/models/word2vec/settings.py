"""Settings and presets of CBOW and skip-gram."""

from dataclasses import dataclass
from typing import Any

from explorer.base.settings import setting
from explorer.models.schedule import TrainingSettings

_NEGATIVE = ("objective", ("negative",))


@dataclass(frozen=True)
class Word2vecSettings(TrainingSettings):
    dimensions: int = setting(
        100, "Dimensions", "The length of each word's vector.", low=2, high=2048, fixed=True
    )
    window: int = setting(5, "Window", "How many words on each side count as context.", low=1, high=100)
    dynamic_window: bool = setting(
        True,
        "Dynamic window",
        "Draw the radius from 1 to the window at each word, so that near words count more.",
    )
    objective: str = setting(
        "negative",
        "Objective",
        "How the model is spared scoring every word of the vocabulary. The full softmax does score them "
        "all, and is very slow.",
        choices={
            "negative": "Negative sampling",
            "hierarchical": "Hierarchical softmax",
            "softmax": "Full softmax",
        },
        fixed=True,
    )
    negatives: int = setting(
        5,
        "Negatives",
        "Random words that each true one is told apart from.",
        low=1,
        high=1000,
        when=_NEGATIVE,
    )
    negative_exponent: float = setting(
        0.75,
        "Negative exponent",
        "Negatives are drawn in proportion to count to this power: 0 is uniform, and 1 follows the text.",
        low=-2,
        high=2,
        when=_NEGATIVE,
    )
    subsample: float = setting(
        1e-4,
        "Subsampling",
        "Words more frequent than this share of the text are often skipped. Smaller drops more; 0 drops none.",
        high=1,
    )
    subsample_formula: str = setting(
        "word2vec",
        "Subsampling formula",
        "A word of frequency f is kept with probability sqrt(t/f) + t/f in word2vec.c and gensim, "
        "and sqrt(t/f) in the paper.",
        choices={"word2vec": "word2vec.c", "paper": "The paper's"},
    )
    learning_rate: float = setting(
        0.05,
        "Learning rate",
        "The size of the first updates. It falls linearly to almost 0. Too high a rate makes training diverge.",
        low=1e-6,
        high=1000,
    )


@dataclass(frozen=True)
class CbowSettings(Word2vecSettings):
    pass


@dataclass(frozen=True)
class SkipGramSettings(Word2vecSettings):
    shared_negatives: bool = setting(
        True,
        "Share negatives",
        "Draw one set of negatives for a whole window, which is faster. The paper draws a set for each pair.",
        when=_NEGATIVE,
    )


def cbow_preset(name: str, tokens: int) -> dict[str, Any]:
    return {}


def skipgram_preset(name: str, tokens: int) -> dict[str, Any]:
    return {}
