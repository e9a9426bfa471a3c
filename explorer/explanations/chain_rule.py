"""A sentence's probability as a product, with the context that the model really sees in each factor."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer.base.messages import format_probability
from explorer.explanations.sentence_ranking import ScoredLine
from explorer.runs.sentences import UNKNOWN_SHARE
from explorer.text.tokenizer import END, START, UNKNOWN

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Factor(NamedTuple):
    word: str
    context: Sequence[str]
    probability: float
    arithmetic: str = ""  # that comes to the probability, where it is short


@dataclass(frozen=True)
class Chain:
    name: str
    context_length: int | None  # None: all that came before
    factors: Sequence[Factor]

    @property
    def log10(self) -> float:
        return sum(math.log10(each.probability) if each.probability else -math.inf for each in self.factors)

    @property
    def perplexity(self) -> float:
        return math.pow(10, exponent) if (exponent := -self.log10 / len(self.factors)) < 300 else math.inf


def factors_of(words: Sequence[str], probabilities: Sequence[float], context_length: int | None) -> list[Factor]:
    factors = []
    read = [START]
    for word, probability in zip(words, probabilities, strict=True):
        first = 0 if context_length is None else max(0, len(read) - context_length)
        factors.append(Factor(word, read[first:], probability))
        read = [START] if word == END else [*read, word]
    return factors


def chain_of(line: ScoredLine) -> Chain | None:
    """None for a model that gives no probability to a sentence."""
    model, tokens = line.run.trained.next_token, line.score.tokens
    if model is None:
        return None
    words = [UNKNOWN if token.unknown else line.shown(token) for token in tokens]
    factors = factors_of(words, [token.probability for token in tokens], model.context_length)
    for place, token in enumerate(tokens):
        if token.is_unlisted:
            arithmetic = f"{format_probability(token.probability)} × {format_probability(UNKNOWN_SHARE)}"
            factors[place] = Factor(token.token, factors[place].context, token.probability * UNKNOWN_SHARE, arithmetic)
    return Chain(line.run.name, model.context_length, factors)


def power_of_ten(log10: float) -> str:
    """Such as 3.2 × 10⁻⁹. A long sentence's probability is too small for a float."""
    if math.isinf(log10):
        return "0"
    power = math.floor(log10 + 0.002)  # so that 9.98 becomes 1.0 of the next power
    if power > -3:
        return f"{10**log10:.3g}"
    return f"{10 ** (log10 - power):.1f} × 10{str(power).translate(_RAISED)}"
