"""What is said in a file of subtitles (.srt or .vtt), without its times and tags."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise

from explorer.sources.decoding import Pieces
from explorer.sources.prose.wrapping import BREAK_IN_CHINESE, ENDS_SENTENCE, is_unfinished

TIMING = re.compile(r"^[ \t]*(?:\d+:)?\d\d?:\d\d?[,.]\d{1,3}(?: *--> *\d+:\d.*|,\d+:\d\d:\d\d\.\d{3})$", re.MULTILINE)

_TAG = re.compile(r"</?[A-Za-z\d][^<>\n]*>|\{\\[^{}\n]*\}")
_TIMED_WORD = re.compile(r"<\d+:\d\d")  # automatic captions time each word, and show each line again as it rolls up
# A blank line, or else the next cue's name after a line of spaces, or its number.
_END_OF_CUE = re.compile(r"\n\n|(?<=\S)[ \t]*\n(?:[ \t]+\n\S+|\d+)[ \t]*\n\Z")
_PUNCTUATED = 0.2  # of the cues end a sentence. With fewer, each cue stands for one
_ROLLING = 0.3  # of the cues add to the cue before
_MOST_LINES = 4  # that roll up together

Cue = list[str]  # its lines


def subtitle_text(pieces: Pieces) -> Pieces:
    last_shown: Cue = []
    for piece, fraction in pieces:  # which end between cues
        shown = [lines for lines in _cues(piece) if lines]
        if shown and (_TIMED_WORD.search(piece) or _is_rolling(shown)):
            before = last_shown
            last_shown = shown[-1]
            shown = _unrolled(shown, before)
        cues = [BREAK_IN_CHINESE.sub("", "\n".join(lines)).replace("\n", " ") for lines in shown]
        is_punctuated = sum(bool(ENDS_SENTENCE.search(cue)) for cue in cues) >= _PUNCTUATED * len(cues)
        ended = [cue + (" " if is_punctuated and is_unfinished(cue) else "\n") for cue in cues]
        yield "".join(ended), fraction


def _cues(text: str) -> Iterator[Cue]:
    for after_timing in TIMING.split(text)[1:]:
        cue = _END_OF_CUE.split(after_timing, maxsplit=1)[0]
        lines = unescape(_TAG.sub("", cue.replace("\\N", "\n"))).splitlines()
        yield [line.strip() for line in lines if line.strip()]


def _repeated_lines(before: Cue, cue: Cue) -> int:
    """Count a cue's first lines that ended the cue before. The last of them may have grown since."""
    for count in range(min(len(before), len(cue), _MOST_LINES), 0, -1):
        if before[-count:-1] == cue[: count - 1] and _goes_on(before[-1], cue[count - 1]):
            return count
    return 0


def _goes_on(line: str, longer: str) -> bool:
    return f"{longer} ".startswith(f"{line} " if line[-1].isascii() else line)


def _is_rolling(cues: list[Cue]) -> bool:
    """Tell rolling captions, which repeat a line and add to it, from a song's refrain, which only repeats."""
    adding = sum(_repeated_lines(before, cue) > 0 and cue != before for before, cue in pairwise(cues))
    return adding >= max(2, _ROLLING * len(cues))


def _unrolled(cues: list[Cue], before: Cue) -> list[Cue]:
    """Give each line once, in its longest form, as a cue of its own."""
    lines: list[str] = []
    for cue in cues:
        repeated = _repeated_lines(before, cue)
        if repeated and lines:
            lines[-1] = cue[repeated - 1]
        lines += cue[repeated:]
        before = cue
    return [[line] for line in lines]
