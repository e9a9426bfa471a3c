"""Takes Project Gutenberg's header and licence off a book, or off each of several books in one file."""

import re

from explorer.base.messages import Message
from explorer.sources.decoding import Pieces, Warn
from explorer.sources.left_out import share_of

_LONGEST = 60_000  # characters of a licence and the next book's header. The licence has about 19,000
_MARK = r"\*\*\* ?{} OF (?:THE|THIS) PROJECT GUTENBERG[^*]{{0,400}}\*\*\*"
_SMALL_PRINT = r"\*END[* ]THE SMALL PRINT![^\n]{0,100}\*END\*"  # ends the header of a book from before 2003
_CREDIT = r"\s*(?:Produced|E-text prepared) by (?:.+\n){1,8}\n"
_START = re.compile(f"(?:{_MARK.format('START')}|{_SMALL_PRINT})(?:{_CREDIT})?")
_END = re.compile(r"(?:End of (?:the |this )?Project Gutenberg[^*]{0,1500}?)?" + _MARK.format("END"))
_END_OF_LICENCE = re.compile(r"to hear about new\s+e[Bb]ooks\.")


def without_gutenberg(pieces: Pieces, name: str, warn: Warn) -> Pieces:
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
        template = "Project Gutenberg's header and licence were left out of “{name}”: {share} of the file."
        warn(Message(template, name=name, share=share_of(read - kept, kept)))


def _without_licences(text: str) -> tuple[str, str]:
    """What is kept, and then a licence that reaches the end of the text."""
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
