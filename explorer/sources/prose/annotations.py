"""Takes off what other tools add to a text: tags, CoNLL's columns, sentence markers, and spaces in Chinese."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain

from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces
from explorer.sources.files import RowParts
from explorer.sources.prose.wrapping import HAN, middle

_SAMPLE = 2000  # characters that show whether words have tags
_TAG = r"""(?:[A-Za-z][A-Za-z0-9$*+_-]{0,15}|[.,:;()'`"*$\#-]{1,2}(?:-[a-z]{2})*|-[LR]RB-)"""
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

_TIME = re.compile(r"^.{0,40}?\b\d\d?:[0-5]\d\b", re.MULTILINE)
_DATE_OR_SECONDS = re.compile(r"\d{1,4}[./年년-] ?\d\d?[./月월-] ?\d|\d:\d\d(?::\d\d| ?[AP]M)|^\d\d?:\d\d$")
_ABSTRACT = re.compile(r"^\W?(?:Abstract|ABSTRACT|AB|摘 ?要)[ \t]*[-:：】\]]", re.MULTILINE)

# The tag sets of Brown, Penn, CLAWS, Universal Dependencies, Peking University and Sinica all have such nouns.
NOUN = re.compile(r"n[a-z]?|n[np][a-z$]?\d?(?:-.*)?|noun|propn", re.IGNORECASE)
_NUMBERED_ROW = re.compile(r"\d+(?:[-.]\d+)?(?:\t[^\t]+){9}")
_NUMBERED_WORD = re.compile(r"^\d+\t([^\t\n]+)", re.MULTILINE)  # 3-4 spans two words, and 5.1 is one that wasn't said
_FIRST_WORD = re.compile(r"^(?!-DOCSTART-)(\S+)[ \t]+\S", re.MULTILINE)
_PART_OF_SPEECH = re.compile(r"""[A-Z][A-Z\d$|-]{0,7}|[.,:;()'`"$#]{1,2}|-[A-Z]+-""")
_ENTITY_TAG = re.compile(r"O|[BIESM]-[A-Za-z_.-]+")


class _Annotations:
    """Takes the marks off one file's text, and says afterwards which it found."""

    def __init__(self, start: str) -> None:
        self._tagged = _tagged_word(start[:_SAMPLE]) or _tagged_word(middle(start)[:_SAMPLE])
        self._markers = 0
        self._was_spaced = False

    def are_in(self, piece: str) -> bool:
        return bool(self._tagged) or "<s>" in piece or "</s>" in piece or is_letter_spaced(piece)

    def removed_from(self, text: str, is_spaced: bool) -> str:
        if self._tagged:
            text = self._tagged.sub(r"\g<word>", _LINE_ID.sub("", text)).replace("\\/", "/")
        if "<s>" in text or "</s>" in text:
            self._markers += sum(len(_MARKER.findall(line)) for line in _MARKED_LINE.findall(text))
            text = _MARKED_LINE.sub(lambda line: _MARKER.sub("\n", line[0]), text)
        if is_spaced and not self._tagged:
            text = _SPACE_BESIDE_WIDE.sub("", text)
            self._was_spaced = True
        return text

    def report(self, name: str, reporter: Reporter) -> None:
        if self._tagged:
            reporter.warn(
                "The tags after the words of “{name}” were left out. To keep them, split it at whitespace.", name=name
            )
        if self._markers:
            reporter.warn("{count} sentence markers (<s>, </s>) were left out.", count=self._markers)
        if self._was_spaced:
            reporter.warn(
                "The spaces between the characters of “{name}” were left out. To keep them, split it at whitespace.",
                name=name,
            )


def without_annotations(pieces: Pieces, name: str, reporter: Reporter) -> Pieces:
    first = next(pieces, ("", 1.0))
    if _has_fields(middle(first[0])):
        reporter.warn(
            "“{name}” looks like a log, a chat or a list of records, whose times and field names are read as words. "
            "Save it as a table with a column for the text, and open that.",
            name=name,
        )
    annotations = _Annotations(first[0])
    for piece, fraction in chain([first], pieces):
        yield annotations.removed_from(piece, is_letter_spaced(piece)), fraction
    annotations.report(name, reporter)


def rows_without_annotations(parts: RowParts, name: str, reporter: Reporter) -> RowParts:
    """Take the marks off a table's cells, which are judged together, since one is too short to show them."""
    first = next(parts, ("", None))
    annotations = _Annotations(first[0])
    for text, rows in chain([first], parts):
        if rows is None or not annotations.are_in(text):
            yield text, rows
        else:
            yield rows.changed(text, partial(annotations.removed_from, is_spaced=is_letter_spaced(text)))
    annotations.report(name, reporter)


def _has_fields(sample: str) -> bool:
    """Tell whether many lines have a timestamp, or several an abstract's label.

    A Bible's 12:15 has no date or seconds.
    """
    lines = [line for line in sample.split("\n") if line.strip()]
    stamped = sum(bool(_TIME.match(line) and _DATE_OR_SECONDS.search(line, 0, 60)) for line in lines)
    return stamped > max(2, len(lines) / 5) or len(_ABSTRACT.findall(sample)) > 2


def _tagged_word(sample: str) -> re.Pattern[str] | None:
    """Find the pattern of a word with its tag, if nearly all words have one and a fair share of them are nouns."""
    words = len(sample.split())
    if sum(map(sample.count, "/_|#(")) < words / 2:
        return None
    if words < 2 * len(sample.strip().splitlines()) or max(map(len, sample.split()), default=0) > 200:
        return None  # a list, perhaps of paths
    for pattern in _TAGGED_WORDS:
        tags = [found["tag"] for found in pattern.finditer(sample)]
        if len(tags) > max(3, 0.8 * words) and sum(bool(NOUN.fullmatch(tag)) for tag in tags) > 0.08 * len(tags):
            return pattern
    return None


def is_letter_spaced(text: str) -> bool:
    """Tell whether a space follows each Chinese character, as in recognised text, and not each word."""
    if text.isascii():
        return False
    sample = text[:_SAMPLE] + middle(text)[:_SAMPLE]
    spaces = len(_SPACE_BETWEEN_HAN.findall(sample))
    return spaces >= 2 * _FEWEST_SPACES and len(_SPACE_BETWEEN_LETTERS.findall(sample)) > 0.9 * spaces


def is_conll(lines: Sequence[str]) -> bool:
    rows = [line for line in lines if not line.startswith("#")]
    return bool(rows) and (_is_conllu(rows) or _is_tagged(rows))


def _is_conllu(rows: Sequence[str]) -> bool:
    """CoNLL-U has ten columns, numbers each sentence's words from 1, and has a word's head in the seventh."""
    if not rows[0].startswith(("1\t", "1-")) or not all(map(_NUMBERED_ROW.fullmatch, rows)):
        return False
    cells = [row.split("\t") for row in rows]
    return all(row[6] == "_" or row[6].isdecimal() for row in cells) and any("_" in row for row in cells)


def _is_tagged(rows: Sequence[str]) -> bool:
    """Tell whether each word has its part of speech or its place in a name. A lexicon has no punctuation."""
    cells = [row.split() for row in rows]
    if len(cells) < 4 or {len(row) for row in cells} not in ({2}, {3}, {4}):
        return False
    if all(_ENTITY_TAG.fullmatch(row[-1]) for row in cells):
        return len({row[-1] for row in cells}) > 1
    has_tags = all(_PART_OF_SPEECH.fullmatch(row[1]) for row in cells) and any(NOUN.fullmatch(row[1]) for row in cells)
    return has_tags and any(row[0] in ".,。，" for row in cells)


def conll_text(pieces: Pieces) -> Pieces:
    """Give a line for each sentence, with its words as the file splits them."""
    for piece, fraction in pieces:  # which end between sentences
        if _NUMBERED_ROW.search(piece):
            sentences = [_NUMBERED_WORD.findall(rows) for rows in re.split(r"\n(?=1\t)", piece)]
        else:
            sentences = [_FIRST_WORD.findall(rows) for rows in re.split(r"\n[ \t]*\n", piece)]
        yield "".join(" ".join(words) + "\n" for words in sentences), fraction
