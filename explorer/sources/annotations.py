"""Takes off what other tools add to a text: parts of speech, sentence markers, and spaces between Chinese letters."""

import re
from itertools import chain

from explorer.base.messages import Message
from explorer.sources.decoding import Pieces, Warn
from explorer.sources.treebanks import NOUN
from explorer.sources.wrapping import HAN, middle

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
_DATE_OR_SECONDS = re.compile(r"\d{1,4}[./年년-] ?\d\d?[./月월-] ?\d|\d:\d\d(?::\d\d| ?[AP]M)")
_ABSTRACT = re.compile(r"^\W?(?:Abstract|ABSTRACT|AB|摘 ?要)[ \t]*[-:：】\]]", re.MULTILINE)


def without_annotations(pieces: Pieces, name: str, warn: Warn) -> Pieces:
    first = next(pieces, ("", 1.0))
    tagged = _tagged_word(first[0][:_SAMPLE]) or _tagged_word(middle(first[0])[:_SAMPLE])
    if _has_fields(middle(first[0])):
        template = (
            "“{name}” looks like a log, a chat or a list of records, whose times and field names are read as words. "
            "Save it as a table with a column for the text, and open that."
        )
        warn(Message(template, name=name))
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


def _has_fields(sample: str) -> bool:
    """Whether many lines have a timestamp, or several an abstract's label. A Bible's 12:15 has no date or seconds."""
    lines = [line for line in sample.split("\n") if line.strip()]
    stamped = sum(bool(_TIME.match(line) and _DATE_OR_SECONDS.search(line, 0, 60)) for line in lines)
    return stamped > max(2, len(lines) / 5) or len(_ABSTRACT.findall(sample)) > 2


def _tagged_word(sample: str) -> re.Pattern[str] | None:
    """The pattern of a word with its tag, if nearly all words have one and a fair share of them are nouns."""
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
    """Text recognition puts a space after each character. Where words are spaced, many have two or more."""
    if text.isascii():
        return False
    sample = text[:_SAMPLE] + middle(text)[:_SAMPLE]
    spaces = len(_SPACE_BETWEEN_HAN.findall(sample))
    return spaces >= 2 * _FEWEST_SPACES and len(_SPACE_BETWEEN_LETTERS.findall(sample)) > 0.9 * spaces


def without_letter_spacing(text: str) -> str:
    return _SPACE_BESIDE_WIDE.sub("", text)
