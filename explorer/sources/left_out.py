"""No real share of a file is left out without a note."""

from explorer.base.messages import Message
from explorer.sources.decoding import Warn

_REAL_SHARE = 0.05


def share_of(left_out: int, kept: int) -> str:
    share = left_out / max(1, left_out + kept)
    return f"{share:.0%}" if share >= 0.01 else "<1%"


def note_left_out(name: str, what: Message, left_out: int, kept: int, warn: Warn) -> None:
    """`left_out` and `kept` count characters."""
    if left_out > _REAL_SHARE * (left_out + kept):
        template = "{share} of “{name}” was left out, because it isn't running text: {what}."
        warn(Message(template, share=share_of(left_out, kept), name=name, what=what))
