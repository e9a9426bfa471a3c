"""The search for each vector's nearest by cosine: among all the others, or approximately, through cells.

The approximate search is an inverted file (Jégou et al. 2011). k-means cuts the vectors into cells, and each vector is
compared with the members of the few cells whose centres are nearest to it. Then each cell is compared with its members'
neighbours' neighbours, as in NN-descent (Dong et al. 2011). Every comparison is a matrix product of the full vectors,
so a neighbour may be missed, but a similarity is never an estimate.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from explorer.base.arrays import Array, blocks, offsets
from explorer.base.cores import in_parallel
from explorer.base.kernels import inlined, kernel
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.projection.point_map import JUDGED
from explorer.projection.unit_vectors import Vectors
from explorer.spaces.space import unit_rows

STAGE = Message("Finding neighbours")
_PROBES = 8, 16  # cells that each vector is compared with: the fewest, for long vectors, and the most
_PROBED_DIMENSIONS = 2048  # probes times dimensions, between those limits
_FOLLOWED = 4, 14, 14  # in each refinement: how many of a neighbour's own neighbours a vector is compared with
_MOST_THOROUGH = 500_000  # vectors. More get only the first refinement, as the others would take minutes
_SETTLED = 0.04  # a group isn't refined again once less than this share of its neighbours is new
_GROUP = 64  # vectors that are refined together
_FITTED_FOR_A_CELL = 40  # vectors in the sample that k-means sees
_KMEANS_ROUNDS = 5
_LARGEST_CELL = 8  # times the mean size. A larger one, as of equal vectors, is cut up
_QUERIES, _CANDIDATES = 256, 1024  # at a time, so that their products fit in the processor's cache
_REPORTS = 16  # of progress, in each step of a search
_STRIDE = 32  # products that are tested at once

Task = TypeVar("Task")
Result = TypeVar("Result")


class Best:
    """Each query's most similar candidates so far, best first. A slot that is still empty holds -1."""

    def __init__(self, queries: int, count: int) -> None:
        self.candidates = np.full((queries, count), -1, np.int32)
        self.similarities = np.full((queries, count), -np.inf, np.float32)

    @classmethod
    def themselves(cls, queries: int, count: int) -> "Best":
        """Start each list with the query itself, which stays ahead of any equal vector."""
        best = cls(queries, count)
        best.candidates[:, 0] = np.arange(queries)
        best.similarities[:, 0] = np.inf
        return best

    def offer(self, unit: Vectors, queries: Array, candidates: Array, candidate_unit: Array) -> None:
        """Compare some queries with some candidates. Two threads may do so at once if their queries differ."""
        for block in blocks(len(queries), _QUERIES):
            query_unit = unit[queries[block]]
            for some in blocks(len(candidates), _CANDIDATES):
                products = query_unit @ candidate_unit[some].T
                _keep_largest(products, queries[block], candidates[some], self.candidates, self.similarities)


def closest(unit: Vectors, candidates: Array, best: Best, reporter: Reporter, stage: Message = STAGE) -> Best:
    """Compare every vector with every row of `candidates`."""
    queries = np.arange(len(unit))
    numbers = np.arange(len(candidates))
    _share_out(
        lambda block: best.offer(unit, queries[block], numbers, candidates),
        list(blocks(len(unit), _QUERIES)),
        reporter,
        stage,
    )
    return best


