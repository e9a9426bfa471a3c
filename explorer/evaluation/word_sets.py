"""Analogy questions and rated word pairs, scored by gensim's conventions so that figures compare."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, blocks, offsets
from explorer.base.estimates import Estimate, Interval, correlation_interval, effective_count
from explorer.base.files import PathLike
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.evaluation.results import TEST, VOCABULARY, RatedPair, Result, Section, key_of, share, share_estimate
from explorer.evaluation.sets import read_pairs, read_questions
from explorer.spaces.space import how_many
from explorer.spaces.word_vectors import WordVectors

ANALOGY_WORDS = 30_000
_COSINES = 1 << 25  # held at a time


@dataclass(frozen=True)
class AnalogyResult:
    accuracy: float  # of the answered questions; NaN if there are none
    correct: int
    answered: int  # all four words are known
    total: int
    interval: Interval  # of 95%, had the questions been made of other word pairs

    def __str__(self) -> str:
        return str(Estimate(self.accuracy, self.answered, self.interval, is_share=True))


@dataclass(frozen=True)
class PairResult:
    spearman: float  # NaN if too few pairs are answered
    answered: int
    total: int
    interval: Interval  # of 95%, had other pairs been rated

    def __str__(self) -> str:
        return str(Estimate(self.spearman, self.answered, self.interval))


def evaluate_analogies(
    vectors: WordVectors, questions: PathLike, *, words: int = ANALOGY_WORDS, reporter: Reporter | None = None
) -> AnalogyResult:
    """Answer lines of `a b c answer` by 3CosAdd among the `words` most frequent words (0: all), ignoring case."""
    found = answer_analogies(vectors, questions, words, reporter or Reporter())
    correct = sum(each.correct for each in found.sections)
    estimate = share_estimate(found.value, found.answered, found.effective)
    return AnalogyResult(found.value, correct, found.answered, found.total, estimate.interval)


def evaluate_pairs(vectors: WordVectors, pairs: PathLike) -> PairResult:
    """Correlate cosines with the ratings in lines of `a b rating` (Spearman), ignoring case."""
    found = rate_pairs(vectors, pairs)
    return PairResult(found.value, found.answered, found.total, correlation_interval(found.value, found.answered))


def answer_analogies(vectors: WordVectors, source: PathLike | None, words: int, reporter: Reporter) -> Result:
    by_section = read_questions(source, vectors.vocabulary)
    asked = [word.lower() for questions in by_section.values() for question in questions for word in question]
    names = vectors.words[: how_many(words, len(vectors))]
    index = _folded_index(names)
    rows = np.array([index.get(word, -1) for word in asked]).reshape(-1, 4)
    known = rows.min(1) >= 0
    given = np.full(len(rows), -1)
    first_spelling = np.array([index[word.lower()] for word in names])
    given[known] = _answers(vectors.unit[: len(names)], rows[known, :3], first_spelling, reporter)
    right = known & (given == rows[:, 3])
    table = np.column_stack([rows, given])
    word_pairs = np.sort(rows.reshape(-1, 2, 2)) @ [len(names), 1]  # a number for (a, b), and one for (c, answer)
    bounds = offsets(np.array([len(each) for each in by_section.values()]))
    sections = []
    for name, part in zip(by_section, map(slice, bounds, bounds[1:]), strict=True):
        missed = table[part][known[part] & ~right[part]].tolist()
        misses = tuple((names[a], names[b], names[c], names[d], names[e]) for a, b, c, d, e in missed)
        marks = right[part][known[part]]
        effective = effective_count(marks, word_pairs[part][known[part]])
        sections.append(Section(name, int(marks.sum()), len(marks), len(known[part]), misses, effective))
    return Result(
        value=share(int(right.sum()), int(known.sum())),
        answered=int(known.sum()),
        total=len(rows),
        effective=effective_count(right[known], word_pairs[known]),
        basis={VOCABULARY: key_of(sorted(names)), TEST: key_of(asked)},
        sections=tuple(sections),
    )


def _answers(unit: Array, questions: Array, first_spelling: Array, reporter: Reporter) -> Array:
    """Use x . (b - a + c) = x . b - x . a + x . c, since a set asks about few words many times."""
    from explorer.evaluation.best_sums import best_sums

    answers = np.empty(len(questions), np.int64)
    room = max(3, _COSINES // len(unit))
    waiting = list(blocks(len(questions), 4096))[::-1]
    while waiting:
        block = waiting.pop()
        used, places = np.unique(questions[block], return_inverse=True)
        if len(used) > room:
            middle = (block.start + block.stop) // 2
            waiting += [slice(middle, block.stop), slice(block.start, middle)]
            continue
        reporter.progress(Message("Answering analogies"), block.start / len(questions))
        best_sums(unit[used] @ unit.T, places.reshape(-1, 3), questions[block], first_spelling, answers[block])
    return answers


def rate_pairs(vectors: WordVectors, source: PathLike | None) -> Result:
    from scipy.stats import spearmanr

    index = _folded_index(vectors.words)
    unit = vectors.unit
    listed = read_pairs(source, vectors.vocabulary)
    pairs = tuple(
        RatedPair(a, b, rating, float(unit[index[a.lower()]] @ unit[index[b.lower()]]))
        for a, b, rating in listed
        if a.lower() in index and b.lower() in index
    )
    ratings = [pair.rating for pair in pairs]
    cosines = [pair.cosine for pair in pairs]
    varied = len(set(ratings)) > 1 and len(set(cosines)) > 1
    return Result(
        value=float(spearmanr(ratings, cosines)[0]) if varied else math.nan,
        answered=len(pairs),
        total=len(listed),
        basis={VOCABULARY: key_of(sorted(vectors.words)), TEST: key_of(map(repr, listed))},
        pairs=pairs,
    )


def _folded_index(words: Sequence[str]) -> dict[str, int]:
    """Index the words in lower case. Of several spellings, the most frequent stands for all."""
    return {word.lower(): row for row, word in reversed(list(enumerate(words)))}
