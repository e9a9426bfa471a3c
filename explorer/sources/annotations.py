"""Takes off what other tools add to a text: parts of speech, sentence markers, and spaces between Chinese letters."""

import re
from collections.abc import Sequence
from itertools import chain

from explorer.base.messages import Message
from explorer.sources.decoding import Pieces, Warn
from explorer.sources.wrapping import HAN, middle

_SAMPLE = 2000  # characters that show whether words have tags
_TAG = r"""(?:[A-Za-z][A-Za-z0-9$*+_-]{0,15}|[.,:;()'`"*$\#-]{1,2}(?:-[a-z]{2})*|-[LR]RB-)"""
# The tag sets of Brown, Penn, CLAWS, Universal Dependencies, Peking University and Sinica all have such nouns.
_NOUN = re.compile(r"n[a-z]?|n[np][a-z$]?\d?(?:-.*)?|noun|propn", re.IGNORECASE)
_TAGGED_WORDS = [
    re.compile(rf"(?<!\S)\[?(?P<word>\S+){mark}(?P<tag>{_TAG})(?:\]/?[a-z]{{1,3}})?{closing}(?!\S)")
    for mark, closing in (("/", ""), ("_", ""), (r"\|", ""), ("#", ""), (r"\(", r"\)"))
]
_LINE_ID = re.compile(r"^\d{8}-\d\d-\d{3}-\d{3}/m", re.MULTILINE)  # of People's Daily
_MARKER = re.compile(r"</?s>")
_MARKED_LINE = re.compile(r"^[ \t]*<s>.*|^.*\s</s>[ \t]*$|^</s>$", re.MULTILINE)

_SPACE_BETWEEN_HAN = re.compile(f"[{HAN}] (?=[{HAN}])")
_SPACE_BETWEEN_LETTERS = re.compile(f"(?<![{HAN}])[{HAN}] (?=[{HAN}](?![{HAN}]))")
_WIDE = f"{HAN}\u3001-\u303f\uff00-\uffef“”‘’"
_SPACE_BESIDE_WIDE = re.compile(rf"(?<=[{_WIDE}]) (?=\S)|(?<=\S) (?=[{_WIDE}])|(?<=\b\d) (?=\d\b)")
_FEWEST_SPACES = 12

_CONLL_ROW = re.compile(r"\d+(?:[-.]\d+)?(?:\t[^\t]+){9}")
_CONLL_WORD = re.compile(r"^\d+\t([^\t\n]+)", re.MULTILINE)  # 3-4 spans two words, and 5.1 is one that wasn't said


def without_annotations(pieces: Pieces, name: str, warn: Warn) -> Pieces:
    first = next(pieces, ("", 1.0))
    tagged = _tagged_word(first[0][:_SAMPLE]) or _tagged_word(middle(first[0])[:_SAMPLE])
    markers = 0
    was_spaced = False
    for piece, fraction in chain([first], pieces):
        text = tagged.sub(r"\g<word>", _LINE_ID.sub("", piece)).replace("\\/", "/") if tagged else piece
        if "<s>" in text or "</s>" in text:
            markers += sum(len(_MARKER.findall(line)) for line in _MARKED_LINE.findall(text))
            text = _MARKED_LINE.sub(lambda line: _MARKER.sub("\n", line[0]), text)
        if not tagged and is_letter_spaced(text):
            text = without_letter_spacing(text)
            was_spaced = True
        yield text, fraction
    if tagged:
        template = "The tags after the words of “{name}” were left out. To keep them, split it at whitespace."
        warn(Message(template, name=name))
    if markers:
        warn(Message("{count} sentence markers (<s>, </s>) were left out.", count=markers))
    if was_spaced:
        template = "The spaces between the characters of “{name}” were left out. To keep them, split it at whitespace."
        warn(Message(template, name=name))


def _tagged_word(sample: str) -> re.Pattern[str] | None:
    """The pattern of a word with its tag, if nearly all words have one and a fair share of them are nouns."""
    words = len(sample.split())
    if words < 2 * len(sample.strip().splitlines()) or max(map(len, sample.split()), default=0) > 200:
        return None  # a list, perhaps of paths
    for pattern in _TAGGED_WORDS:
        tags = [found["tag"] for found in pattern.finditer(sample)]
        if len(tags) > max(3, 0.8 * words) and sum(bool(_NOUN.fullmatch(tag)) for tag in tags) > 0.08 * len(tags):
            return pattern
    return None


def is_letter_spaced(text: str) -> bool:
    """Text recognition puts a space after each character. Where words are spaced, many have two or more."""
    if text.isascii():
        return False
    sample = text[:_SAMPLE] + middle(text)
    spaces = len(_SPACE_BETWEEN_HAN.findall(sample))
    return spaces >= 2 * _FEWEST_SPACES and len(_SPACE_BETWEEN_LETTERS.findall(sample)) > 0.9 * spaces


def without_letter_spacing(text: str) -> str:
    return _SPACE_BESIDE_WIDE.sub("", text)


def is_conll(lines: Sequence[str]) -> bool:
    """CoNLL-U has ten columns, and numbers the words of each sentence from 1."""
    rows = [line for line in lines if not line.startswith("#")]
    if not rows or not rows[0].startswith(("1\t", "1-")) or not all(map(_CONLL_ROW.fullmatch, rows)):
        return False
    cells = [row.split("\t") for row in rows]
    return all(row[6] == "_" or row[6].isdecimal() for row in cells) and any("_" in row for row in cells)


def conll_text(pieces: Pieces) -> Pieces:
    """A line for each sentence, with its words as the treebank splits them."""
    for piece, fraction in pieces:  # which end between sentences
        sentences = [" ".join(_CONLL_WORD.findall(rows)) for rows in re.split(r"\n(?=1\t)", piece)]
        yield "\n".join(sentences) + "\n", fraction
