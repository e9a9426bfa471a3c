"""What a trained model can do. A model inherits the capabilities that it has, and no others.

A caller asks for the one that it needs, and gets None from a model that lacks it:

    if next_token := model.next_token:
        distribution = next_token.next_word(prefix)
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.formats.arpa import Arpa
from explorer.models.tokenization import Tokenization
from explorer.models.trace import Descent, Term, TraceStep
from explorer.text.corpus import Sentences
from explorer.text.vocabulary import Vocabulary


class Model(ABC):
    keeps_best = False  # training ends on its best held-out point rather than its last

    @abstractmethod
    def arrays(self) -> Mapping[str, Array]:
        """Return what is saved. The module's `restore` takes it back."""

    @property
    def word_vectors(self) -> "VectorModel | None":
        return self if isinstance(self, VectorModel) else None

    @property
    def sentences(self) -> "SentenceModel | None":
        return self if isinstance(self, SentenceModel) else None

    @property
    def next_token(self) -> "NextTokenModel | None":
        return self if isinstance(self, NextTokenModel) else None

    @property
    def blanks(self) -> "BlankModel | None":
        return self if isinstance(self, BlankModel) else None

    @property
    def count_tables(self) -> "CountModel | None":
        return self if isinstance(self, CountModel) else None

    @property
    def backoff(self) -> "BackoffModel | None":
        return self if isinstance(self, BackoffModel) else None

    @property
    def traced(self) -> "TracedModel | None":
        return self if isinstance(self, TracedModel) else None

    @property
    def subwords(self) -> "SubwordModel | None":
        return self if isinstance(self, SubwordModel) else None

    @property
    def contextual(self) -> "ContextModel | None":
        return self if isinstance(self, ContextModel) else None


class VectorModel(Model):
    """It has a vector for each word of its corpus's vocabulary."""

    @property
    @abstractmethod
    def vector_kinds(self) -> Mapping[str, str]:
        """Return the word vectors on offer, as name -> label. The first is the default."""

    @abstractmethod
    def matrix(self, kind: str, reporter: Reporter) -> Array:
        """Return a row for each word of the vocabulary."""

    def members(self, kind: str) -> Iterator[Array]:
        """Yield each training's vectors as unit rows, where this kind is their average."""
        return iter(())

    def unseen(self, kind: str) -> Callable[[str], Array | None] | None:
        """Return the function that makes a vector from a word's spelling alone, if the model can."""
        return None


class Use(NamedTuple):
    """One occurrence of a word in the corpus."""

    ids: Array  # of its sentence, up to the word and with it
    before: str  # as written
    word: str
    after: str


class ContextModel(Model):
    """It has a vector for each occurrence of a word, which depends on the words around it."""

    @abstractmethod
    def context_vectors(self, uses: Sequence[Use], reporter: Reporter) -> Array:
        """Return a row for each use."""


class SentenceModel(Model):
    """It gives a probability to each piece of a sentence. Sentences arrive as the ids of its own tokenization."""

    tokenization: Tokenization

    @abstractmethod
    def probabilities(self, ids: Array) -> Array:
        """Return the probability of each piece of one sentence; NaN for one that the model can't judge."""

    @abstractmethod
    def distribution(self, ids: Array, position: int) -> Array:
        """Return the distribution that `probabilities(ids)[position]` is an entry of."""

    def batch_probabilities(self, sentences: Sequence[Array], reporter: Reporter) -> list[Array]:
        found = []
        for ids in sentences:
            reporter.check()
            found.append(self.probabilities(ids))
        return found

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        """Return the parts of `probabilities(ids)[position]`, in a model where it is a sum."""
        return ()


class BlankModel(SentenceModel):
    """A model of P(piece | the pieces on both sides of it). These don't multiply into a sentence's probability."""

    @abstractmethod
    def logits(self, ids: Array, position: int, pieces: Array | slice) -> Array:
        """Return the logarithm of each of these pieces' probability at `position`, give or take a constant."""

    def distribution(self, ids: Array, position: int) -> Array:
        logits = self.logits(ids, position, slice(None))
        weights = np.exp(logits - logits.max())
        return np.asarray(weights / weights.sum())

    def probabilities(self, ids: Array) -> Array:
        found = np.full(len(ids), np.nan)
        for position in np.flatnonzero(ids != self.tokenization.unknown_id).tolist():
            found[position] = self.distribution(ids, position)[ids[position]]
        return found


