"""Hard-wrapped prose: recognising it, and joining its lines back into paragraphs."""

import re
from itertools import pairwise

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"

# It stands where a line ended in a hyphen, until the whole text shows whether the word has one. See text/hyphens.py.
BROKEN = "\u2060"

_SAMPLE = 20_000  # characters that a guess about a text is based on
_SENTENCE_END = re.compile(r"[.!?。！？](?:\s|$)|[。！？]")
ENDS_SENTENCE = re.compile(r"[.!?。！？…:：][\"'”’」』)）]*$")
_WIDE = f"{HAN}\u2e80-\u2fdf\u3001-\u303f\uff00-\uffef"
# Spaces before the break go too, unless the line's last word is short enough for them to be word breaks.
BREAK_IN_CHINESE = re.compile(rf"(?<=[{_WIDE}])(?:(?<=\S{{6}})[ \t]++)?\n(?=[{_WIDE}])")
# A blank line, a tab or a wide space starts a new paragraph.
_BREAK_IN_PARAGRAPH = re.compile(r"(?<=\S)[ \t]*+\n(?= *+\S)")
_HYPHEN_AT_LINE_END = re.compile(r"[-‐\u00ad](?<=[^\W_].)[ \t]*+\n *+(?=([^\W_]))")
_MAY_BE_ABBREVIATION = re.compile(r"\b[A-Z][a-z]{0,3}\.$")


def middle(piece: str) -> str:
    """Take a sample from the middle, since front matter such as a licence is not like the rest."""
    start = max(0, (len(piece) - _SAMPLE) // 2)
    return piece[start : start + _SAMPLE]


def is_unfinished(line: str) -> bool:
    return not ENDS_SENTENCE.search(line) or bool(_MAY_BE_ABBREVIATION.search(line))


def is_wrapped(text: str) -> bool:
    """Tell whether lines end at a right margin, rather than where their sentences do."""
    lines = [line.rstrip() for line in text.splitlines()]
    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    if not breaks or len(_SENTENCE_END.findall(text)) < len(breaks) / 20:
        return False
    margin = sorted(_width(line) for line, _ in breaks)[len(breaks) * 19 // 20]
    ending = sum(bool(ENDS_SENTENCE.search(line)) for line, _ in breaks)
    if not 30 <= margin <= 140 or ending >= 0.5 * len(breaks):
        return False
    # A line is full if the next one's first word would hardly have fitted on it.
    full = [_width(line) > 0.75 * margin and _width(line + after.split()[0]) > 0.85 * margin for line, after in breaks]
    # Where verse stands between the paragraphs, fewer lines are full, but only after those does a sentence go on.
    going_on = [is_full for is_full, (_, after) in zip(full, breaks, strict=True) if after.lstrip()[0].islower()]
    return sum(full) > 0.6 * len(breaks) or sum(going_on) > max(0.25 * len(breaks), 0.9 * len(going_on))


def _width(line: str) -> int:
    """A Chinese character is as wide as two letters."""
    return len(line) if line.isascii() else sum(1 if character < "\u2e80" else 2 for character in line)


def mark_broken_words(text: str) -> str:
    """Join the lines that end in a hyphen. It stays beside a digit or before a capital: Anglo-Saxon."""

    def mark(hyphen: re.Match[str]) -> str:
        before = text[hyphen.start() - 1]
        after = hyphen[1]
        in_one_word = before.isalpha() and (after.islower() or (after.isupper() and before.isupper()))
        return BROKEN if in_one_word else "-"

    return _HYPHEN_AT_LINE_END.sub(mark, text)


def unwrap(text: str) -> str:
    """Join the lines of a text that has a blank line or an indent between its paragraphs."""
    return _BREAK_IN_PARAGRAPH.sub(" ", BREAK_IN_CHINESE.sub("", mark_broken_words(text)))


def unwrap_pages(text: str) -> str:
    """Join the lines of printed pages, where only a short line ends a paragraph or a heading."""
    widths = sorted(map(_width, text.split("\n")))
    margin = widths[len(widths) * 3 // 4]
    text = mark_broken_words(text)
    if not _SENTENCE_END.search(text):
        return text
    lines = text.split("\n")
    joined = []
    for line, following in pairwise([*lines, ""]):
        is_full = _width(line) > max(20, 0.75 * margin)
        goes_on = following[:1].islower() or (following and is_full and is_unfinished(line))
        if not (line and goes_on):
            joined.append(line + "\n")
        elif BREAK_IN_CHINESE.search(f"{line[-1]}\n{following[0]}"):
            joined.append(line)
        else:
            joined.append(line + " ")
    return "".join(joined)[:-1]
