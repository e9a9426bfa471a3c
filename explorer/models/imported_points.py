"""Vectors from a model that Lexiscope doesn't know, with a table that says what each row is."""

import json
from collections.abc import Mapping

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.settings import Settings
from explorer.models.capabilities import Model
from explorer.models.task import checked_array
from explorer.tables.records import read_table, table_record
from explorer.tables.table import Table
from explorer.text.corpus import Corpus

_VALUES_AT_A_TIME = 1 << 18


class ImportedPoints(Model):
    def __init__(self, matrix: Array, table: Table) -> None:
        self.matrix = matrix  # float32, and perhaps a memory map
        self.table = table

    def has_vectors_of(self, other: "ImportedPoints") -> bool:
        parts = blocks(len(self.matrix), 1 + _VALUES_AT_A_TIME // self.matrix.shape[1])
        same = (self.matrix[part].tobytes() == other.matrix[part].tobytes() for part in parts)
        return self.matrix.shape == other.matrix.shape and all(same)

    def arrays(self) -> Mapping[str, Array]:
        return {"points": self.matrix, **table_arrays(self.table)}


def table_arrays(table: Table) -> dict[str, Array]:
    columns, arrays = table_record(table, "table")
    return {"columns": np.frombuffer(json.dumps(columns).encode(), np.uint8), **arrays}


def restore_table(arrays: Mapping[str, Array], rows: int) -> Table:
    return read_table(json.loads(arrays["columns"].tobytes()), rows, arrays, "table")


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Settings) -> ImportedPoints:
    matrix = checked_array(arrays, "points", np.float32, -1, -1)
    if not matrix.size:
        raise ValueError("there are no points")
    return ImportedPoints(matrix, restore_table(arrays, len(matrix)))
