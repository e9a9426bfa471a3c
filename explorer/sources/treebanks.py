"""The words of a file that has one on each line, with its annotations in further columns, as CoNLL's formats do."""

import re
from collections.abc import Sequence

from explorer.sources.decoding import Pieces

# The tag sets of Brown, Penn, CLAWS, Universal Dependencies, Peking University and Sinica all have such nouns.
NOUN = re.compile(r"n[a-z]?|n[np][a-z$]?\d?(?:-.*)?|noun|propn", re.IGNORECASE)
_NUMBERED_ROW = re.compile(r"\d+(?:[-.]\d+)?(?:\t[^\t]+){9}")
_NUMBERED_WORD = re.compile(r"^\d+\t([^\t\n]+)", re.MULTILINE)  # 3-4 spans two words, and 5.1 is one that wasn't said
_FIRST_WORD = re.compile(r"^(?!-DOCSTART-)(\S+)[ \t]+\S", re.MULTILINE)
_PART_OF_SPEECH = re.compile(r"""[A-Z][A-Z\d$|-]{0,7}|[.,:;()'`"$#]{1,2}|-[A-Z]+-""")
_ENTITY_TAG = re.compile(r"O|[BIESM]-[A-Za-z_.-]+")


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
    """Each word has its part of speech or its place in a name. A lexicon has such tags too, but no punctuation."""
    cells = [row.split() for row in rows]
    if len(cells) < 4 or {len(row) for row in cells} not in ({2}, {3}, {4}):
        return False
    if all(_ENTITY_TAG.fullmatch(row[-1]) for row in cells):
        return len({row[-1] for row in cells}) > 1
    has_tags = all(_PART_OF_SPEECH.fullmatch(row[1]) for row in cells) and any(NOUN.fullmatch(row[1]) for row in cells)
    return has_tags and any(row[0] in ".,。，" for row in cells)


def conll_text(pieces: Pieces) -> Pieces:
    """A line for each sentence, with its words as the file splits them."""
    for piece, fraction in pieces:  # which end between sentences
        if _NUMBERED_ROW.search(piece):
            sentences = [_NUMBERED_WORD.findall(rows) for rows in re.split(r"\n(?=1\t)", piece)]
        else:
            sentences = [_FIRST_WORD.findall(rows) for rows in re.split(r"\n[ \t]*\n", piece)]
        yield "".join(" ".join(words) + "\n" for words in sentences), fraction
