"""What a trained model offers, and what it is given in order to train."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.formats.arpa import Arpa
from explorer.text.corpus import Corpus, Sentences

SettingsType = TypeVar("SettingsType", bound=Settings, covariant=True)
RECORDS = 24


@dataclass(frozen=True)
class Term:
    """One of the amounts that add up to a probability: `weight` times this source's own `estimate`.

    Where the estimate comes from counts, it is (count - discount) / total.
    """

    source: Message
    weight: float
    estimate: float
    count: int | None = None
    discount: float | None = None
    total: int | None = None

    @property
    def value(self) -> float:
        return self.weight * self.estimate

    @property
    def arithmetic(self) -> str:
        if self.total is None:
            estimate = f"{self.estimate:.4g}"
        elif not self.total:
            return tr("context never seen")
        elif self.discount:
            sign = "−" if self.discount > 0 else "+"
            estimate = f"({self.count:,} {sign} {abs(self.discount):.4g}) / {self.total:,}"
        else:
            estimate = f"{self.count:,} / {self.total:,}"
        return estimate if self.weight == 1 else f"{self.weight:.4g} × {estimate}"


@dataclass(frozen=True)
class Preview:
    """What one setting will do to a text, as a caption and a share for each of some words."""

    setting: str
    caption: Message
    shares: Sequence[tuple[str, float]]


class Model(ABC):
    """Sentences arrive as the model's ids: see `Vocabulary`."""

    keeps_best = False  # training ends on its best held-out point rather than its last
    scores = True  # it has something to say about a sentence

    @property
    @abstractmethod
    def vector_kinds(self) -> Mapping[str, str]:
        """The word vectors on offer, as name -> label. The first is the default."""

    @abstractmethod
    def matrix(self, kind: str, reporter: Reporter) -> Array:
        """A row for each word of the vocabulary."""

    def members(self, kind: str) -> Iterator[Array]:
        """For vectors that are an average: each training's own, as unit rows."""
        return iter(())

    @abstractmethod
    def probabilities(self, ids: Array) -> Array:
        """The probability of each token of one sentence; NaN for one that the model can't judge."""

    @abstractmethod
    def expected(self, ids: Array, position: int) -> Array:
        """The distribution that `probabilities(ids)[position]` is an entry of."""

    def preferences(self, ids: Array, position: int, words: Array) -> Array:
        """Numbers that rank `words` as `expected` does."""
        return np.asarray(self.expected(ids, position)[words])

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        """The parts of `probabilities(ids)[position]`, in a model where it is a sum."""
        return ()

    def backoff_form(self, reporter: Reporter) -> Arpa:
        """The same model as an ARPA file holds it."""
        raise LexiscopeError(
            "An ARPA file is a list of n-grams, and can't express this model. Export an n-gram run instead."
        )

    @abstractmethod
    def arrays(self) -> Mapping[str, Array]:
        """What is saved. The module's `restore` takes it back."""


class LanguageModel(Model):
    """A model of P(token | the tokens before it). It also predicts </s> after the last word."""

    @abstractmethod
    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        """The probability of every token and every </s>, in order."""

    @abstractmethod
    def next_word(self, prefix: Array) -> Array:
        """The distribution over the words, <unk> and </s> after the start of a sentence."""

    def probabilities(self, ids: Array) -> Array:
        return self.text_probabilities(Sentences.single(ids), Reporter())

    def expected(self, ids: Array, position: int) -> Array:
        return self.next_word(ids[:position])


class CountModel(LanguageModel):
    """A language model that keeps its counts, and so can show them under any smoothing."""

    @property
    @abstractmethod
    def order(self) -> int:
        """The length of its longest n-grams."""

    @abstractmethod
    def table(
        self, histories: Sequence[Sequence[int]], words: Array, order: int, smoothing: str
    ) -> tuple[Array, Array, Array]:
        """Counts and probabilities, with a row for each history and a column for each word; and each
        history's total. A history has `order` - 1 words, or fewer if it starts with <s>."""


def perplexity(probabilities: Array) -> float:
    """Infinite if any probability is 0."""
    with np.errstate(divide="ignore", over="ignore"):
        return float(np.exp(-np.log(probabilities, dtype=np.float64).mean()))


@dataclass(frozen=True)
class Task(Generic[SettingsType]):
    """The argument of a model's `fit`."""

    corpus: Corpus
    settings: SettingsType
    reporter: Reporter
    start_from: Model | None = None  # it must be left as it is
    snapshot: Callable[[Array], None] | None = None  # takes a copy of the word vectors in training
    record: Callable[[float, Array], None] | None = None  # is shown the epoch and the vectors, `RECORDS` times at most
    checkpoint: Callable[[Model], None] | None = None  # takes the model so far, now and then in a long run
    assess: Callable[[float, float, Callable[[], Model]], None] | None = None  # is offered x, the share done, the model


def checked_array(arrays: Mapping[str, Array], name: str, dtype: type, *shape: int) -> Array:
    """A saved array, once it is known to have the shape that the model needs. -1 is any length."""
    array = arrays[name]
    fits = array.ndim == len(shape) and all(n in (-1, got) for n, got in zip(shape, array.shape, strict=True))
    if array.dtype != dtype or not fits:
        raise ValueError(f"the array {name} has the wrong shape")
    return array
