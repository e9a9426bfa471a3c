"""A place in the text as it was written: in its sentence, or in its document."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from explorer.sources.prose.wrapping import BROKEN
from explorer.text import chinese
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import JOINER

REACH = 50  # tokens of a long sentence that are shown on each side of the word
_LONGEST_SCANNED = 50_000  # tokens. In a longer sentence, the passage is its tokens rather than its spelling
_DOCUMENT_REACH = 60_000  # bytes of a long document that are shown on each side


class Passage(NamedTuple):
    before: str
    word: str  # as it was written
    after: str
    document: str

    @property
    def text(self) -> str:
        return self.before + self.word + self.after


def passage_at(corpus: Corpus, place: int, length: int = 1) -> Passage:
    """Quote the sentence around the `length` tokens that begin at `place`."""
    number = int(corpus.sentences_at(np.array(place)))
    tokenizer = corpus.vocabulary.tokenizer
    start, end = corpus.sentence_offsets[number : number + 2].tolist()
    first = max(start, place - REACH)
    last = min(end, place + length + REACH)
    spans = None
    if end - start <= _LONGEST_SCANNED and not corpus.has_items:
        data, spans = _spans(corpus, number)
    if spans is None:
        tokens = [corpus.vocabulary.titled.types[token] for token in corpus.ids[first:last].tolist()]
        at = place - first
        stretches = [*tokens[:at], ""], tokens[at : at + length], ["", *tokens[at + length :]]
        parts = [tokenizer.written(stretch) for stretch in stretches]
    else:
        cuts = (
            spans[first - start][0] if first > start else 0,
            spans[place - start][0],
            spans[place + length - 1 - start][1],
            spans[last - 1 - start][1] if last < end else len(data),
        )
        parts = [data[low:high].decode(errors="replace").replace(chinese.CUT, "") for low, high in pairwise(cuts)]
    document = corpus.title_of(int(corpus.documents_at(np.array(place))))
    before, word, after = parts
    return Passage(_ellipsis(first > start) + before, word, after + _ellipsis(last < end), document)


def _ellipsis(is_cut: bool) -> str:
    return "…" if is_cut else ""


def document_at(corpus: Corpus, place: int, length: int = 1) -> Passage:
    """Quote a passage with its document's text before and after it."""

    def written(low: int, high: int) -> str:
        return corpus.text[low:high].tobytes().decode(errors="ignore").replace(BROKEN, "")

    passage = passage_at(corpus, place, length)
    document = int(corpus.documents_at(np.array(place)))
    sentence = int(corpus.sentences_at(np.array(place)))
    first, last = corpus.text_offsets[corpus.document_offsets[document : document + 2]].tolist()
    start, end = corpus.text_offsets[sentence : sentence + 2].tolist()
    before = _ellipsis(start - _DOCUMENT_REACH > first) + written(max(first, start - _DOCUMENT_REACH), start)
    after = written(end, min(last, end + _DOCUMENT_REACH)) + _ellipsis(end + _DOCUMENT_REACH < last)
    ending = written(max(start, end - 10), end)
    space = ending[len(ending.rstrip()) :]
    return passage._replace(before=before + passage.before, after=passage.after + space + after)


def _spans(corpus: Corpus, number: int) -> tuple[bytes, list[tuple[int, int]] | None]:
    """Return a sentence as it was written, and where each of its tokens lies in it."""
    tokenizer = corpus.vocabulary.tokenizer
    array, scan = tokenizer.scan(corpus.original(number))
    data = array.tobytes()
    starts = scan.starts.tolist()
    ends = scan.ends.tolist()
    if len(starts) == corpus.sentence_offsets[number + 1] - corpus.sentence_offsets[number]:
        return data, list(zip(starts, ends, strict=True))
    # Spellings and phrases have joined some of the written words, and others were left out.
    written = [tokenizer.normalise(data[start:end].decode()) for start, end in zip(starts, ends, strict=True)]
    if tokenizer.spellings:
        kept = [at for at, word in enumerate(tokenizer.filtered(written)) if word]
        respelled = tokenizer.respelled([written[at] for at in kept])
        bounds = list(pairwise(accumulate((length for _, length in respelled), initial=0)))
        starts = [starts[kept[first]] for first, _ in bounds]
        ends = [ends[kept[end - 1]] for _, end in bounds]
        written = [word for word, _ in respelled]
    spans = []
    at = 0
    for token in corpus.sentence(number):
        while at < len(written) and not f"{token}{JOINER}".startswith(written[at] + JOINER):
            at += 1
        first = at
        length = -1
        while at < len(written) and length < len(token):
            length += 1 + len(written[at])
            at += 1
        if length != len(token):
            return data, None
        spans.append((starts[first], ends[at - 1]))
    return data, spans
