"""Analogy questions and rated word pairs, scored by gensim's conventions so that figures compare."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from explorer.base.arrays import blocks
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File
from explorer.vectors.word_vectors import WordVectors, how_many

ANALOGY_WORDS = 30_000


@dataclass(frozen=True)
class AnalogyResult:
    accuracy: float  # of the answered questions; NaN if there are none
    correct: int
    answered: int  # all four words are known
    total: int


@dataclass(frozen=True)
class PairResult:
    spearman: float  # NaN if too few pairs are answered
    answered: int
    total: int


def evaluate_analogies(
    vectors: WordVectors, questions: PathLike, *, words: int = ANALOGY_WORDS, reporter: Reporter | None = None
) -> AnalogyResult:
    """3CosAdd among the `words` most frequent words (0: all), ignoring case. A line is `a b c answer`."""
    reporter = reporter or Reporter()
    rows = []
    for number, line in _lines(questions, comment=":"):
        if len(fields := line.split()) != 4:
            raise _bad_line(questions, number, "athens greece oslo norway")
        rows.append(fields)
    unit = vectors.unit[: how_many(words, len(vectors))]
    index = _folded_index(vectors.words[: len(unit)])
    first_spelling = np.array([index[word.lower()] for word in vectors.words[: len(unit)]])
    variants = np.flatnonzero(first_spelling != np.arange(len(unit)))
    known = np.array([[index.get(word.lower(), -1) for word in row] for row in rows])
    known = known[(known >= 0).all(1)]
    correct = 0
    for block in blocks(len(known), 256):
        reporter.check()
        reporter.post(Progress(Message("Answering analogies"), block.start / len(known)))
        a, b, c, expected = known[block].T
        similarities = (unit[b] - unit[a] + unit[c]) @ unit.T
        for given in (a, b, c):
            similarities[np.arange(len(given)), given] = -np.inf
            question, variant = np.nonzero(first_spelling[variants] == given[:, None])
            similarities[question, variants[variant]] = -np.inf
        correct += int((first_spelling[similarities.argmax(1)] == expected).sum())
    return AnalogyResult(correct / len(known) if len(known) else math.nan, correct, len(known), len(rows))


def evaluate_pairs(vectors: WordVectors, pairs: PathLike) -> PairResult:
    """Spearman's correlation of cosines with people's ratings, ignoring case. A line is `a b rating`."""
    from scipy.stats import spearmanr

    index = _folded_index(vectors.words)
    ratings, cosines, total = [], [], 0
    for position, (number, line) in enumerate(_lines(pairs, comment="#")):
        separator = next((mark for mark in "\t;," if line.count(mark) >= 2), None)
        try:
            a, b, rating = (field.strip(' "') for field in line.split(separator)[:3])
            value = float(rating.replace(",", "."))
        except ValueError:
            if position == 0:  # a header
                continue
            raise _bad_line(pairs, number, "tiger cat 7.35") from None
        total += 1
        if a.lower() in index and b.lower() in index:
            ratings.append(value)
            cosines.append(float(vectors.unit[index[a.lower()]] @ vectors.unit[index[b.lower()]]))
    varied = len(set(ratings)) > 1 and len(set(cosines)) > 1
    return PairResult(float(spearmanr(ratings, cosines)[0]) if varied else math.nan, len(ratings), total)


def _folded_index(words: tuple[str, ...]) -> dict[str, int]:
    """Of several spellings of a word, the most frequent stands for all."""
    return {word.lower(): row for row, word in reversed(list(enumerate(words)))}


def _lines(name: PathLike, comment: str) -> Iterator[tuple[int, str]]:
    path = Path(name)
    lines = [(number, line.strip()) for number, line in enumerate(read_lines(File.at(path), Reporter()), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith(comment)]
    if not lines:
        raise LexiscopeError("“{path}” has nothing to evaluate on. Choose another file.", path=str(path))
    return iter(lines)


def _bad_line(path: PathLike, number: int, example: str) -> LexiscopeError:
    return LexiscopeError(
        "Line {line} of “{path}” isn't understood. Each line should look like: {example}",
        line=number,
        path=str(path),
        example=example,
    )
