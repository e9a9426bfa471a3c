"""Reads analogy questions and rated word pairs: from a file, a downloaded sample, or our own small sets."""

import math
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from explorer.analysis.evaluation import own_sets
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File
from explorer.sources.samples.catalogue import find_sample
from explorer.sources.source import SAMPLE_PREFIX
from explorer.text.chinese import is_chinese
from explorer.text.vocabulary import Vocabulary

MOST_LINES = 1_000_000


def read_questions(source: PathLike | None, vocabulary: Vocabulary) -> dict[str, list[list[str]]]:
    """By section. A line is `a b c answer`, or `: name` to begin a section. None: ours, in the words' language."""
    if source is None:
        relations = own_sets.CHINESE_RELATIONS if _is_chinese(vocabulary) else own_sets.ENGLISH_RELATIONS
        return {
            name: [f"{first} {second}".split() for first, second in permutations(pairs.split(","), 2)]
            for name, pairs in relations.items()
        }
    sections: dict[str, list[list[str]]] = {}
    name = ""
    for number, line in _lines(source):
        if line.startswith(":"):
            name = line[1:].strip()
        elif len(fields := line.split()) == 4:
            sections.setdefault(name, []).append(fields)
        else:
            raise _bad_line(source, number, "athens greece oslo norway")
    if not sections:
        raise _empty(source)
    return sections


def read_pairs(source: PathLike | None, vocabulary: Vocabulary) -> list[tuple[str, str, float]]:
    """A line is `a b rating`. None: ours, in the words' language."""
    if source is None:
        listed = own_sets.CHINESE_PAIRS if _is_chinese(vocabulary) else own_sets.ENGLISH_PAIRS
        return [(a, b, float(rating)) for a, b, rating in map(str.split, listed.split(","))]
    pairs = []
    for position, (number, line) in enumerate(each for each in _lines(source) if not each[1].startswith("#")):
        separator = next((mark for mark in "\t;," if line.count(mark) >= 2), None)
        try:
            a, b, rating = (field.strip(' "') for field in line.split(separator)[:3])
            value = float(rating.replace(",", ".")) if a and b else math.nan
        except ValueError:
            value = math.nan
        if math.isfinite(value):
            pairs.append((a, b, value))
        elif position:  # the first line may be a header
            raise _bad_line(source, number, "tiger cat 7.35")
    if not pairs:
        raise _empty(source)
    return pairs


def _is_chinese(vocabulary: Vocabulary) -> bool:
    return is_chinese(" ".join(vocabulary.words[:200]))


def _lines(source: PathLike) -> Iterator[tuple[int, str]]:
    name = str(source)
    is_sample = name.startswith(SAMPLE_PREFIX)
    file = find_sample(name.removeprefix(SAMPLE_PREFIX)).source().files[0] if is_sample else File.at(Path(source))
    for number, line in enumerate(read_lines(file, Reporter()), 1):
        if number > MOST_LINES:
            raise LexiscopeError("“{path}” has more than {most} lines. Use a part of it.", path=name, most=MOST_LINES)
        if line.strip().strip(",;"):  # a spreadsheet's empty row is only separators
            yield number, line.strip()


def _empty(source: PathLike) -> LexiscopeError:
    return LexiscopeError("“{path}” has nothing to evaluate on. Choose another file.", path=str(source))


def _bad_line(source: PathLike, number: int, example: str) -> LexiscopeError:
    return LexiscopeError(
        "Line {line} of “{path}” isn't understood. Each line should look like: {example}",
        line=number,
        path=str(source),
        example=example,
    )
