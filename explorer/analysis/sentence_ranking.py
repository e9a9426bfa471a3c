"""Several sentences under several runs, with the order in which each run prefers them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.base.reporter import Reporter
from explorer.runs.run import Run
from explorer.runs.sentences import BLANK, Score, TokenScore


@dataclass(frozen=True)
class ScoredLine:
    run: Run
    sentence: str
    score: Score
    rank: int  # among the sentences under this run; 0 if it is alone, or has an unknown word

    def shown(self, token: TokenScore) -> str:
        return self.run.corpus.vocabulary.shown(token.token)


def rank_lines(runs: Sequence[Run], lines: Sequence[str], reporter: Reporter) -> list[ScoredLine]:
    by_line: list[list[ScoredLine]] = [[] for _ in lines]
    for run in runs:
        scores = {}
        for place, line in enumerate(lines):
            reporter.check()
            if not BLANK.search(line) and run.sentence_model.tokenization.split(line[:1000]):
                scores[place] = run.score(line)
        # <unk> stands for every unknown word at once, so a line of nonsense would win.
        merits = {place: _merit(score) for place, score in scores.items() if not any(t.unknown for t in score.tokens)}
        for place, score in scores.items():
            ranked = place in merits and len(merits) > 1
            rank = 1 + sum(other > merits[place] for other in merits.values()) if ranked else 0
            by_line[place].append(ScoredLine(run, lines[place], score, rank))
    return [row for rows in by_line for row in rows]


def _merit(score: Score) -> float:
    """The sentence's probability; or without one, the geometric mean of its context fits."""
    if score.log10_probability is not None:
        return score.log10_probability
    return sum(math.log10(max(token.probability, 1e-300)) for token in score.tokens) / len(score.tokens)