class NextTokenModel(SentenceModel):
    """A language model: P(piece | the pieces before it). It also predicts </s> after the last one."""

    @property
    def longest_prefix(self) -> int:
        """Return the most pieces that `next_word` takes."""
        return sys.maxsize

    @property
    def context_length(self) -> int | None:
        """Return how many earlier pieces a piece's probability depends on, or None if it depends on them all."""
        return None

    @property
    def without_cache(self) -> "NextTokenModel | None":
        """Return the same model without its neural cache, if it has one."""
        return None

    @abstractmethod
    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        """Return the probability of every piece and every </s>, in order."""

    @abstractmethod
    def next_word(self, prefix: Array) -> Array:
        """Return the distribution over the pieces, <unk> and </s> after the start of a sentence."""

    def probabilities(self, ids: Array) -> Array:
        return self.text_probabilities(Sentences.single(ids), Reporter())

    def distribution(self, ids: Array, position: int) -> Array:
        return self.next_word(ids[:position])

    def batch_probabilities(self, sentences: Sequence[Array], reporter: Reporter) -> list[Array]:
        reporter.check()
        if not sentences:
            return []
        text = Sentences.apart(sentences)
        ends = np.cumsum(text.lengths + 1)
        return np.split(self.text_probabilities(text, Reporter()), ends[:-1])


class CountModel(NextTokenModel):
    """A language model that keeps its counts, and so can show them under any smoothing."""

    order: int  # the length of its longest n-grams

    @abstractmethod
    def table(
        self, histories: Sequence[Sequence[int]], words: Array, order: int, smoothing: str
    ) -> tuple[Array, Array, Array]:
        """Return counts and probabilities, each as (histories, words), and each history's total.

        A history has `order` - 1 words, or fewer if it starts with <s>.
        """


class BackoffModel(NextTokenModel):
    """A language model that an ARPA file can hold."""

    @abstractmethod
    def backoff_form(self, reporter: Reporter) -> Arpa:
        """Return each n-gram that it lists, with its probability and its back-off weight."""


class PieceScore(NamedTuple):
    piece: str
    probability: float  # the model's own
    share: float  # the shares of a word's pieces multiply into the word's probability
    start: int  # among the characters of the text
    end: int

    @classmethod
    def read(cls, saved: Sequence[Any]) -> "PieceScore":
        piece, probability, share, start, end = saved
        return cls(str(piece), float(probability), float(share), int(start), int(end))


class SubwordModel(SentenceModel):
    """It was trained elsewhere, on parts of words. Its scores are gathered into the words of `vocabulary`'s text."""

    vocabulary: Vocabulary

    @property
    @abstractmethod
    def is_loaded(self) -> bool:
        """Tell whether the weights are in memory.

        Until they are, anything that needs the tokenization takes seconds.
        """

    @abstractmethod
    def piece_scores(self, text: str) -> list[PieceScore]:
        """Score each piece of a line as it was typed."""

    @abstractmethod
    def likeliest(self, before: Array, distribution: Array, top: int) -> list[tuple[str, float]]:
        """Return the top of a distribution after the pieces `before`, as whole characters with probabilities."""

    @abstractmethod
    def fill(self, ids: Array, position: int, after_space: bool, top: int) -> list[tuple[str, float]]:
        """Return the best words for a blank at `position`, with their probabilities.

        A `top` of 0 gives all that are tried.
        """

    @abstractmethod
    def language_note(self, text: str) -> Message | None:
        """Warn if the model, once it has answered, wasn't made for this text's language."""

    @abstractmethod
    def keep(self, text: str) -> None:
        """Save this line's latest scores with the run, so that they show where the model is missing."""

    @abstractmethod
    def continued(self, text: str, labels: Sequence[str]) -> str:
        """Return the text with these predicted pieces after it."""


class TracedModel(SentenceModel):
    """It can show the numbers inside each of its predictions."""

    @abstractmethod
    def trace(self, ids: Array) -> Sequence[TraceStep]:
        """Return each prediction that the model makes in one sentence, in order."""

    def descend(self, ids: Array, step: TraceStep, updates: int) -> Descent | None:
        """Take gradient steps on one prediction, on a copy of the weights. Return None if the model can't show them."""
        return None


def perplexity(probabilities: Array) -> float:
    """Return exp(-mean log P), which is infinite if any probability is 0."""
    with np.errstate(divide="ignore", over="ignore"):
        return float(np.exp(-np.log(probabilities, dtype=np.float64).mean()))
