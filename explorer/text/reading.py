"""Streams files through a tokeniser into arrays. No list of tokens is ever made."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from explorer.base.arrays import Array, Spool, blocks
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.text.decoding import choose_encoding, read_pieces
from explorer.text.layout import is_wrapped, unwrap
from explorer.text.tokenizer import END, START, UNKNOWN, Tokenizer

BLOCK = 1 << 20  # tokens handled at a time
_SAMPLE = 20_000  # characters that a guess about a file is based on


@dataclass(frozen=True, eq=False)
class TokenizedText:
    """A text as token numbers, before it has a vocabulary."""

    types: list[str]  # in order of first appearance, after <unk>
    ids: Array
    sentence_offsets: Array
    document_offsets: Array
    text: Array
    text_offsets: Array
    encodings: tuple[str, ...]
    warnings: tuple[Message, ...]


def text_sample(paths: Sequence[Path], encoding: str | None) -> str:
    """Enough of the first few files to choose a tokeniser by."""
    samples = []
    for path in paths[:5]:
        for piece, _ in read_pieces(path, choose_encoding(path, encoding), lambda warning: None):
            samples.append(_middle(piece))
            break
    return "\n".join(samples)


def _middle(piece: str) -> str:
    """Front matter, such as a licence or a table of contents, is not like the rest."""
    start = max(0, (len(piece) - _SAMPLE) // 2)
    return piece[start : start + _SAMPLE]


def tokenize_files(
    paths: Sequence[Path], tokenizer: Tokenizer, encoding: str | None, reporter: Reporter
) -> TokenizedText:
    from explorer.text.spellings import Spellings

    spellings = Spellings()
    warnings: list[Message] = []
    encodings = []
    first_tokens, first_bytes = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    document_offsets = [0]
    sizes = [_size(path) for path in paths]
    total, finished, sentences = max(1, sum(sizes)), 0, 0
    with Spool(np.int32) as ids, Spool(np.uint8) as text:
        for path, size in zip(paths, sizes, strict=True):
            encodings.append(choose_encoding(path, encoding))
            sentence_open = False
            wrapped = False if tokenizer.kind == "whitespace" else None
            for piece, position in read_pieces(path, encodings[-1], warnings.append):
                reporter.check()
                wrapped = is_wrapped(_middle(piece)) if wrapped is None else wrapped
                joined = unwrap(piece) if wrapped else piece
                data, found = tokenizer.scan(joined, sentence_open)
                sentence_open = found.sentence_open
                first_tokens.append(found.first_tokens.astype(np.int64) + ids.length)
                first_bytes.append(found.first_bytes.astype(np.int64) + text.length)
                sentences += len(found.first_tokens)
                ids.append(spellings.number(data, found.starts, found.ends))
                text.append(np.frombuffer(joined.encode(errors="replace"), np.uint8))
                reporter.post(Progress(Message("Reading the text"), min(1, (finished + position) / total)))
            finished += size
            document_offsets.append(sentences)
        types, numbers = merge_spellings(tokenizer.normalise(spellings.lines()).split("\n")[:-1])
        tokenized = TokenizedText(
            types,
            renumber(ids.finish(), numbers),
            np.concatenate([*first_tokens, [ids.length]]),
            np.array(document_offsets),
            text.finish(),
            np.concatenate([*first_bytes, [text.length]]),
            tuple(dict.fromkeys(encodings)),
            tuple(warnings),
        )
    return _without_markers(tokenized) if (numbers < 0).any() else tokenized


def _size(path: Path) -> int:
    with suppress(OSError):  # reading it will say why
        return path.stat().st_size
    return 0


def merge_spellings(spellings: Sequence[str]) -> tuple[list[str], Array]:
    """The distinct tokens, and the place of each spelling among them. Sentence markers get -1."""
    index = {UNKNOWN: 0}
    numbers = [-1 if word in (START, END, "") else index.setdefault(word, len(index)) for word in spellings]
    return list(index), np.array(numbers, np.int32)


def renumber(ids: Array, numbers: Array) -> Array:
    """Replace each id by `numbers[id]`, in place."""
    for block in blocks(len(ids), BLOCK):
        ids[block] = numbers[ids[block]]
    return ids


def _without_markers(tokenized: TokenizedText) -> TokenizedText:
    """Drop literal <s> and </s>, which the models add for themselves, and sentences left empty."""
    ids, kept, dropped = tokenized.ids, 0, []
    for block in blocks(len(ids), BLOCK):
        dropped.append(np.flatnonzero(ids[block] < 0) + block.start)
        words = ids[block][ids[block] >= 0]
        ids[kept : kept + len(words)] = words
        kept += len(words)
    bounds = tokenized.sentence_offsets - np.searchsorted(np.concatenate(dropped), tokenized.sentence_offsets)
    surviving = np.append(np.flatnonzero(np.diff(bounds)), len(bounds) - 1)
    warning = Message("{count} sentence markers (<s>, </s>) were left out.", count=len(ids) - kept)
    return replace(
        tokenized,
        ids=ids[:kept],
        sentence_offsets=bounds[surviving],
        text_offsets=tokenized.text_offsets[surviving],
        document_offsets=np.searchsorted(surviving, tokenized.document_offsets),
        warnings=(*tokenized.warnings, warning),
    )
