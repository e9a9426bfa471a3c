"""Compares the neighbours that two runs give the same points, and maps both."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO
from explorer.projection.neighbours import Neighbours, nearest_rows
from explorer.projection.point_map import aligned
from explorer.projection.settings import LIVE, MapSettings
from explorer.projection.stages import LiveMap, settle_map
from explorer.questions.difference.finding import Classes, Difference
from explorer.questions.difference.matching import FEWEST, Matching, describing, match_rows
from explorer.questions.neighbourhoods import MAPPED, NEIGHBOURS, WORDS, nearest_places, step_of
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question
from explorer.runs.run import Run
from explorer.spaces.bins import class_column
from explorer.spaces.kinds import POINTS
from explorer.spaces.space import Space
from explorer.spaces.word_vectors import WordVectors
from explorer.tables.cells import as_list
from explorer.tables.table import Table

_MOST_MAPPED = 10_000  # rows. Of more, the maps have a sample
_ALWAYS_MAPPED = 300  # rows whose neighbours changed most, with those neighbours
_ROWS_AT_A_TIME = 1024


def difference(first: Run, second: Run, *, reporter: Reporter | None = None) -> Difference:
    """Compare the spaces that two runs open on. They may have different numbers of dimensions."""
    reporter = reporter or Reporter()
    spaces = [run.space(reporter=reporter) for run in (first, second)]
    found = compare_spaces(spaces, (first.name, second.name), Provenance.of_runs([first, second]), reporter)
    return replace(found, run_ids=(first.id, second.id))


def compare_spaces(
    spaces: Sequence[Space], names: tuple[str, str], provenance: Provenance, reporter: Reporter
) -> Difference:
    """Compare only points that both have, so that neither has a neighbour that the other couldn't have."""
    have_words = [isinstance(space, WordVectors) for space in spaces]
    if all(have_words):
        return _compare_words(spaces, names, provenance, reporter)
    if any(have_words):
        raise LexiscopeError(
            "Only one of “{first}” and “{second}” is a table of rows, so they have nothing in common. "
            "Choose two runs of one kind.",
            first=names[0],
            second=names[1],
        )
    return _compare_rows(spaces, names, provenance, reporter)


def _compare_words(
    spaces: Sequence[Space], names: tuple[str, str], provenance: Provenance, reporter: Reporter
) -> Difference:
    matched = _matching_words(*spaces)
    if len(matched) < FEWEST:
        raise LexiscopeError(
            "“{first}” and “{second}” have almost no {points} in common. Choose runs on texts of one language.",
            first=names[0],
            second=names[1],
        )
    units = [space.unit_of(rows) for space, rows in zip(spaces, np.transpose(matched), strict=True)]
    positions, regions = _maps_alike([unit[:MAPPED] for unit in units], reporter)
    return Difference(
        provenance=provenance,
        words=tuple(spaces[0].name(row) for row, _ in matched),
        neighbours=np.array([nearest_places(unit, reporter) for unit in units]),
        names=names,
        positions=positions,
        regions=regions,
    )


def _matching_words(first: Space, second: Space) -> list[tuple[int, int]]:
    """Pair the rows that have the same name and aren't rare, in the order in which the first space maps them."""
    frequent = second.frequent(AUTO)
    pairs = []
    for row in map(int, first.rows_to_map(AUTO)):
        other = second.row_with_name(first.name(row))
        if other is not None and other < frequent:
            pairs.append((row, other))
        if len(pairs) == WORDS:
            break
    return pairs


def _compare_rows(
    spaces: Sequence[Space], names: tuple[str, str], provenance: Provenance, reporter: Reporter
) -> Difference:
    matching = match_rows(spaces[0], spaces[1], names, reporter)
    parts = [_part_of(space, rows) for space, rows in zip(spaces, matching.rows, strict=True)]
    stage = Message("Finding neighbours")
    before = nearest_rows(parts[0], NEIGHBOURS, step_of(reporter, 0, 2, stage))
    after = nearest_rows(parts[1], NEIGHBOURS, step_of(reporter, 1, 2, stage))
    neighbours = np.array([before.rows, after.rows])
    losses = _losses(parts[1], before, after, reporter)
    sample = _sample(neighbours, losses)
    positions, regions = _maps_alike([part.unit_of(sample) for part in parts], reporter)
    return Difference(
        provenance=provenance,
        words=(),
        neighbours=neighbours,
        names=names,
        positions=positions,
        regions=regions,
        matching=matching,
        sample=sample,
        losses=losses,
        classes=_classes(spaces, matching),
    )


def _bare_space(matrix: Array) -> Space:
    return Space(matrix, Table((), len(matrix)), None, POINTS)


def _part_of(space: Space, rows: Array) -> Space:
    """Give a space of these rows. If they are all in order, it is the space itself, whose neighbours may be known."""
    return space if np.array_equal(rows, np.arange(len(space))) else _bare_space(space.matrix[rows])


def _losses(second: Space, before: Neighbours, after: Neighbours, reporter: Reporter) -> Array:
    """Give each row's mean cosine with its new neighbours, less that with its old ones, both in the second space."""
    losses: Array = after.similarities.mean(1)
    for block in reporter.blocks(Message("Comparing the neighbours"), len(second), _ROWS_AT_A_TIME):
        for old in before.rows[block].T:
            losses[block] -= np.einsum("ij,ij->i", second.unit_of(block), second.unit_of(old)) / before.rows.shape[1]
    return losses


def _sample(neighbours: Array, losses: Array) -> Array:
    """Choose the places to map: those that changed most, their neighbours, and then others at random."""
    shared = (neighbours[0, :, :, None] == neighbours[1, :, None]).sum((1, 2))
    changed = np.lexsort((-losses, shared))[:_ALWAYS_MAPPED]
    turns = np.random.default_rng(0).random(len(losses))
    turns[changed] = -1
    turns[neighbours[:, changed]] = -1
    return np.sort(np.argsort(turns)[:_MOST_MAPPED])


def _maps_alike(units: Sequence[Array], reporter: Reporter) -> tuple[Array, Array]:
    """Lay out two sets of vectors for the same points. Return both layouts, and the regions of the first."""
    parts = list(map(_bare_space, units))
    every = np.arange(len(units[0]))
    start = LiveMap()  # both layouts grow from this one, so what differs is due to the vectors
    start.follow(parts[0], reporter)
    one, other = (settle_map(part, MapSettings(layout=LIVE), reporter, chosen=every, live=start) for part in parts)
    return np.array([one.positions, aligned(other.positions, one.positions, 0)]), one.regions


def _classes(spaces: Sequence[Space], matching: Matching) -> Classes | None:
    side = describing(spaces[0], spaces[1])
    column = class_column(spaces[side])
    if column is None:
        return None
    part = column.take(matching.rows[side])
    return Classes(column.name, tuple(as_list(part.written)), part.codes)


QUESTION = Question(
    name="difference",
    summary="The words whose neighbours differ most in two runs.",
    needs=Needs.TWO_RUNS,
    compute=difference,
    finding=Difference,
    top=20,
)
