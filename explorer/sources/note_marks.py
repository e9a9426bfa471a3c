"""Tells the mark of a note or a citation from other raised text, such as an exponent or the end of 1st."""

import re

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
