"""Settings and presets of the n-gram model."""

from dataclasses import dataclass
from typing import Any

from explorer.base.settings import Settings, setting
from explorer.text.corpus import Corpus

SMOOTHINGS = {
    "mle": "Maximum likelihood",
    "additive": "Additive",
    "good-turing": "Good-Turing",
    "katz": "Katz",
    "jelinek-mercer": "Jelinek-Mercer",
    "witten-bell": "Witten-Bell",
    "absolute": "Absolute discounting",
    "kneser-ney": "Kneser-Ney",
}


@dataclass(frozen=True)
class NgramSettings(Settings):
    order: int = setting(
        3,
        "Order",
        "The n of n-gram: a word and the n - 1 before it.",
        raised="The model sees more words, but more of its contexts have never occurred, and it takes more memory.",
        low=1,
        high=6,
    )
    smoothing: str = setting(
        "kneser-ney", "Smoothing", "How probability is moved to n-grams that were never seen.", choices=SMOOTHINGS
    )
    delta: float = setting(
        1.0,
        "Added count",
        "What is added to every count. 1 is Laplace's rule.",
        raised="More probability goes to n-grams that were never seen, and soon nearly all of it.",
        low=1e-9,
        high=1000,
        when=("smoothing", ("additive",)),
    )
    discount: float = setting(
        0.0,
        "Discount",
        "What is taken from every count. 0 estimates it for each order.",
        raised="Rare n-grams are trusted less, and shorter contexts count for more.",
        high=1,
        when=("smoothing", ("absolute",)),
    )
    katz_limit: int = setting(
        7,
        "Discount up to",
        "Larger counts are trusted as they are.",
        raised="Larger counts give up some of their probability too.",
        low=1,
        high=100,
        when=("smoothing", ("katz",)),
    )
    cutoff: int = setting(
        0,
        "Count cut-off",
        "Drop n-grams of order 3 and up that occur this often or less. Their probability goes to the shorter context.",
        raised="The model keeps fewer n-grams, and its perplexity usually rises.",
        high=1_000_000,
        when=("smoothing", ("katz", "jelinek-mercer", "witten-bell", "absolute", "kneser-ney")),
    )


def preset(name: str, tokens: int) -> dict[str, Any]:
    return {"order": {"quick": 3, "balanced": 4, "best": 5, "paper": 5}[name]}


def memory(corpus: Corpus, settings: NgramSettings) -> dict[str, float]:
    """Estimate the bytes, by the setting to lower, as measured on Wikipedia, where most long n-grams occur once."""
    return {"Order": corpus.training.tokens * (12.0 + 10 * settings.order)}
