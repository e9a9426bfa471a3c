"""Word vectors that another tool trained. They say nothing about sentences."""

from collections.abc import Mapping

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.capabilities import VectorModel
from explorer.models.task import checked_array
from explorer.text.corpus import Corpus


class ImportedVectors(VectorModel):
    def __init__(self, vectors: Array) -> None:
        self._vectors = vectors

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        return {"input": translatable("Imported vectors")}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        return self._vectors

    def arrays(self) -> Mapping[str, Array]:
        return {"vectors": self._vectors}


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Settings) -> ImportedVectors:
    return ImportedVectors(checked_array(arrays, "vectors", np.float32, len(corpus.vocabulary), -1))
