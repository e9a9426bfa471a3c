"""The user's own spellings: words to keep whole, such as Moby Dick, and aliases to merge, such as 凤姐 and 王熙凤."""

import re
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Reporter
from explorer.text import chinese
from explorer.text.reading import BLOCK, TokenizedText, without_dropped
from explorer.text.settings import TextSettings
from explorer.text.tokenizer import JOINER, Tokenizer

ABSENT = translatable("Spellings that aren't in the text: {words}.")
_BETWEEN_WORDS = re.compile("[,，、=]")
_BETWEEN_GROUPS = re.compile("[;；\n]")


def entries(typed: str) -> list[str]:
    return [entry.strip() for entry in _BETWEEN_WORDS.split(_BETWEEN_GROUPS.sub(",", typed)) if entry.strip()]


def with_spellings(tokenizer: Tokenizer, settings: TextSettings) -> Tokenizer:
    """Add the user's spellings. Each group of aliases becomes its first, and a word to keep whole is a group."""
    groups = [[entry] for entry in entries(settings.keep_whole or "")]
    groups += filter(None, map(entries, _BETWEEN_GROUPS.split(settings.aliases or "")))
    whole = frozenset(entry for group in groups for entry in group if chinese.HAN_RUN.fullmatch(entry))
    tokenizer = replace(tokenizer, kept_whole=whole, spellings=())
    words: dict[tuple[str, ...], str] = {}
    for group in groups:
        spellings = [_tokens_of(entry, tokenizer) for entry in group]
        word = words.get(spellings[0]) or chinese.close_up(" ".join(spellings[0])).replace(" ", JOINER)
        if len(group) > 1:  # a spelling that an earlier group has brings that group along
            absorbed = {words[spelling] for spelling in spellings if spelling in words}
            words = {spelling: word if old in absorbed else old for spelling, old in words.items()}
        words |= dict.fromkeys(spellings, word)
    longest_first = sorted(words.items(), key=lambda rule: -len(rule[0]))
    return replace(tokenizer, spellings=tuple(longest_first))


def _tokens_of(entry: str, tokenizer: Tokenizer) -> tuple[str, ...]:
    written = entry if tokenizer.verbatim else entry.replace(JOINER, " ")  # as the window shows a joined word
    if tokens := tuple(token for sentence in tokenizer.sentences(written) for token in sentence):
        return tokens
    raise LexiscopeError("“{entry}” has no word to keep or merge. Remove it, or type a word of the text.", entry=entry)


def respell(text: TokenizedText, tokenizer: Tokenizer, reporter: Reporter) -> TokenizedText:
    """Replace each spelling by its word, the longest spellings first. The ids of `text` are overwritten."""
    if not tokenizer.spellings:
        return text
    index = {word: number for number, word in enumerate(text.types)}
    taken = np.zeros(len(text.ids), bool)
    absent = []
    places = []
    for spelling, _ in tokenizer.spellings:
        reporter.check()
        places.append(_occurrences(text, [index.get(token, -1) for token in spelling]))
    for (spelling, word), starts in zip(tokenizer.spellings, places, strict=True):
        if not len(starts):
            absent.append(tokenizer.written(list(spelling)))
        for start in starts.tolist():
            span = slice(start, start + len(spelling))
            if not taken[span].any():
                taken[span] = True
                text.ids[span] = -1  # which is dropped
                text.ids[start] = index.setdefault(word, len(index))
    notes = [Message(ABSENT, words=", ".join(absent))] if absent else []
    return without_dropped(replace(text, types=list(index), warnings=(*text.warnings, *notes)))


def _occurrences(text: TokenizedText, wanted: list[int]) -> Array:
    """Find where these ids follow one another within a sentence."""
    found = [np.flatnonzero(text.ids[block] == wanted[0]) + block.start for block in blocks(len(text.ids), BLOCK)]
    starts: Array = np.concatenate(found)
    sentence_ends = text.sentence_offsets[np.searchsorted(text.sentence_offsets, starts, "right")]
    starts = starts[starts + len(wanted) <= sentence_ends]
    for further, number in enumerate(wanted):
        starts = starts[text.ids[starts + further] == number]
    return starts
