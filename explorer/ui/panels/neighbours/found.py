"""What the Neighbours tab shows, worked out off the window's thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import tr
from explorer.explanations.suggestions import example_names
from explorer.projection.region_names import labels_repeat
from explorer.questions.search import Ranking, excerpt
from explorer.spaces.space import DEFAULT_METRIC, Query, Space
from explorer.spaces.texts import TextSpace
from explorer.spaces.word_lists import match_words, split_words
from explorer.spaces.word_vectors import WordVectors
from explorer.text.unknown_words import UnknownWordError
from explorer.text.vocabulary import MinCount
from explorer.ui.widgets.reading import Marked

_SHOWN = 50
_LONGEST_QUOTED = 50  # characters of a name
_EXCERPT = 120  # characters
_COMPARED, _MOST_COMPARED = 7, 16


@dataclass(frozen=True)
class Found:
    caption: str = ""
    rows: Sequence[int] = ()  # of the neighbours
    similarities: Sequence[float] = ()
    votes: Sequence[int] = ()  # for each neighbour, the trainings in which it was near
    trainings: int = 0  # that were averaged
    near: int = 0  # how many of its nearest points each training votes for
    counts: Sequence[int | None] = ()
    labels: Sequence[str] = ()
    identities: dict[str, list[str]] = field(default_factory=lambda: {"word": []})
    compared: list[str] = field(default_factory=list)  # the names along the heat map
    cosines: Array = field(default_factory=lambda: np.empty((0, 0)))
    remark: str = ""
    chips: list[str] = field(default_factory=list)
    problem: str = ""
    metric: str = DEFAULT_METRIC
    space: Space | None = None  # that the rows are of
    excerpts: Sequence[Marked] = ()  # of documents and passages
    measure: str = "similarity"  # what an exported table calls the similarities


def look_up(
    space: Space,
    make_query: Callable[[], Query] | None,
    least: MinCount,
    among: Sequence[int] | None,
    metric: str,
    typed: str,
) -> Found:
    """Find the neighbours of the selection. The heat map is of the `typed` points, or else of the nearest few."""
    entries = split_words(typed)
    wider = space.including(entries[:_MOST_COMPARED])
    rows, remark = match_words(entries, wider)
    note = tr("The first {count} {points} are shown.", count=_MOST_COMPARED) if len(rows) > _MOST_COMPARED else remark
    compared = [wider.query_of(row) for row in rows[:_MOST_COMPARED]]
    try:
        query = make_query() if make_query else None
    except UnknownWordError:
        if not compared:
            raise
        query = None
    if query is None and isinstance(space, TextSpace):
        found = Found(tr("Search, or click {a_point} on the map to read it."))
    elif query is None:
        found = Found(tr("Type {a_point}, click one on the map, or try:"), chips=example_names(space))
    else:
        found = _neighbours_of(space, query, least, among, metric)
        compared = compared or [query, *map(space.query_of, found.rows[: _COMPARED - 1])]
    return replace(_comparing(found, space, compared), remark=str(note or ""))


def _comparing(found: Found, space: Space, compared: list[Query]) -> Found:
    unit = np.reshape([each.direction for each in compared], (len(compared), space.matrix.shape[1]))
    names = [each.label for each in compared]
    return replace(found, compared=names, cosines=np.clip(unit @ unit.T, -1, 1))


def listed_hits(space: TextSpace, hits: Ranking, examples: int) -> Found:
    if examples:
        caption = tr("Most like the {count} that you chose:", count=examples)
    else:
        caption = tr("The best hits:") if hits.rows else tr("The filter leaves no hit.")
    found = Found(
        "\n".join(map(str, filter(None, [hits.note, caption]))),
        hits.rows,
        hits.scores,
        votes=[0] * len(hits.rows),
        labels=[space.label(row) for row in hits.rows],
        identities=space.identities(hits.rows),
        space=space,
        excerpts=_excerpts(space, hits.rows, hits.matched),
        measure="similarity" if examples else "score",
    )
    return _comparing(found, space, [space.query_of(row) for row in hits.rows[:_COMPARED] if space.usable[row]])


def _excerpts(space: Space, rows: Sequence[int], matched: frozenset[str] = frozenset()) -> list[Marked]:
    if not isinstance(space, TextSpace):
        return []
    return [Marked.of(excerpt(space.text(row), matched, _EXCERPT), matched) for row in rows]


def _neighbours_of(space: Space, query: Query, least: MinCount, among: Sequence[int] | None, metric: str) -> Found:
    rows, similarities = space.nearest(query, _SHOWN, metric=metric, min_count=least, among=among)
    if not rows and space.least_count(least):
        caption = tr("No other {point} occurs {count} times. Lower the count below.", count=space.least_count(least))
    elif query.row is not None and (count := space.count(query.row)) is not None:
        caption = tr("Nearest to “{word}” (count {count}):", word=query.label, count=count)
        if isinstance(space, WordVectors) and (note := space.vocabulary.note_on_names(query.label)):
            caption = f"{note}\n{caption}"
    elif query.row is not None and (
        isinstance(space, TextSpace) or len(query.label) > _LONGEST_QUOTED
    ):  # the card has it
        caption = tr("Nearest:")
    else:
        caption = str(query.caption or tr("Nearest to “{word}”:", word=query.label))
    voted_on = query.row if metric == DEFAULT_METRIC else None  # the trainings vote by the cosine
    votes = {} if voted_on is None else space.votes_for(voted_on, least, among)
    trainings = 0 if voted_on is None else len(space.members)
    are_repeated = labels_repeat(space)  # then only its row's number tells a neighbour from the next
    return Found(
        caption,
        rows,
        similarities,
        votes=[votes.get(row, 0) for row in rows],
        trainings=trainings,
        near=sum(votes.values()) // max(1, trainings),
        counts=[space.count(row) for row in rows],
        labels=[space.name(row) if are_repeated else space.label(row) for row in rows],
        identities=space.identities(rows),
        space=space,
        metric=metric,
        excerpts=_excerpts(space, rows),
    )
