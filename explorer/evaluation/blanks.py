"""Fill in the blank: a word of a held-out sentence is hidden among nine others, and the model picks one.

The others are of about the same frequency, so that a model is judged on its use of the context.
Frequency alone does little better than chance.
The questions depend on the corpus alone, and so are the same for every model.
"""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, offsets, spread
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.evaluation.results import TEST, VOCABULARY, Example, Result, key_of
from explorer.models.capabilities import NextTokenModel, SentenceModel
from explorer.text.corpus import Corpus, Sentences
from explorer.text.stop_words import COMMON
from explorer.text.vocabulary import Vocabulary

QUESTIONS, CHOICES, EXAMPLES = 1000, 10, 100
_BAND = 20  # words in a band of frequency. The choices are drawn from the hidden word's band
_BEFORE, _AFTER = 8, 4  # words that the model is shown


@dataclass(frozen=True)
class Blank:
    ids: Array  # the words around it, with the hidden one in its place
    position: int
    ends: bool  # the sentence ends where `ids` does
    choices: Array  # the right one first


def make_blanks(corpus: Corpus, held_out: Sentences) -> list[Blank]:
    vocabulary = corpus.vocabulary
    random = np.random.default_rng(0)
    hideable = np.array([word.lower() not in COMMON and any(map(str.isalnum, word)) for word in vocabulary.simplified])
    text = held_out.select(~_repeated(held_out, corpus.training) & (held_out.lengths > 2))
    places = spread(text.starts, text.lengths)
    sentences = np.repeat(np.arange(len(text)), text.lengths)
    possible = np.flatnonzero(np.append(hideable, False)[np.minimum(text.ids[places], len(vocabulary))])
    if hideable.sum() < CHOICES or not len(possible):
        raise LexiscopeError(
            "“{name}” has no held-out sentences to make blanks from, other than copies of its training text. "
            "Use more text, or hold out a larger share.",
            name=corpus.name,
        )
    rows = np.flatnonzero(hideable)
    blanks = []
    for chosen in random.permutation(possible)[:QUESTIONS].tolist():
        place, start = places[chosen], text.starts[sentences[chosen]]
        end = start + text.lengths[sentences[chosen]]
        first = max(start, place - _BEFORE)
        last = min(end, place + 1 + _AFTER)
        low = max(0, min(int(np.searchsorted(rows, text.ids[place])) // _BAND * _BAND, len(rows) - _BAND))
        drawn = random.permutation(rows[low : low + _BAND])
        choices = list(dict.fromkeys([int(text.ids[place]), *drawn.tolist()]))[:CHOICES]
        ids = np.minimum(text.ids[first:last], vocabulary.unknown_id)
        blanks.append(Blank(ids, int(place - first), bool(last == end), np.array(choices, np.int32)))
    return blanks


def _repeated(held_out: Sentences, training: Sentences) -> Array:
    """Mark the held-out sentences that the training text has too, word for word."""

    def rough_hash(text: Sentences) -> Array:
        found = text.lengths.astype(np.int64)
        for at in (0, text.lengths // 3, text.lengths // 2, text.lengths - 1):
            found = found * 1_000_003 + text.ids[text.starts + at]
        return found

    def contents(text: Sentences) -> list[bytes]:
        return [text.ids[start : start + n].tobytes() for start, n in zip(text.starts, text.lengths, strict=True)]

    seen = set(contents(training.select(np.isin(rough_hash(training), rough_hash(held_out)))))
    return np.array([content in seen for content in contents(held_out)], bool)


def fill_blanks(model: SentenceModel, corpus: Corpus, held_out: Sentences, reporter: Reporter) -> Result:
    vocabulary = corpus.vocabulary
    blanks = make_blanks(corpus, held_out)
    scores: list[Array] = []
    for block in reporter.blocks(Message("Filling in blanks"), len(blanks), 25):
        if model.next_token:
            scores += _sentence_scores(model.next_token, blanks[block], vocabulary)
        elif model.blanks:
            scores += [model.blanks.logits(each.ids, each.position, each.choices) for each in blanks[block]]
    examples = []
    for blank, logits in zip(blanks[:EXAMPLES], scores, strict=False):
        words = [vocabulary.titled.label(word) for word in blank.ids]
        expected = words[blank.position]
        words[blank.position] = "___"
        given = vocabulary.titled.label(blank.choices[::-1][logits[::-1].argmax()])  # a tie isn't shown as right
        examples.append(Example(" ".join(words), expected, given, given == expected))
    return Result(
        value=float(np.mean([_credit(logits) for logits in scores])),
        answered=len(blanks),
        total=len(blanks),
        basis={VOCABULARY: key_of(sorted(vocabulary.words)), TEST: key_of(np.concatenate([b.ids for b in blanks]))},
        baseline=float(np.mean([_credit(vocabulary.counts[blank.choices]) for blank in blanks])),
        examples=tuple(examples),
    )


def _credit(scores: Array) -> float:
    """Return the right choice's share of the point, which choices that tie for first divide between them."""
    best = scores == scores.max()
    return float(best[0] / max(1, best.sum()))


def _sentence_scores(model: NextTokenModel, blanks: list[Blank], vocabulary: Vocabulary) -> list[Array]:
    """Return, for each blank, the log probability of its words with each of the choices in its place."""
    filled = []
    for blank in blanks:
        rows = np.tile(blank.ids, (len(blank.choices), 1))
        rows[:, blank.position] = blank.choices
        filled += list(rows)
    text = model.tokenization.encode_words(Sentences.apart(filled), vocabulary)
    logs = np.log(np.maximum(model.text_probabilities(text, Reporter()), 1e-30), dtype=np.float64)
    bounds = offsets(text.lengths + 1)
    goes_on = np.repeat([not blank.ends for blank in blanks], [len(blank.choices) for blank in blanks])
    logs[bounds[1:][goes_on] - 1] = 0  # the </s> of a sentence that doesn't really end there
    totals = np.add.reduceat(logs, bounds[:-1])
    return np.split(totals, np.cumsum([len(blank.choices) for blank in blanks])[:-1])
