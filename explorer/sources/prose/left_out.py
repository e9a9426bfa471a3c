"""What is printed with a text but is no part of it: the marks of notes, and Project Gutenberg's licence.

No real share of a file is left out without a note.
"""

import re

from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces

_REAL_SHARE = 0.05

_LONGEST = 60_000  # characters of a licence and the next book's header. The licence has about 19,000
_MARK = r"\*\*\* ?{} OF (?:THE|THIS) PROJECT GUTENBERG[^*]{{0,400}}\*\*\*"
_SMALL_PRINT = r"\*END[* ]THE SMALL PRINT![^\n]{0,100}\*END\*"  # ends the header of a book from before 2003
_CREDIT = r"\s*(?:Produced|E-text prepared) by (?:.+\n){1,8}\n"
_START = re.compile(f"(?:{_MARK.format('START')}|{_SMALL_PRINT})(?:{_CREDIT})?")
_END = re.compile(r"(?:End of (?:the |this )?Project Gutenberg[^*]{0,1500}?)?" + _MARK.format("END"))
_END_OF_LICENCE = re.compile(r"to hear about new\s+e[Bb]ooks\.")

# A reader puts these around raised text, and around a link to a note. Unicode keeps them for a program's own use.
RAISED, LINKED, CLOSED = "\ufdd1", "\ufdd2", "\ufdd3"

_MARKED = re.compile(f"([{RAISED}{LINKED}][^{CLOSED}]*+{CLOSED}|[⁰¹²³⁴-⁹]++)")
_ANY_MARKED = re.compile(f"[{RAISED}{LINKED}⁰¹²³⁴-⁹]")
_WITHOUT_SIGNS = str.maketrans("", "", RAISED + LINKED + CLOSED)
_NUMBERS = re.compile(r"\(?\d{1,4}(?:[\s,，;–—-]+\d{1,4})*[),]?")
_SIGNS = re.compile(r"[\[［〔【].{1,40}[\]］〕】]|[*†‡§¶↩↑^\ufe0e①-⑳]+|[注註]\s?\d*")
_LETTERS = re.compile(r"\(?(?:[a-z]|[ivx]{1,5})\)?")
# What takes an exponent: a number that is no year, a variable, a unit, a function or a sum in brackets.
_BASE = re.compile(
    r"""(?: (?<!\d)(?!1[5-9]\d\d|20\d\d)\d+
          | (?<![A-Za-z'’])(?:[A-Za-zα-ωΑ-Ω]|[kcdmnµμ]m|ft|yd|mi|mc|[a-z][xr]|sec|sin|cos|tan|log|[Cc]hi|Hz)
          | (?<=\d)[ ]?in | 米 | [-+−=/*][ ]?\w{1,3}\)
        )\Z""",
    re.VERBOSE,
)


def share_of(left_out: int, kept: int) -> str:
    share = left_out / max(1, left_out + kept)
    return f"{share:.0%}" if share >= 0.01 else "<1%"


def note_left_out(name: str, what: Message, left_out: int, kept: int, reporter: Reporter) -> None:
    """Warn if a real share of a file was left out. `left_out` and `kept` count characters."""
    if left_out > _REAL_SHARE * (left_out + kept):
        reporter.warn(
            "{share} of “{name}” was left out, because it isn't running text: {what}.",
            share=share_of(left_out, kept),
            name=name,
            what=what,
        )


def without_gutenberg(pieces: Pieces, name: str, reporter: Reporter) -> Pieces:
    read = kept = 0
    held = ""  # a licence that may go on in the next piece
    for piece, fraction in pieces:
        text = held + piece
        held = ""
        if "PROJECT GUTENBERG" in text or "THE SMALL PRINT!" in text:
            if not read and (start := _START.search(text, 0, _LONGEST)):
                text = text[start.end() :]
            text, held = _without_licences(text)
        read += len(piece)
        kept += len(text)
        yield text, fraction
    if licence := _END_OF_LICENCE.search(held):
        kept += len(held) - licence.end()
        yield held[licence.end() :], 1.0
    if kept < read:
        reporter.warn(
            "Project Gutenberg's header and licence were left out of “{name}”: {share} of the file.",
            name=name,
            share=share_of(read - kept, kept),
        )


def _without_licences(text: str) -> tuple[str, str]:
    """Return what is kept, and then a licence that reaches the end of the text."""
    kept = []
    at = 0
    while end := _END.search(text, at):
        kept.append(text[at : end.start()])
        limit = end.end() + _LONGEST
        if start := _START.search(text, end.end(), limit):
            at = start.end()
        elif limit > len(text):
            return "\n".join(kept), text[end.start() :]
        else:  # some other text follows the book
            at = (_END_OF_LICENCE.search(text, end.end(), limit) or end).end()
    return "\n".join([*kept, text[at:]]), ""


def without_note_marks(paragraph: str) -> str:
    """Drop the marks of notes. Other raised text stays where it stands."""
    if paragraph.isascii() or not _ANY_MARKED.search(paragraph):
        return paragraph
    first, *others = _MARKED.split(paragraph.replace(CLOSED + RAISED, ""))
    kept = [first]
    before = first[-20:]
    for marked, after in zip(others[::2], others[1::2], strict=True):
        if not _is_note_mark(marked, before, after):
            shown = marked
        elif marked.strip(CLOSED)[-1].isspace() or (after[:1].isalpha() and after[0].isascii()):
            shown = " "
        else:
            shown = ""
        kept.append(shown + after)
        before = (before + kept[-1])[-20:]
    return "".join(kept).translate(_WITHOUT_SIGNS)


def _is_note_mark(marked: str, before: str, after: str) -> bool:
    mark = marked.translate(_WITHOUT_SIGNS).strip()
    if _SIGNS.fullmatch(mark):
        return True
    is_number = mark.isdigit() or bool(_NUMBERS.fullmatch(mark))
    if LINKED in marked:
        return is_number or bool(_LETTERS.fullmatch(mark))
    if not is_number:
        return bool(_LETTERS.fullmatch(mark)) and before.endswith((".", ",", ";", "!", "?", "”"))
    begins_word = not before[-1:].strip() and re.match(r"[A-Z][a-z]?\b|[/⁄]", after)  # an isotope or a fraction
    return not begins_word and not _BASE.search(before)
