"""A pretrained model as a run. It holds what was computed from the text, and loads the model only when asked."""

import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO
from explorer.models.capabilities import (
    BlankModel,
    ContextModel,
    NextTokenModel,
    PieceScore,
    SubwordModel,
    TracedModel,
    Use,
    VectorModel,
)
from explorer.models.pretrained.gallery import CAUSAL, MASKED, PretrainedSettings
from explorer.models.pretrained.hub import locate
from explorer.models.pretrained.pieces import PieceTokenization, continued
from explorer.models.task import checked_array
from explorer.models.trace import TraceStep
from explorer.text.corpus import Corpus, Sentences
from explorer.vectors.word_vectors import unit_rows

if TYPE_CHECKING:
    from explorer.models.pretrained.causal import CausalScorer
    from explorer.models.pretrained.masked import MaskedScorer

PRETRAINED, JOINED, OWN = "pretrained", "joined", "own"
_KEPT = "scores"
_REMEMBERED = 100  # sentences


class PretrainedModel(VectorModel, ContextModel):
    def __init__(self, arrays: Mapping[str, Array], corpus: Corpus, settings: PretrainedSettings) -> None:
        self._arrays, self._settings, self.vocabulary = arrays, settings, corpus.vocabulary

    @property
    def folder(self) -> Path:
        return locate(self._settings.source, self._settings.revision)[0]

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        return {
            PRETRAINED: translatable("Pretrained: knows the language"),
            JOINED: translatable("Joined: language and text"),
            OWN: translatable("Trained here: knows the text"),
        }

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        if kind == JOINED:  # the cosine is then the mean of the two
            return np.hstack([self.matrix(PRETRAINED, reporter), self.matrix(OWN, reporter)])
        return unit_rows(self._arrays[kind].astype(np.float32))

    def context_vectors(self, uses: Sequence[Use], reporter: Reporter) -> Array:
        folder = self.folder
        from explorer.models.pretrained.word_vectors import context_vectors

        return context_vectors(folder, uses, reporter)

    def arrays(self) -> Mapping[str, Array]:
        return self._arrays


class _ScoringModel(PretrainedModel, SubwordModel, TracedModel):
    def __init__(self, arrays: Mapping[str, Array], corpus: Corpus, settings: PretrainedSettings) -> None:
        super().__init__(arrays, corpus, settings)
        saved = json.loads(arrays[_KEPT].tobytes()) if _KEPT in arrays else {}
        self._kept = {text: [PieceScore.read(each) for each in pieces] for text, pieces in saved.items()}
        self._recent: dict[str, list[PieceScore]] = {}
        self._lock = Lock()

    @property
    @abstractmethod
    def scorer(self) -> "CausalScorer | MaskedScorer": ...

    @property
    def tokenization(self) -> PieceTokenization:  # type: ignore[override]
        return self.scorer.tokenization

    @property
    def is_loaded(self) -> bool:
        return "scorer" in vars(self)

    def piece_scores(self, text: str) -> list[PieceScore]:
        if found := self._kept.get(text) or self._recent.get(text):
            return found
        pieces = [piece for each in self.tokenization.split(text) for piece in each]
        if not pieces:
            return []
        ids = self.tokenization.encode([piece.text for piece in pieces])
        figures = zip(
            self.tokenization.labels_of(ids),
            pieces,
            *(each.tolist() for each in self.scorer.word_shares(ids)),
            strict=True,
        )
        found = [PieceScore(label, own, share, p.start, p.end) for label, p, own, share in figures]
        with self._lock:
            self._recent = dict([*self._recent.items(), (text, found)][-_REMEMBERED:])
        return found

    def keep(self, text: str) -> None:
        if text in self._recent:
            self._kept = self._kept | {text: self._recent[text]}

    def continued(self, text: str, labels: Sequence[str]) -> str:
        return continued(text, labels)

    def trace(self, ids: Array) -> Sequence[TraceStep]:
        return self.scorer.trace(ids)

    def arrays(self) -> Mapping[str, Array]:
        return {**self._arrays, _KEPT: np.frombuffer(json.dumps(self._kept).encode(), np.uint8)}


class CausalModel(_ScoringModel, NextTokenModel):
    @cached_property
    def scorer(self) -> "CausalScorer":
        folder = self.folder
        from explorer.models.pretrained.causal import CausalScorer

        return CausalScorer(folder)

    def next_word(self, prefix: Array) -> Array:
        return self.scorer.next_word(prefix)

    def batch_probabilities(self, sentences: Sequence[Array], reporter: Reporter) -> list[Array]:
        return self.scorer.probabilities(sentences, reporter)

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        """Each sentence afresh."""
        sentences = [text.ids[start : start + length] for start, length in zip(text.starts, text.lengths, strict=True)]
        return np.concatenate(self.scorer.probabilities(sentences, reporter))


class MaskedModel(_ScoringModel, BlankModel):
    @cached_property
    def scorer(self) -> "MaskedScorer":
        folder = self.folder
        from explorer.models.pretrained.masked import MaskedScorer

        return MaskedScorer(folder)

    def logits(self, ids: Array, position: int, pieces: Array | slice) -> Array:
        return np.asarray(self.scorer.logits(ids, [position])[0, pieces])

    def probabilities(self, ids: Array) -> Array:
        return self.scorer.word_shares(ids)[0]


def centred_rows(sums: Array, corpus: Corpus) -> Array:
    """Less what all words share. Each dimension is scaled too, since a few of a Transformer's are far the largest."""
    unit = unit_rows(sums)
    frequent = unit[: max(corpus.vocabulary.frequent(AUTO), 2000)]
    return unit_rows((unit - frequent.mean(0)) / (frequent.std(0) + 1e-6))


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: PretrainedSettings) -> PretrainedModel:
    for kind in (PRETRAINED, OWN):
        checked_array(arrays, kind, np.float16, len(corpus.vocabulary), -1)
    kinds: dict[str, type[PretrainedModel]] = {CAUSAL: CausalModel, MASKED: MaskedModel}
    return kinds.get(settings.family, PretrainedModel)(arrays, corpus, settings)
