"""What can be chosen about a map."""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.settings import Settings, setting
from explorer.spaces.space import Space
from explorer.text.vocabulary import DEFAULT_MIN_COUNT, MinCount

LIVE, UMAP, PCA = "live", "umap", "pca"
_MOST_FREQUENT = 10_000  # are mapped unless the user says otherwise
_BY_UMAP = ("layout", (UMAP,))


@dataclass(frozen=True)
class MapSettings(Settings):
    words: int | None = setting(
        None,
        "Words",
        "How many {points} to map: the most frequent, or a random sample if they have no counts. 0 maps all. Automatic "
        "is 10,000 of those with counts, and otherwise all.",
        raised="The map has rarer {points} too, and takes longer.",
        high=10**9,
    )
    min_count: int | None = setting(
        None,
        "Minimum count",
        "Leave out rarer {points}, whose places are mostly chance. Automatic suits the count to the text, and 0 "
        "leaves out none.",
        raised="Only commoner {points} stay, whose places are surer.",
        high=10**9,
    )
    layout: str = setting(
        UMAP,
        "Layout",
        "UMAP keeps neighbours together, and bends everything else. PCA is a flat shadow, which keeps few neighbours. "
        "The live layout is a quick UMAP of our own, which doesn't wait for umap-learn.",
        choices={UMAP: "UMAP", PCA: "PCA", LIVE: "Live layout"},
    )
    neighbours: int = setting(
        15,
        "Neighbours",
        "How many of its nearest {points} the layout keeps each {point} close to, counting the {point} itself. More "
        "show the broad shape, and fewer the detail.",
        raised="The map shows the broad shape better, and the detail worse.",
        low=3,
        high=100,
        when=("layout", (UMAP, LIVE)),
    )
    min_distance: float | None = setting(
        None,
        "Minimum distance",
        "How close two {points} may lie. Automatic gives each more room on a smaller map.",
        raised="Clumps spread out, which leaves more room for labels.",
        high=1,
        when=_BY_UMAP,
    )
    separation: float = setting(
        0.2,
        "Separation",
        "Parts the clumps more clearly, by lowering UMAP's exponent b by this share. 0 is plain UMAP.",
        raised="The gaps between clumps widen.",
        high=0.5,
        when=_BY_UMAP,
    )
    repulsion: float = setting(
        4.0,
        "Repulsion",
        "How hard unrelated {points} push each other away. UMAP's usual 1 keeps fewer neighbours.",
        raised="Unrelated {points} lie further apart.",
        low=0.1,
        high=100,
        when=_BY_UMAP,
    )
    negatives: int = setting(
        5,
        "Negatives",
        "For each neighbour that pulls {a_point} closer, this many random {points} push it away.",
        raised="{Points} spread more evenly, and the layout takes longer.",
        low=1,
        high=100,
        when=_BY_UMAP,
    )
    rounds: int = setting(
        200,
        "Rounds",
        "UMAP's epochs.",
        raised="The layout settles further, and takes longer.",
        low=20,
        high=5000,
        when=_BY_UMAP,
    )
    seed: int = setting(
        0,
        "Seed",
        "What differs between two seeds is chance, not the {points}.",
        raised="You get another layout that is as good.",
        high=2**31 - 1,
        when=_BY_UMAP,
    )

    @property
    def least_count(self) -> MinCount:
        return DEFAULT_MIN_COUNT if self.min_count is None else self.min_count

    def rows(self, space: Space) -> Array:
        """Choose the rows that are mapped, in order."""
        rows = space.rows_to_map(self.least_count)
        automatic = len(rows) if space.counts is None else _MOST_FREQUENT
        return rows[places_to_keep(space, len(rows), automatic if self.words is None else self.words or len(rows))]


def places_to_keep(space: Space, places: int, most: int) -> Array:
    """Choose among the places of a map that has no room for all: the most frequent points, or else a random sample."""
    if places <= most or space.counts is not None:
        return np.arange(min(places, most))
    return np.sort(np.random.default_rng(0).permutation(places)[:most])
