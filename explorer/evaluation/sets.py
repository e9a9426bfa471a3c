"""Reads analogy questions and rated word pairs: from a file, a downloaded sample, or our own small sets."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.reporter import Reporter
from explorer.evaluation import own_sets
from explorer.sources.decoding import read_lines
from explorer.sources.file_kinds import Kind, identify
from explorer.sources.files import SAMPLE_PREFIX, File
from explorer.sources.samples.catalogue import find_sample
from explorer.sources.table_files.rows import first_lines, guess_delimiter, split_lines
from explorer.sources.table_files.spreadsheets import workbook_rows
from explorer.text.chinese import is_chinese
from explorer.text.vocabulary import Vocabulary

MOST_LINES = 1_000_000

_MOST_ABOVE = 5  # lines of title and header
_QUESTION, _PAIR = "athens greece oslo norway", "tiger cat 7.35"
_ANSWER = "answer|target|expected|答案"
_QUESTION_NAMES = (  # what headers call a, b, c and the answer. An x stands for the star of a*
    ("a", "b", "c", f"d|{_ANSWER}"),
    ("a", "ax|astar", "b", f"bx|bstar|{_ANSWER}"),
    ("word1|w1|词1", "word2|w2|词2", "word3|w3|词3", f"word4|w4|词4|{_ANSWER}"),
    ("worda", "wordb", "wordc", f"wordd|{_ANSWER}"),
)
_SECTION_NAMES = "section", "category", "relation", "type", "类别"
_TITLE_WORD = re.compile(r"analog|questions|类比", re.IGNORECASE)
_WORD_NAME = re.compile(r"word|term|item|词", re.IGNORECASE)
_RATING_NAME = re.compile(r"sim|score|rating|human|gold|related|相似|分", re.IGNORECASE)
_MEAN_NAME = re.compile(r"mean|average|avg|平均", re.IGNORECASE)
_SPREAD_NAME = re.compile(r"(?<![a-z])(sd|std|se|var)|deviation|标准差", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|\.\d+)([eE][-+]?\d+)?")


class _Row(NamedTuple):
    number: int  # of its line
    cells: list[str]


def read_questions(source: PathLike | None, vocabulary: Vocabulary) -> dict[str, list[list[str]]]:
    """Read analogies by section: a line is `a b c answer`, or `: name` to begin one. With no source, use ours."""
    if source is None:
        relations = own_sets.CHINESE_RELATIONS if _is_chinese(vocabulary) else own_sets.ENGLISH_RELATIONS
        return {
            name: [f"{first} {second}".split() for first, second in permutations(pairs.split(","), 2)]
            for name, pairs in relations.items()
        }
    rows = _rows(source)
    header, columns, section = None, None, None
    for place, (_, cells) in enumerate(rows[:_MOST_ABOVE]):
        if found := _question_columns(cells):
            header, (columns, section) = place, found
        if found or (len(cells) == 4 and _all_known(cells, vocabulary)):
            break
    sections: dict[str, list[list[str]]] = {}
    name = ""
    for place, (number, cells) in enumerate(rows[0 if header is None else header + 1 :]):
        if cells[0].startswith(":"):
            name = " ".join(cells)[1:].strip()
            continue
        words = [cell for cell in cells if cell] if columns is None else [_cell(cells, column) for column in columns]
        words = _four_words(words)
        is_question = len(words) == 4 and all(words)
        # A title of four words is told by the section that follows it, and by having words that no question could.
        may_be_title = not sections and not name and place < _MOST_ABOVE and header is None
        reads_as_title = may_be_title and (_heads_sections(rows, place) or _TITLE_WORD.search(" ".join(words)))
        if (may_be_title and not is_question) or (reads_as_title and not _all_known(words, vocabulary)):
            continue
        if not is_question:
            raise _bad_line(source, number if sections or name or header is not None else rows[0].number, _QUESTION)
        sections.setdefault(name if section is None else _cell(cells, section), []).append(words)
    if not sections:
        raise _unusable(source, [row for row in rows if not row.cells[0].startswith(":")], _QUESTION)
    return sections


def _four_words(cells: list[str]) -> list[str]:
    """Find the words of a question, which may be all in one cell, or be written as a:b::c:d."""
    joined = " ".join(cells)
    if re.fullmatch(r"[^:]+:[^:]+(::| )[^:]+:[^:]+", joined):
        return joined.replace(":", " ").split()
    return joined.split() if len(cells) == 1 else cells


def _question_columns(names: Sequence[str]) -> tuple[list[int], int | None] | None:
    """Read a header as the columns of a, b, c and the answer, and that of the section. Other rows give None."""
    spelled = [re.sub(r"[\W_]", "", name.casefold().replace("*", "'").replace("'", "x")) for name in names]
    section = next((place for place, name in enumerate(spelled) if name in _SECTION_NAMES), None)
    for roles in _QUESTION_NAMES:
        found = [next((place for place, name in enumerate(spelled) if name in role.split("|")), -1) for role in roles]
        if min(found) >= 0:
            return found, section
    return None


def _heads_sections(rows: Sequence[_Row], place: int) -> bool:
    return any(row.cells[0].startswith(":") for row in rows[place + 1 : _MOST_ABOVE + 1])


def _all_known(words: Sequence[str], vocabulary: Vocabulary) -> bool:
    return all(vocabulary.row_of(word) is not None for word in words)


def read_pairs(source: PathLike | None, vocabulary: Vocabulary) -> list[tuple[str, str, float]]:
    """Read lines of two words and a rating, in any order. With no source, use ours in the words' language."""
    if source is None:
        listed = own_sets.CHINESE_PAIRS if _is_chinese(vocabulary) else own_sets.ENGLISH_PAIRS
        return [(a, b, float(rating)) for a, b, rating in map(str.split, listed.split(","))]
    rows = [row for row in _rows(source) if not row.cells[0].startswith("#")]
    first = _first_pair(rows)
    if first is None:
        raise _unusable(source, rows[1:], _PAIR)
    names = rows[first - 1].cells if first else []
    a, b, rating = _pair_columns(names, [row.cells for row in rows[first : first + 200]])
    pairs = []
    for number, cells in rows[first:]:
        pairs.append((_cell(cells, a), _cell(cells, b), _number(_cell(cells, rating))))
        if not (pairs[-1][0] and pairs[-1][1] and math.isfinite(pairs[-1][2])):
            raise _bad_line(source, number, _PAIR)
    return pairs


