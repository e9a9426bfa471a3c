"""One sentence taken through a run's model, a prediction at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.models.capabilities import TracedModel
from explorer.models.tokenization import Tokenization
from explorer.models.trace import Attention, TraceStep
from explorer.runs.run import Run
from explorer.runs.sentences import split_typed
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import END, START, UNKNOWN
from explorer.text.vocabulary import Vocabulary

MOST_WORDS = 30
_EXAMPLE_WORDS = 8
_EXAMPLES = 20


@dataclass(frozen=True, eq=False)
class Walkthrough:
    diagram: str
    title: str
    details: str
    sentence: str
    examples: Sequence[str]
    words: Sequence[str]  # items go by their titles
    ids: Array
    vocabulary: Vocabulary  # titled
    steps: Sequence[TraceStep]
    note: Message | None
    layer: int = 0  # whose attention is shown, and
    head: int = 0

    def word_at(self, place: int) -> str:
        return START if place < 0 else END if place == len(self.words) else self.words[place]

    def unknown_at(self, place: int) -> bool:
        return 0 <= place < len(self.ids) and self.ids[place] == self.vocabulary.unknown_id

    def label_at(self, place: int) -> str:
        """As the model sees it."""
        return self.vocabulary.label(self.vocabulary.unknown_id) if self.unknown_at(place) else self.word_at(place)


def why_no_walkthrough(run: Run) -> Message | None:
    if run.trained.traced and run.entry.diagram:
        return None
    return run.why_no_weights or Message(run.entry.why_no_diagram)


def example_sentences(corpus: Corpus) -> dict[str, list[str]]:
    """Short sentences of the corpus with their tokens: held-out ones if there are any, the plainest first."""
    vocabulary = corpus.vocabulary
    found = list[list[int]]()
    for text in (corpus.validation, corpus.training):
        nearest = np.argsort(np.abs(text.lengths[:100_000] - _EXAMPLE_WORDS), kind="stable")[: 5 * _EXAMPLES]
        spans = zip(text.starts[nearest], np.minimum(text.lengths[nearest], _EXAMPLE_WORDS + 4), strict=True)
        found += [text.ids[start : start + length].tolist() for start, length in spans if length]
        if any(len(ids) > 2 and max(ids) < len(vocabulary) for ids in found):
            break
    found.sort(key=lambda ids: (len(ids) < 2, max(ids) >= len(vocabulary), len(ids) < 5, max(ids)))
    return {
        vocabulary.tokenizer.written([vocabulary.titled.types[word] for word in ids]): [
            vocabulary.types[word] for word in ids
        ]
        for ids in found[:_EXAMPLES]
    }


def _typed_tokens(tokenization: Tokenization, text: str) -> list[list[str]]:
    return [[piece.text for piece in pieces] for pieces in split_typed(tokenization, text)]


def walk_through(run: Run, sentence: str = "", *, or_example: bool = False) -> Walkthrough:
    """An empty sentence asks for an example. With `or_example`, so does one that doesn't suit the run's text."""
    model, vocabulary = run.trained.traced, run.corpus.vocabulary
    if not model:
        raise LexiscopeError("“{name}” has no steps to show. Train a model to step through it.", name=run.name)
    examples = example_sentences(run.corpus)
    sentence = sentence.strip()
    if model.subwords:
        return _in_pieces(run, model, sentence or next(iter(examples), ""), list(examples))
    sentences = [examples[sentence]] if sentence in examples else _typed_tokens(model.tokenization, sentence)
    tokens = sentences[0] if sentences else []
    known = sum(token in vocabulary for token in tokens)
    needed = 1 if model.next_token else 2
    if examples and (not sentence or (or_example and known < max(needed, len(tokens) / 2))):
        sentence, tokens = next(iter(examples.items()))
        sentences = [tokens]
    if not tokens:
        raise LexiscopeError("The sentence has no words. Type a few.")
    note = None
    if len(tokens) > MOST_WORDS:
        tokens = tokens[:MOST_WORDS]
        note = Message("Only the first {count} words are shown.", count=MOST_WORDS)
    elif len(sentences) > 1:
        note = Message("Only the first sentence is shown.")
    elif not all(token in vocabulary for token in tokens):
        note = (
            Message("A word that is struck out isn't in the vocabulary, so the model reads it as <unk>.")
            if model.next_token
            else Message("A word that is struck out isn't in the vocabulary, so the window skips it.")
        )
    ids = vocabulary.encode(tokens)
    titled = vocabulary.titled
    if not (steps := model.trace(ids)):
        raise LexiscopeError(
            "A window needs two words that the model knows. Type a longer sentence, or take an example."
        )
    words = [titled.words[word] if word < len(titled) else token for word, token in zip(ids, tokens, strict=True)]
    details = run.entry.details(run.options)
    return Walkthrough(
        run.entry.diagram, run.entry.label, details, sentence, list(examples), words, ids, titled, steps, note
    )


def _in_pieces(run: Run, model: TracedModel, sentence: str, examples: Sequence[str]) -> Walkthrough:
    tokenization = model.tokenization
    if not (sentences := _typed_tokens(tokenization, sentence)):
        raise LexiscopeError("The sentence has no words. Type a few.")
    ids = tokenization.encode(sentences[0][:MOST_WORDS])
    note = None
    if len(sentences[0]) > MOST_WORDS:
        note = Message("Only the first {count} words are shown.", count=MOST_WORDS)
    labels = [*map(tokenization.label, range(len(tokenization.pieces))), UNKNOWN]
    pieces = Vocabulary(labels, np.zeros(len(labels), int), len(labels) - 1, run.corpus.vocabulary.tokenizer)
    words = tokenization.labels_of(ids)
    details = run.entry.details(run.options)
    return Walkthrough(
        run.entry.diagram, run.name, details, sentence, examples, words, ids, pieces, model.trace(ids), note
    )


def telling_head(walk: Walkthrough) -> tuple[int, int]:
    """The layer and the head that attend most decidedly to some other word. Many rest on <s>, which shows nothing."""
    last = walk.steps[-1]
    if not isinstance(last, Attention):
        return 0, 0
    words = slice(1, len(walk.words) + 1)
    between = last.weights[:, :, words, words]
    focus = (between * (1 - np.eye(between.shape[-1]))).max(-1, initial=0).sum(-1)
    layer, head = np.unravel_index(focus.argmax(), focus.shape)
    return int(layer), int(head)
