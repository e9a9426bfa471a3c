"""A whole model outside the package: a bigram over pieces of up to two letters, with no word vectors."""

import re

import numpy as np

from explorer.base.messages import Message
from explorer.base.reporter import CurvePoint, Progress
from explorer.models.capabilities import NextTokenModel, perplexity
from explorer.models.registry import ModelEntry
from explorer.models.tokenization import Tokenization
from explorer.text.tokenizer import Piece

ENTRY = ModelEntry("pieces", "Letter pairs", "Counts which piece follows which.", module="tests.pieces_model")


def cut(text):
    """A piece that begins a word starts with ▁."""
    for word in re.finditer(r"\w+", text):
        for start in range(word.start(), word.end(), 2):
            end = min(start + 2, word.end())
            yield Piece("▁" * (start == word.start()) + text[start:end].lower(), start, end)


class LetterPairs(Tokenization):
    def __init__(self, corpus):
        super().__init__(sorted({piece.text for word in corpus.vocabulary.words for piece in cut(word)}))
        self.index = {piece: number for number, piece in enumerate(self.pieces)}

    def split(self, text):
        return [pieces] if (pieces := list(cut(text))) else []

    def encode(self, pieces):
        return np.array([self.index.get(piece, self.unknown_id) for piece in pieces], np.int32)

    def written(self, pieces):
        return "".join(pieces).replace("▁", " ").strip()

    def bigrams(self, text):
        """</s> stands in for <s>."""
        ends = [self.end_id]
        following = np.concatenate(
            [[*text.ids[at : at + n], *ends] for at, n in zip(text.starts, text.lengths, strict=True)]
        )
        return np.append(ends, following[:-1]), following


class PieceBigram(NextTokenModel):
    def __init__(self, tokenization, counts):
        self.tokenization, self.counts = tokenization, counts
        self.table = (counts + 0.01) / (counts + 0.01).sum(1, keepdims=True)

    def text_probabilities(self, text, reporter):
        return self.table[self.tokenization.bigrams(text)]

    def next_word(self, prefix):
        return self.table[prefix[-1] if len(prefix) else self.tokenization.end_id]

    def arrays(self):
        return {"counts": self.counts}


def prepare(settings):
    pass


def fit(task):
    corpus, reporter, tokenization = task.corpus, task.reporter, LetterPairs(task.corpus)
    counts = np.zeros((tokenization.end_id + 1,) * 2)
    training = tokenization.encode_words(corpus.training, corpus.vocabulary)
    for epoch in (0, 1):
        reporter.post(Progress(Message("Training"), epoch / 2))
        np.add.at(counts, tokenization.bigrams(training), epoch)
        model = PieceBigram(tokenization, counts)
        for curve, text in (("training", corpus.training), ("held-out", corpus.validation)):
            if len(text):
                found = model.text_probabilities(tokenization.encode_words(text, corpus.vocabulary), reporter)
                reporter.post(CurvePoint(curve, epoch, perplexity(found)))
        if reporter.stopped:
            break
    return model


def restore(arrays, corpus, settings):
    return PieceBigram(LetterPairs(corpus), arrays["counts"])
