"""Ways to turn counts into probabilities.

In the docstrings, c is the count of (h w), C the total count after the context h, T the number of
distinct words after it, h' is h without its oldest word, V the number of outcomes, and n[c] the
number of n-grams of one order that occur c times.
"""

from explorer.models.ngram.smoothing.absolute_discounting import AbsoluteDiscounting
from explorer.models.ngram.smoothing.base import Smoothing
from explorer.models.ngram.smoothing.good_turing import GoodTuring
from explorer.models.ngram.smoothing.jelinek_mercer import JelinekMercer
from explorer.models.ngram.smoothing.katz import Katz
from explorer.models.ngram.smoothing.kneser_ney import KneserNey
from explorer.models.ngram.smoothing.plain import Additive, MaximumLikelihood
from explorer.models.ngram.smoothing.witten_bell import WittenBell

__all__ = ["BY_NAME", "Smoothing"]

BY_NAME: dict[str, type[Smoothing]] = {
    "mle": MaximumLikelihood,
    "additive": Additive,
    "good-turing": GoodTuring,
    "katz": Katz,
    "jelinek-mercer": JelinekMercer,
    "witten-bell": WittenBell,
    "absolute": AbsoluteDiscounting,
    "kneser-ney": KneserNey,
}
