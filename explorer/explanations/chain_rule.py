"""Several sentences ranked under several runs, and each one's probability as the product of the chain rule."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.messages import format_probability
from explorer.base.reporter import Reporter
from explorer.models.pretrained.gallery import ModelMissingError
from explorer.runs.run import Run
from explorer.runs.sentences import BLANK, UNKNOWN_SHARE, Score, TokenScore
from explorer.text.tokenizer import END, START, UNKNOWN

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_TIE = 1e-5  # of a logarithm. Sums of the same terms in another order differ by less


@dataclass(frozen=True)
class ScoredLine:
    run: Run
    sentence: str
    score: Score
    rank: int  # among the sentences under this run; 0 if it is alone, or has an unknown word

    def shown(self, token: TokenScore) -> str:
        return self.run.corpus.vocabulary.shown(token.token)


@dataclass(frozen=True)
class Ranking:
    rows: list[ScoredLine]
    refusals: list[LexiscopeError]  # of pretrained models, which mustn't hide the other runs' rows

    @property
    def missing_model(self) -> str:
        return next((each.wanted for each in self.refusals if isinstance(each, ModelMissingError)), "")


def rank_lines(runs: Sequence[Run], lines: Sequence[str], reporter: Reporter) -> Ranking:
    by_line: list[list[ScoredLine]] = [[] for _ in lines]
    refusals = []
    for run in runs:
        try:
            scores = _scores(run, lines, reporter)
        except LexiscopeError as error:
            if not run.trained.subwords:
                raise
            refusals.append(error)
            continue
        # A run can't tell one unknown word from another, so it has no opinion of a line with one.
        logs = {place: _log_score(score) for place, score in scores.items() if not any(t.unknown for t in score.tokens)}
        for place, score in scores.items():
            ranked = place in logs and len(logs) > 1
            rank = 1 + sum(other > logs[place] + _TIE for other in logs.values()) if ranked else 0
            by_line[place].append(ScoredLine(run, lines[place], score, rank))
    return Ranking([row for rows in by_line for row in rows], refusals)


def _scores(run: Run, lines: Sequence[str], reporter: Reporter) -> dict[int, Score]:
    scores = {}
    model = run.sentence_model
    for place, line in enumerate(lines):
        reporter.check()
        if not BLANK.search(line) and (line.strip() if model.subwords else model.tokenization.split(line[:1000])):
            scores[place] = run.score(line)
    return scores


def _log_score(score: Score) -> float:
    """Return the logarithm of the sentence's probability or pseudo-likelihood; or else of its mean context fit."""
    if (total := score.pseudo_log10 if score.log10_probability is None else score.log10_probability) is not None:
        return total
    return sum(math.log10(max(token.probability, 1e-300)) for token in score.tokens) / len(score.tokens)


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
    """Write a line's score as a product, or return None if the model gives a sentence no probability."""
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
    """Format a probability as in 3.2 × 10⁻⁹, from its logarithm, since it may be too small for a float."""
    if math.isinf(log10):
        return "0"
    power = math.floor(log10 + 0.002)  # so that 9.98 becomes 1.0 of the next power
    if power > -3:
        return f"{10**log10:.3g}"
    return f"{10 ** (log10 - power):.1f} × 10{str(power).translate(_SUPERSCRIPTS)}"
