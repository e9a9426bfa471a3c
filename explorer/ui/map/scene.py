"""A map made ready for drawing. This is done on a worker, so that a frame has little left to do."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from explorer.base.arrays import Array, offsets
from explorer.projection.word_map import WordMap

_LONGEST_LABEL = 28  # characters


@dataclass(frozen=True, eq=False)
class Scene:
    word_map: WordMap
    words: Sequence[str]
    alphabet: str  # the characters of the labels
    letters: Array  # the labels one after another, as indices into the alphabet
    starts: Array  # of each label in the letters
    bounds: Array  # (2, 2): the corners of a box around all but stray points


def label(word: str) -> str:
    return word if len(word) <= _LONGEST_LABEL else word[: _LONGEST_LABEL - 1] + "…"


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


@lru_cache(maxsize=1)  # a live map has the same words each time
def _spelled(words: tuple[str, ...]) -> tuple[str, Array, Array]:
    labels = [label(word) for word in words]
    codes, letters = np.unique(
        np.frombuffer("".join(labels).encode("utf-32-le", "replace"), np.uint32), return_inverse=True
    )
    return "".join(map(chr, codes)), letters, offsets(np.array([len(text) for text in labels]))[:-1]


def make_scene(word_map: WordMap, words: tuple[str, ...]) -> Scene:
    compile_raster()
    low, high = np.quantile(word_map.positions, [0.004, 0.996], axis=0)
    slack = 0.15 * (high - low)
    bounds = np.array(
        [np.maximum(low - slack, word_map.positions.min(0)), np.minimum(high + slack, word_map.positions.max(0))]
    )
    return Scene(word_map, words, *_spelled(words[: len(word_map)]), bounds)


def compile_raster() -> None:
    from explorer.ui.map import raster

    screen, taken, words = np.empty((0, 2), np.float32), np.zeros((1, 1), np.uint8), np.empty(0, np.int64)
    raster.choose_labels(screen, np.empty(0, np.float32), 1.0, words, taken, words)
    raster.draw_dots(screen, np.empty(0, np.uint32), 1.0, 1.0, taken, 1.0, np.zeros((1, 1), np.uint32))
