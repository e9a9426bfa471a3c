"""One sentence taken through a run's model, a prediction at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.models.capabilities import Model, TracedModel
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
        """Return the word as the model sees it, which may be <unk>."""
        return self.vocabulary.label(self.vocabulary.unknown_id) if self.unknown_at(place) else self.word_at(place)


def why_no_walkthrough(run: Run) -> Message | None:
    if run.trained.traced and run.entry.diagram:
        return None
    return run.why_no_weights or Message(run.entry.why_no_diagram)


def example_sentences(corpus: Corpus) -> dict[str, list[str]]:
    """Choose short sentences with their tokens: held-out ones if there are any, the plainest first."""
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


def walk_through(run: Run, sentence: str = "", *, or_example: bool = False) -> Walkthrough:
    """Trace the sentence, or an example if it is empty. With `or_example`, one that doesn't suit is replaced too."""
    model = run.trained.traced
    if not model:
        raise LexiscopeError("“{name}” has no steps to show. Train a model to step through it.", name=run.name)
    vocabulary = run.corpus.vocabulary.titled
    examples = example_sentences(run.corpus)
    sentence, sentences = _chosen_sentence(model, run.corpus.vocabulary, sentence.strip(), examples, or_example)
    if not sentences or not sentences[0]:
        raise LexiscopeError("The sentence has no words. Type a few.")
    tokens = sentences[0][:MOST_WORDS]
    ids = model.tokenization.encode(tokens)
    if model.subwords:
        labels = [*map(model.tokenization.label, range(len(model.tokenization.pieces))), UNKNOWN]
        vocabulary = Vocabulary(labels, np.zeros(len(labels), int), len(labels) - 1, vocabulary.tokenizer)
        words = model.tokenization.labels_of(ids)
    else:
        words = [vocabulary.words[n] if n < len(vocabulary) else token for n, token in zip(ids, tokens, strict=True)]
    if not (steps := model.trace(ids)):
        raise LexiscopeError(
            "A window needs two words that the model knows. Type a longer sentence, or take an example."
        )
    return Walkthrough(
        diagram=run.entry.diagram,
        title=run.name if model.subwords else run.entry.label,
        details=run.entry.details(run.options),
        sentence=sentence,
        examples=list(examples),
        words=words,
        ids=ids,
        vocabulary=vocabulary,
        steps=steps,
        note=_note(model, sentences, ids),
    )


def _chosen_sentence(
    model: TracedModel, vocabulary: Vocabulary, typed: str, examples: dict[str, list[str]], or_example: bool
) -> tuple[str, list[list[str]]]:
    """Return the typed text or the first example, with the tokens of each of its sentences."""
    first_example = next(iter(examples), "")
    text = typed or first_example
    if text in examples and not model.subwords:
        return text, [examples[text]]
    sentences = [[piece.text for piece in pieces] for pieces in split_typed(model.tokenization, text)]
    if examples and or_example and not suits(model, vocabulary, sentences[0] if sentences else []):
        return first_example, [examples[first_example]]
    return text, sentences


def suits(model: Model, vocabulary: Vocabulary, tokens: Sequence[str]) -> bool:
    """Tell whether the model knows half of these tokens, and enough of them to predict one."""
    needed = max(1 if model.next_token else 2, len(tokens) / 2)
    return bool(model.subwords) or sum(token in vocabulary for token in tokens) >= needed


def _note(model: TracedModel, sentences: list[list[str]], ids: Array) -> Message | None:
    if len(sentences[0]) > MOST_WORDS:
        return Message("Only the first {count} words are shown.", count=MOST_WORDS)
    if len(sentences) > 1:
        return Message("Only the first sentence is shown.")
    if model.tokenization.unknown_id not in ids:
        return None
    return (
        Message("A word that is struck out isn't in the vocabulary, so the model reads it as <unk>.")
        if model.next_token
        else Message("A word that is struck out isn't in the vocabulary, so the window skips it.")
    )


def telling_head(walk: Walkthrough) -> tuple[int, int]:
    """Find the layer and the head that attend most to some other word. Many rest on <s>, which shows nothing."""
    last = walk.steps[-1]
    if not isinstance(last, Attention):
        return 0, 0
    words = slice(1, len(walk.words) + 1)
    between = last.weights[:, :, words, words]
    focus = (between * (1 - np.eye(between.shape[-1]))).max(-1, initial=0).sum(-1)
    layer, head = np.unravel_index(focus.argmax(), focus.shape)
    return int(layer), int(head)