def search_cells(unit: Vectors, count: int, reporter: Reporter) -> Best:
    """Find nearly all of the `count` nearest of each vector, which include the vector itself."""
    probed = int(np.clip(_PROBED_DIMENSIONS // unit.shape[1], *_PROBES))
    refinements = _FOLLOWED if len(unit) <= _MOST_THOROUGH else _FOLLOWED[:1]
    steps = 2 + probed + len(refinements)
    centres = _centres(unit, reporter.part(0, steps))
    probes = closest(unit, centres, Best(len(unit), min(probed, len(centres))), reporter.part(1, steps)).candidates
    probes = probes.astype(np.min_scalar_type(len(centres)))  # which numpy sorts in linear time
    cells = _grouped(probes[:, 0], len(centres))
    largest = max(_LARGEST_CELL * len(unit) // len(centres), 4 * count)
    best = Best.themselves(len(unit), count)

    def probe(task: tuple[Array, Array]) -> None:
        for queries, members in _pieces(unit, *task, largest):
            best.offer(unit, queries, members, unit[members])

    for rank in range(probes.shape[1]):
        visitors = _grouped(probes[:, rank], len(centres))
        _share_out(probe, list(zip(visitors, cells, strict=True)), reporter.part(2 + rank, steps))
    del probes, visitors
    lonely = np.flatnonzero(best.candidates[:, -1] < 0)  # whose cells were nearly empty
    best.offer(unit, lonely, np.arange(count), unit[:count])
    groups = [cell[block] for cell in cells for block in blocks(len(cell), _GROUP)]
    for done, followed in enumerate(refinements):
        _offer_in_return(best.candidates, best.similarities)
        groups = _refine(unit, best, groups, followed, reporter.part(2 + probed + done, steps))
    return best


def _centres(unit: Vectors, reporter: Reporter) -> Array:
    """Fit spherical k-means to a sample."""
    from scipy.sparse import csr_array

    cells = round(2 * len(unit) ** 0.5)
    random = np.random.default_rng(0)
    sample = unit[np.sort(random.permutation(len(unit))[: _FITTED_FOR_A_CELL * cells])]
    centres = sample[random.permutation(len(sample))[:cells]]
    for done in range(_KMEANS_ROUNDS):
        nearest = closest(sample, centres, Best(len(sample), 1), reporter.part(done, _KMEANS_ROUNDS)).candidates[:, 0]
        membership = csr_array((np.ones(len(sample), np.float32), (nearest, np.arange(len(sample)))))
        centres = unit_rows(membership @ sample)[np.unique(nearest)]
    return centres


def _grouped(cell_of: Array, cells: int) -> list[Array]:
    """List the vectors of each cell, in order."""
    ends = offsets(np.bincount(cell_of, minlength=cells))
    return np.split(np.argsort(cell_of, kind="stable"), ends[1:-1])


def _pieces(unit: Vectors, queries: Array, members: Array, largest: int) -> list[tuple[Array, Array]]:
    """Cut a crowded cell into slabs along one direction, and pair each with the queries that fall into it."""
    if len(members) <= largest:
        return [(queries, members)]
    direction = np.random.default_rng(0).standard_normal(unit.shape[1], np.float32)

    def in_order(places: Array) -> tuple[Array, Array]:
        heights = np.empty(len(places), np.float32)
        for block in blocks(len(places), _CANDIDATES):
            heights[block] = np.einsum("ij,j->i", unit[places[block]], direction)
        order = np.argsort(heights, kind="stable")
        return places[order], heights[order]

    members, heights = in_order(members)
    queries, query_heights = in_order(queries)
    starts = np.linspace(0, len(members), 2 + len(members) // largest).astype(int)[1:-1]
    query_starts = np.searchsorted(query_heights, heights[starts])
    # A slab reaches into the next ones, so that two equal vectors are not parted by a cut.
    edges = [0, *starts.tolist(), len(members)]
    slabs = [members[max(0, start - largest // 8) : stop + largest // 8] for start, stop in pairwise(edges)]
    return list(zip(np.split(queries, query_starts), slabs, strict=True))


def _refine(unit: Vectors, best: Best, groups: Sequence[Array], followed: int, reporter: Reporter) -> list[Array]:
    """Compare each group with its members' neighbours and the nearest of those. List the groups that gained much."""
    known = best.candidates[:, : 1 + followed].copy()  # the lists change meanwhile, in an order that threads decide

    def refine(group: Array) -> float:
        before = best.candidates[group, : JUDGED + 1]
        candidates = _distinct(known[_distinct(before)])
        for block in blocks(len(candidates), _CANDIDATES):
            best.offer(unit, group, candidates[block], unit[candidates[block]])
        stayed = best.candidates[group, : JUDGED + 1, None] == before[:, None]
        return float(1 - stayed.sum() / before.size)

    gains = _share_out(refine, groups, reporter)
    return [group for group, gain in zip(groups, gains, strict=True) if gain > _SETTLED]


def _distinct(places: Array) -> Array:
    """Do as `np.unique` does, whose hashing takes several times as long as a sort of these few."""
    ordered = np.sort(places, axis=None)
    return np.append(ordered[0], ordered[1:][ordered[1:] != ordered[:-1]]).astype(np.int64)


def _share_out(
    work: Callable[[Task], Result], tasks: Sequence[Task], reporter: Reporter, stage: Message = STAGE
) -> list[Result]:
    def checked(task: Task) -> Result:
        reporter.check()
        return work(task)

    results = []
    for some in reporter.blocks(stage, len(tasks), max(32, len(tasks) // _REPORTS)):
        results += in_parallel(checked, tasks[some])
    return results


@kernel
def _keep_largest(products: Array, queries: Array, candidates: Array, kept: Array, similarities: Array) -> None:
    last = kept.shape[1] - 1
    for turn in range(len(queries)):
        query = queries[turn]
        bar = similarities[query, last]
        for start in range(0, len(candidates), _STRIDE):
            stretch = products[turn, start : start + _STRIDE]
            above = 0
            for column in range(len(stretch)):  # most stretches have nothing, and this loop is vectorised
                above += stretch[column] > bar
            for column in range(len(stretch) if above else 0):
                if stretch[column] > bar:
                    _insert(kept, similarities, query, candidates[start + column], stretch[column])
                    bar = similarities[query, last]


@kernel
def _offer_in_return(kept: Array, similarities: Array) -> None:
    """Offer each vector to its own neighbours, which may have missed it."""
    last = kept.shape[1] - 1
    for query in range(len(kept)):
        for place in range(1, last + 1):
            neighbour = kept[query, place]
            if similarities[query, place] > similarities[neighbour, last]:
                _insert(kept, similarities, neighbour, query, similarities[query, place])


@inlined
def _insert(kept: Array, similarities: Array, query: int, candidate: int, similarity: float) -> None:
    """Put a candidate into a query's list in the place of the last, unless it is there already."""
    for place in range(kept.shape[1]):
        if kept[query, place] == candidate:
            return
    place = kept.shape[1] - 1
    while place and similarities[query, place - 1] < similarity:
        similarities[query, place] = similarities[query, place - 1]
        kept[query, place] = kept[query, place - 1]
        place -= 1
    similarities[query, place] = similarity
    kept[query, place] = candidate