def _first_pair(rows: Sequence[_Row]) -> int | None:
    """Find the first row below any title and header: it has numbers where most rows have them, and no year."""
    shapes = [tuple(math.isfinite(_number(cell)) for cell in row.cells if cell) for row in rows[:200]]
    rated = [shape for shape in shapes if len(shape) >= 3 and any(shape)]
    if not rated:
        return None
    usual = max(reversed(rated), key=rated.count)
    for place, shape in enumerate(shapes[: _MOST_ABOVE + 1]):
        fits = len(shape) == len(usual) and all(
            is_number or not wanted for is_number, wanted in zip(shape, usual, strict=True)
        )
        later = [_largest(row) for row in rows[place + 1 : 200]]
        has_year = len(later) > 1 and _largest(rows[place]) > max(1000, 10 * max(later))
        if fits and not has_year:
            return place
    return None


def _largest(row: _Row) -> float:
    return max(filter(math.isfinite, map(_number, row.cells)), default=0)


def _pair_columns(names: Sequence[str], rows: Sequence[Sequence[str]]) -> tuple[int, int, int]:
    """Find the columns of the two words and of the rating."""
    columns = [[_cell(row, place) for row in rows] for place in range(len(rows[0]))]
    used = [place for place, cells in enumerate(columns) if any(cells)]
    numeric = [place for place in used if 2 * sum(math.isfinite(_number(cell)) for cell in columns[place]) > len(rows)]
    words = [place for place in used if place not in numeric]
    if len(words) < 2:  # the words are items' ids
        return used[0], used[1], used[2]
    named = [place for place in words if _WORD_NAME.search(_cell(names, place))]
    # A part of speech has few values.
    a, b = sorted(named[:2] if len(named) > 1 else sorted(words, key=lambda place: -len(set(columns[place])))[:2])
    rated = [place for place in numeric if not _SPREAD_NAME.search(_cell(names, place))]
    ratings = [place for name in (_MEAN_NAME, _RATING_NAME) for place in rated if name.search(_cell(names, place))]
    ratings += [place for place in rated if not _numbers_the_rows(columns[place])]
    return a, b, (ratings or numeric[::-1] or used[2:])[0]


def _numbers_the_rows(cells: Sequence[str]) -> bool:
    return all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)


def _number(cell: str) -> float:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else math.nan


def _cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _is_chinese(vocabulary: Vocabulary) -> bool:
    return is_chinese(" ".join(vocabulary.words[:200]))


def _rows(source: PathLike) -> list[_Row]:
    """Read the rows that aren't empty. The cells of a file with no other delimiter have spaces between them."""
    name = str(source)
    reporter = Reporter()
    is_sample = name.startswith(SAMPLE_PREFIX)
    file = find_sample(name.removeprefix(SAMPLE_PREFIX)).source().files[0] if is_sample else File.at(Path(source))
    kind, encoding = identify(file)
    if kind == Kind.WORKBOOK:
        rows: Iterable[list[str]] = workbook_rows(file, None, reporter)
    else:
        start = [line for line in first_lines(file, encoding or "utf-8") if not line.startswith(("#", ":"))]
        delimiter = guess_delimiter(start[len(start) // 2 :])  # below any title
        lines = read_lines(file, reporter, encoding)
        rows = (_cells(line, delimiter) for line in lines)
    numbered = list(islice(enumerate(rows, 1), MOST_LINES + 1))
    if len(numbered) > MOST_LINES:
        raise LexiscopeError("“{path}” has more than {most} lines. Use a part of it.", path=name, most=MOST_LINES)
    return [_Row(number, [cell.strip() for cell in cells]) for number, cells in numbered if "".join(cells).strip()]


def _cells(line: str, delimiter: str | None) -> list[str]:
    cells: list[str] = next(split_lines([line], delimiter), []) if delimiter else []
    if len(cells) > 2 or not line.strip(",;"):
        return cells
    return [cell.strip('"') for cell in line.split()]  # also where the only comma is a decimal one


def _unusable(source: PathLike, rows: Sequence[_Row], example: str) -> LexiscopeError:
    if rows:
        return _bad_line(source, rows[0].number, example)
    return LexiscopeError("“{path}” has nothing to evaluate on. Choose another file.", path=str(source))


def _bad_line(source: PathLike, number: int, example: str) -> LexiscopeError:
    return LexiscopeError(
        "Line {line} of “{path}” isn't understood. Each line should look like: {example}",
        line=number,
        path=str(source),
        example=example,
    )
