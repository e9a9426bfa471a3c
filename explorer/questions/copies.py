"""Neighbours for which all copies of a vector count as one, so that copies can't vouch for each other."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.neighbours import nearest_rows
from explorer.spaces.space import Space
from explorer.tables.table import Table
from explorer.text.vocabulary import DEFAULT_MIN_COUNT

_STAGE = Message("Looking for copies")
_ROWS_AT_A_TIME = 4096


@dataclass(frozen=True, eq=False)
class DistinctVectors:
    """The distinct vectors of some rows. They are numbered in the order in which they first occur."""

    rows: Array
    vector_of: Array  # for each of the rows, the number of its vector
    first_rows: Array  # for each vector, the first row that has it
    neighbours: Array  # (vectors, count): the numbers of other vectors, nearest first
    similarities: Array


_latest: WeakKeyDictionary[Space, tuple[int, DistinctVectors]] = WeakKeyDictionary()


def rows_to_judge(space: Space) -> Array:
    """List the rows whose vectors say something: not those that are zero or not finite, and not rare words."""
    return np.flatnonzero(space.usable[: space.frequent(DEFAULT_MIN_COUNT)])


def distinct_vectors(space: Space, rows: Array, count: int, reporter: Reporter) -> DistinctVectors:
    """Merge the exact copies among some rows, and find each vector's `count` nearest among the others."""
    reporter.check()
    if len(rows) < 2:
        raise LexiscopeError("This needs at least two {points} with vectors. Open a larger set.")
    known_count, known = _latest.get(space, (0, None))
    if known and known_count == count and np.array_equal(known.rows, rows):
        return known
    first_rows, vector_of = np.unique(_first_copies(space, rows, reporter), return_inverse=True)
    if len(first_rows) == len(space):
        searched = space  # whose neighbours the map may have found already
    else:
        searched = Space(space.matrix[first_rows], Table((), len(first_rows)), None, space.kind)
    found = DistinctVectors(rows, vector_of, first_rows, *nearest_rows(searched, count, reporter))
    _latest[space] = count, found
    return found


def _first_copies(space: Space, rows: Array, reporter: Reporter) -> Array:
    """Give for each row the first that has the very same vector, which may be itself."""
    multipliers = np.random.default_rng(0).integers(0, 2**64, space.matrix.shape[1], np.uint64) | np.uint64(1)
    hashes = np.empty(len(rows), np.uint64)
    for block in reporter.blocks(_STAGE, len(rows), _ROWS_AT_A_TIME):
        vectors = np.ascontiguousarray(space.matrix[rows[block]], np.float32) + np.float32(0)  # -0 becomes 0
        bits = vectors.view(np.uint32)
        hashes[block] = (bits ^ (bits >> 16)).astype(np.uint64) @ multipliers
    _, first_places, hash_of = np.unique(hashes, return_index=True, return_inverse=True)
    firsts = rows[first_places[hash_of]]
    copies = np.flatnonzero(firsts != rows)
    for block in reporter.blocks(_STAGE, len(copies), _ROWS_AT_A_TIME):
        places = copies[block]
        collided = places[(space.matrix[rows[places]] != space.matrix[firsts[places]]).any(1)]
        firsts[collided] = rows[collided]
    return np.asarray(firsts)
