"""Chooses the words of the plot, and lays them out."""

from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.figures.map.colouring import Colouring
from explorer.figures.map.scene import Mark, Scale, make_scene, mark_rows
from explorer.figures.map.style import MapStyle, make_style
from explorer.projection.point_map import PointMap
from explorer.questions.axis.positions import Axis, margins
from explorer.spaces.word_lists import WordList, match_words
from explorer.spaces.word_vectors import WordVectors, with_unseen_words
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import MinCount

FREQUENT, NEAR = "frequent", "near"
_MOST_FREQUENT, _MOST_NEAR = 2000, 150


@dataclass(frozen=True, eq=False)
class Plane:
    vectors: WordVectors
    axes: list[Axis]
    style: MapStyle
    cosines: Array  # (words, 2)
    marks: list[Mark]

    @property
    def margins(self) -> Array | None:
        return self.style.scene.scale.margins if self.style.scene.scale else None


@with_unseen_words
def plane_of(
    vectors: WordVectors, ends: list[str], choice: str, word: str | None, lists: tuple[WordList, ...], least: MinCount
) -> Plane:
    vectors = vectors.including([word] if word else [])
    vocabulary = vectors.vocabulary
    axes = [Axis(vectors, *ends[:2]), Axis(vectors, *ends[2:])]
    selected = None if word is None else vocabulary.row_of(word)
    if choice == FREQUENT:
        wanted = list(range(min(_MOST_FREQUENT, vocabulary.frequent(least))))
    elif choice == NEAR:
        wanted = [vocabulary.index[each.word] for each in vectors.neighbours(word or "", _MOST_NEAR, min_count=least)]
    else:
        wanted = match_words(lists[int(choice)].words, vectors)[0]
    # The ends' own words would lie far out, and squeeze all others together.
    poles = {row for axis in axes for row in axis.rows} if len(wanted) > 30 else set()
    left_out = (poles - {selected}) | {None}
    rows = np.array([each for each in dict.fromkeys([*wanted, selected]) if each not in left_out], int)
    if not len(rows):
        raise LexiscopeError("None of those words is in the vocabulary. Choose other words to plot.")
    cosines = np.column_stack([axis.positions(rows) for axis in axes])
    units = (1.25, -1) / np.maximum(np.abs(cosines).max(0), 1e-6)
    positions = (cosines * units).astype(np.float32)
    order = np.argsort(-np.linalg.norm(positions, axis=1), kind="stable")  # the farthest out are labelled first
    laid = PointMap(positions[order], np.zeros(len(rows), np.uint8), "axes", chosen=rows[order])
    marks = mark_rows(laid, vectors, [] if selected is None else [selected])
    scene = replace(make_scene(laid, vectors, ends), scale=Scale(units))
    return Plane(vectors, axes, make_style(scene, Colouring(laid.regions)), cosines[order], marks)


def with_margins(plane: Plane, corpus: Corpus, known: dict[int, Array], reporter: Reporter) -> Plane:
    """Add each word's margins of error to the plot. `known` keeps them by row, so that none is computed twice."""
    scene = plane.style.scene
    assert scene.scale is not None
    rows = scene.point_map.rows.tolist()
    if lacking := [row for row in rows if row not in known]:
        known.update(zip(lacking, margins(corpus, plane.vectors, plane.axes, np.array(lacking), reporter), strict=True))
    scale = replace(scene.scale, margins=np.array([known[row] for row in rows]))
    return replace(plane, style=replace(plane.style, scene=replace(scene, scale=scale)))
