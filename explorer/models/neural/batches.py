"""Cuts a stream of tokens into the (steps, batch size) rectangles that a network reads."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, blocks, offsets
from explorer.models.neural.settings import NeuralSettings
from explorer.text.corpus import Sentences
from explorer.text.vocabulary import Vocabulary

_RESET_INTERVAL = 24  # with carried context, one update in this many starts from the initial state
_MOST_STEPS = 256  # in scoring, since attention takes the square of this
_POOL = 64  # batches whose sentences are sorted by length together


@dataclass(frozen=True)
class Batch:
    inputs: Array  # (L, B)
    real: Array  # (N,) places in the flattened rectangle that aren't padding
    targets: Array  # (N,)
    places: Array  # (N,) of the targets in the stream
    reset_state: bool  # the sequences start here; otherwise they go on from the batch before


class TokenStream:
    """A text as one array, in which each token is the input for predicting the next."""

    def __init__(self, text: Sentences, vocabulary: Vocabulary) -> None:
        self._tokens = np.concatenate([np.array([vocabulary.end_id], np.int32), text.stream(vocabulary)])
        self._sentence_bounds = offsets(text.lengths + 1)
        self._passage_bounds = self._sentence_bounds[np.append(text.reset_state, True)]

    def __len__(self) -> int:
        return len(self._tokens) - 1

    def _side_by_side(self, starts: Array, lengths: Array, steps: int) -> Iterator[Batch]:
        for block in blocks(int(lengths.max()), steps):
            step = np.arange(block.start, block.stop)[:, None]
            places = (starts + step) % len(self)
            real = np.flatnonzero(step < lengths)
            wanted = places.ravel()[real]
            inputs = self._tokens[places].astype(np.int64)
            targets = self._tokens[wanted + 1].astype(np.int64)
            yield Batch(inputs, real, targets, wanted, reset_state=block.start == 0)

    def for_scoring(self, carry: bool, tokens: int) -> Iterator[Batch]:
        """Yield every token once, with all of its context, about `tokens` at a time."""
        bounds = self._passage_bounds if carry else self._sentence_bounds
        lengths = np.diff(bounds)
        order = np.argsort(lengths)
        for block in blocks(len(order), 32):
            chosen = order[block]
            steps = max(1, min(_MOST_STEPS, tokens // len(chosen)))
            yield from self._side_by_side(bounds[chosen], lengths[chosen], steps)

    def for_training(self, settings: NeuralSettings, random: np.random.Generator) -> Iterator[Batch]:
        """Yield the batches of one epoch."""
        if settings.carry:
            batch_size = max(1, min(settings.batch, len(self) // settings.steps))
            bounds = np.arange(batch_size + 1) * len(self) // batch_size
            shift = random.choice(self._sentence_bounds[:-1])
            yield from self._side_by_side(bounds[:-1] + shift, np.diff(bounds), settings.steps)
            return
        lengths = np.diff(self._sentence_bounds)
        shuffled = random.permutation(len(lengths))
        for pool in blocks(len(lengths), _POOL * settings.batch):
            alike = shuffled[pool][np.argsort(lengths[shuffled[pool]], kind="stable")]
            for first in random.permutation(np.arange(0, len(alike), settings.batch)):
                chosen = alike[first : first + settings.batch]
                yield from self._side_by_side(self._sentence_bounds[chosen], lengths[chosen], settings.steps)

    def reset_state_batch(self, settings: NeuralSettings, random: np.random.Generator, update: int) -> Batch | None:
        """Return the openings of some sentences, once in so many updates.

        A network that always carries its context would hardly ever see its initial state, which is
        where every sentence that the user types begins.
        """
        interval = 2 if len(self) < 5_000 else _RESET_INTERVAL
        if not settings.carry or update % interval:
            return None
        chosen = random.integers(len(self._sentence_bounds) - 1, size=settings.batch)
        starts = self._sentence_bounds[chosen]
        return next(self._side_by_side(starts, self._sentence_bounds[chosen + 1] - starts, settings.steps))
