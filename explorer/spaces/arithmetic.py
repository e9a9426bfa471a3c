"""Reads a sum of words, such as: madrid - spain + 0.5 * france

A word that has an operator in it is taken whole if the vocabulary has it (peace-loving), and any
word can be put in double or single quotes ("-"). A quote inside quotes is doubled.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.text.vocabulary import Vocabulary

_LONGEST = 2000  # characters
_SIGNS = {"+": 1, "＋": 1, ",": 1, "，": 1, "-": -1, "−": -1, "–": -1, "－": -1}
_TIMES = "*×＊"
_OPERATORS = re.escape("".join(_SIGNS) + _TIMES)
_PIECE = re.compile(rf"""("(?:[^"]|"")+"|“[^”]+”|'(?:[^']|'')+'(?![^\s{_OPERATORS}]))|([^\s"“]+)|\S""")
_WEIGHT = re.compile(r"\d{1,6}(\.\d*)?|\.\d+", re.ASCII)


class Summand(NamedTuple):
    row: int
    weight: float


class _Token(NamedTuple):
    text: str
    is_operator: bool


def _tokens(expression: str, vocabulary: Vocabulary) -> Iterator[_Token]:
    for piece in _PIECE.finditer(expression):
        quoted, bare = piece.groups()
        if quoted:
            yield _Token(quoted[1:-1].replace(2 * quoted[0], quoted[0]), False)
        elif not bare:
            raise LexiscopeError("A quotation mark isn't closed. Close it, or remove it.")
        elif len(bare) > 1 and _is_one_word(bare, vocabulary):
            yield _Token(bare, False)
        else:
            for part in filter(None, re.split(f"([{_OPERATORS}])", bare)):
                yield _Token(part, part in _SIGNS or part in _TIMES)


def _is_one_word(typed: str, vocabulary: Vocabulary) -> bool:
    if vocabulary.tokenizer.kind == "items":
        return bool(vocabulary.rows_named(typed))
    return typed in vocabulary or vocabulary.tokenizer.normalise(typed) in vocabulary


def parse(expression: str, vocabulary: Vocabulary) -> list[Summand]:
    if len(expression) > _LONGEST:
        raise LexiscopeError("A sum can have {most} characters at most. Shorten it.", most=_LONGEST)
    terms: list[Summand] = []
    words: list[str] = []  # several in a row are one phrase
    weight = 1.0
    for text, is_operator in _tokens(expression, vocabulary):
        if not is_operator:
            words.append(text)
        elif text in _TIMES:
            if len(words) != 1 or not _WEIGHT.fullmatch(words[0]):
                raise LexiscopeError("Only a number can come before {sign}, as in: 0.5 * king", sign=text)
            weight *= float(words.pop())
            if abs(weight) > 1e6:
                raise LexiscopeError("A weight can be a million at most. Use a smaller one.")
        elif words:
            terms.append(Summand(vocabulary.find(" ".join(words)), weight))
            words = []
            weight = _SIGNS[text]
        else:
            weight *= _SIGNS[text]
    if not words:
        raise LexiscopeError(
            'The sum must end with a word, as in: madrid - spain + france. Put a word such as "-" in quotes.'
        )
    return [*terms, Summand(vocabulary.find(" ".join(words)), weight)]


def quoted(word: str) -> str:
    """Write a word so that `parse` reads it back."""
    return word if re.fullmatch(r"\w+", word) else '"' + word.replace('"', '""') + '"'
