"""Models that are only word vectors: those in a shared copy, and those that another tool trained.

A shared copy leaves behind the weights that could recite the text.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.capabilities import VectorModel
from explorer.models.imported_points import restore_table, table_arrays
from explorer.models.task import checked_array
from explorer.spaces.averaging import AVERAGED, WITH_PMI
from explorer.spaces.item_vectors import ITEM_KINDS
from explorer.tables.table import Table
from explorer.text.corpus import Corpus

# The kinds that may go, the default first. Output vectors aren't among them: with the inputs, they predict words.
KINDS = {
    **ITEM_KINDS,
    WITH_PMI: translatable("Averaged + counts (PMI)"),
    AVERAGED: translatable("Averaged vectors"),
    "centred": translatable("Centred embeddings"),
    "pretrained": translatable("Pretrained: knows the language"),
    "joined": translatable("Joined: language and text"),
    "own": translatable("Trained here: knows the text"),
    "input": translatable("Input vectors"),
}
_MEMBERS = ".members"


class SharedVectors(VectorModel):
    def __init__(self, arrays: Mapping[str, Array], keeps_best: bool) -> None:
        self._arrays = arrays
        self.keeps_best = keeps_best

    @classmethod
    def of(cls, model: VectorModel, rows: Array, reporter: Reporter) -> "SharedVectors":
        """Take these rows of each kind of vectors that may go."""
        arrays = {}
        for kind in KINDS.keys() & model.vector_kinds.keys():
            reporter.check()
            arrays[kind] = model.matrix(kind, reporter)[rows].astype(np.float32)
            if members := [member[rows] for member in model.members(kind)]:
                arrays[kind + _MEMBERS] = np.array(members, np.float16)
        return cls(arrays, model.keeps_best)

    @classmethod
    def restore(cls, arrays: Mapping[str, Array], corpus: Corpus) -> "SharedVectors":
        words = len(corpus.vocabulary)
        checked = {kind: checked_array(arrays, kind, np.float32, words, -1) for kind in KINDS if kind in arrays}
        for name in [kind + _MEMBERS for kind in checked if kind + _MEMBERS in arrays]:
            checked[name] = checked_array(arrays, name, np.float16, -1, words, -1)
        return cls(checked, bool(arrays["keeps_best"][0]))

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        return {kind: label for kind, label in KINDS.items() if kind in self._arrays}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        return self._arrays[kind]

    def members(self, kind: str) -> Iterator[Array]:
        return (member.astype(np.float32) for member in self._arrays.get(kind + _MEMBERS, ()))

    def arrays(self) -> Mapping[str, Array]:
        return {**self._arrays, "keeps_best": np.array([self.keeps_best], np.uint8)}


class ImportedVectors(VectorModel):
    def __init__(self, vectors: Array, table: Table | None = None) -> None:
        self._vectors = vectors
        self.table = table  # the columns that came with the words

    vector_kinds: Mapping[str, str] = {"input": translatable("Imported vectors")}

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        return self._vectors.astype(np.float32, copy=False)

    def arrays(self) -> Mapping[str, Array]:
        return {"vectors": self._vectors, **(table_arrays(self.table) if self.table else {})}


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Settings) -> ImportedVectors:
    is_half = "vectors" in arrays and arrays["vectors"].dtype == np.float16  # as ready-made vectors are saved
    vectors = checked_array(arrays, "vectors", np.float16 if is_half else np.float32, len(corpus.vocabulary), -1)
    return ImportedVectors(vectors, restore_table(arrays, len(vectors)) if "columns" in arrays else None)
