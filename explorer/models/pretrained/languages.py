"""Whether a pretrained model was made for English or Chinese, which its tokeniser's pieces show.

A tokeniser learns its pieces from the model's training text. One that saw little of a language has few pieces for it,
and spells that language in bytes, in letters or as unknown.
"""

import re
from collections.abc import Sequence, Set

from explorer.base.messages import Message
from explorer.text.chinese import HAN_RUN

ENGLISH, CHINESE = "English", "Chinese"
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_ENOUGH_ENGLISH = 10_000  # pieces. The Chinese BERT has about 4,000, and the English one 28,000
_ENOUGH_CHINESE = 2_000  # pieces. The English BERT has about 500, and the Chinese one 14,000


def languages_of(pieces: Sequence[str]) -> frozenset[str]:
    """The languages for which there are many pieces, in number or in comparison with the other language."""
    english = sum(1 for piece in pieces if _LATIN_WORD.search(piece))
    chinese = sum(1 for piece in pieces if HAN_RUN.search(piece))
    languages = set()
    if english >= min(_ENOUGH_ENGLISH, chinese / 2):
        languages.add(ENGLISH)
    if chinese >= min(_ENOUGH_CHINESE, english / 2):
        languages.add(CHINESE)
    return frozenset(languages)


def language_note(name: str, languages: Set[str], text: str) -> Message | None:
    """Says so if most of the text is in a language that the model wasn't made for."""
    english_words = len(_LATIN_WORD.findall(text))
    chinese_characters = sum(map(len, HAN_RUN.findall(text)))
    if CHINESE not in languages and chinese_characters > english_words:
        return Message(
            "{name} wasn't made for Chinese, so its answers on this text mean little. Add the pretrained model "
            "bert-chinese, or minilm for word vectors.",
            name=name,
        )
    if ENGLISH not in languages and english_words > chinese_characters:
        return Message(
            "{name} was made for Chinese, so its answers on this text mean little. For English, add the pretrained "
            "model gpt2 or bert.",
            name=name,
        )
    return None
