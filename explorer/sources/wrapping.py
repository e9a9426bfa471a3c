"""Hard-wrapped prose: recognising it, and joining its lines back into paragraphs."""

import re

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"

_SAMPLE = 20_000  # characters that a guess about a text is based on
_SENTENCE_END = re.compile(r"[.!?。！？](?:\s|$)|[。！？]")
_LINE_ENDS_SENTENCE = re.compile(r"[.!?。！？…:：][\"'”’」』)）]*$")
_WIDE = f"{HAN}\u3001-\u303f\uff00-\uffef"
# Spaces before the break go too, unless the line's last word is short enough for them to be word breaks.
BREAK_IN_CHINESE = re.compile(rf"(?<=[{_WIDE}])(?:(?<=\S{{6}})[ \t]++)?\n(?=[{_WIDE}])")
# A blank line, a tab or a wide space starts a new paragraph.
_BREAK_IN_PARAGRAPH = re.compile(r"(?<=\S)[ \t]*+\n(?= *+\S)")


def middle(piece: str) -> str:
    """Front matter, such as a licence or a table of contents, is not like the rest."""
    start = max(0, (len(piece) - _SAMPLE) // 2)
    return piece[start : start + _SAMPLE]


def is_wrapped(text: str) -> bool:
    """Do lines end at a right margin, rather than where their sentences do?"""
    lines = [line.rstrip() for line in text.splitlines()]
    followed = [line for line, following in zip(lines, lines[1:], strict=False) if line and following]  # noqa: RUF007
    if not followed or len(_SENTENCE_END.findall(text)) < len(followed) / 20:
        return False
    widths = sorted(len(line.encode("gb18030", "replace")) for line in followed)  # Chinese is twice as wide
    margin = widths[len(widths) * 19 // 20]
    at_margin = sum(width > 0.75 * margin for width in widths)
    ending = sum(bool(_LINE_ENDS_SENTENCE.search(line)) for line in followed)
    return 30 <= margin <= 140 and at_margin > 0.6 * len(followed) and ending < 0.5 * len(followed)


def unwrap(text: str) -> str:
    return _BREAK_IN_PARAGRAPH.sub(" ", BREAK_IN_CHINESE.sub("", text))
