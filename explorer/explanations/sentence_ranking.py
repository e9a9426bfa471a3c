"""Several sentences under several runs, with the order in which each run prefers them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.models.pretrained.gallery import ModelMissingError
from explorer.runs.run import Run
from explorer.runs.sentences import BLANK, Score, TokenScore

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
        merits = {place: _merit(score) for place, score in scores.items() if not any(t.unknown for t in score.tokens)}
        for place, score in scores.items():
            ranked = place in merits and len(merits) > 1
            rank = 1 + sum(other > merits[place] + _TIE for other in merits.values()) if ranked else 0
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


def _merit(score: Score) -> float:
    """The logarithm of the sentence's probability or pseudo-likelihood; or else of its mean context fit."""
    if (total := score.pseudo_log10 if score.log10_probability is None else score.log10_probability) is not None:
        return total
    return sum(math.log10(max(token.probability, 1e-300)) for token in score.tokens) / len(score.tokens)
