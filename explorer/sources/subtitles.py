"""What is said in a file of subtitles (.srt or .vtt), without its times and tags."""

import re
from collections.abc import Iterator
from html import unescape

from explorer.sources.decoding import Pieces
from explorer.sources.wrapping import BREAK_IN_CHINESE, ENDS_SENTENCE, is_unfinished

TIMING = re.compile(r"^[ \t]*(?:\d+:)?\d\d?:\d\d?[,.]\d{1,3}(?: *--> *\d+:\d.*|,\d+:\d\d:\d\d\.\d{3})$", re.MULTILINE)

_TAG = re.compile(r"</?[A-Za-z\d][^<>\n]*>|\{\\[^{}\n]*\}")
_TIMED_WORD = re.compile(r"<\d+:\d\d")  # automatic captions time each word, and show each line again as it rolls up
# A blank line, or else the next cue's name after a line of spaces, or its number.
_END_OF_CUE = re.compile(r"\n\n|(?<=\S)[ \t]*\n(?:[ \t]+\n\S+|\d+)[ \t]*\n\Z")
_PUNCTUATED = 0.2  # of the cues end a sentence. With fewer, each cue stands for one


def subtitle_text(pieces: Pieces) -> Pieces:
    for piece, fraction in pieces:  # which end between cues
        cues = [" ".join(lines) for lines in _cues(piece) if lines]
        is_punctuated = sum(bool(ENDS_SENTENCE.search(cue)) for cue in cues) >= _PUNCTUATED * len(cues)
        ended = [cue + (" " if is_punctuated and is_unfinished(cue) else "\n") for cue in cues]
        yield "".join(ended), fraction


def _cues(text: str) -> Iterator[list[str]]:
    is_rolling = bool(_TIMED_WORD.search(text))
    last_line = ""
    for after_timing in TIMING.split(text)[1:]:
        cue = _END_OF_CUE.split(after_timing, maxsplit=1)[0]
        lines = []
        for line in BREAK_IN_CHINESE.sub("", unescape(_TAG.sub("", cue.replace("\\N", "\n")))).splitlines():
            if (line := line.strip()) and not (is_rolling and line == last_line):
                lines.append(line)
                last_line = line
        yield lines
