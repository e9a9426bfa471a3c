"""Snapshots of the frequent words' vectors in training, and the map as it would have been at each."""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.models.task import RECORDS
from explorer.projection.point_map import PointMap, aligned
from explorer.spaces.space import unit_rows

MOST_BYTES = 8 << 20  # for all of a run's snapshots. Longer vectors make for fewer words
_EPOCHS = 60
_RADIUS = 6.0  # of a settled live layout, in its own units


@dataclass(frozen=True, eq=False)
class Snapshots:
    epochs: Array  # float64, rising
    vectors: Array  # (snapshots, words, dimensions) int8. A row keeps its direction, not its length


class Recorder:
    def __init__(self, first_epoch: float) -> None:
        self._first_epoch = first_epoch
        self._epochs: list[float] = []
        self._vectors: list[Array] = []

    def record(self, epoch: float, matrix: Array) -> None:
        # A copy, since other threads are writing to it, and diverging weights aren't finite.
        rows = np.nan_to_num(matrix[: MOST_BYTES // RECORDS // matrix.shape[1]])
        self._epochs.append(self._first_epoch + epoch)
        self._vectors.append(
            (rows / np.maximum(np.abs(rows).max(1, keepdims=True), 1e-30) * 127).round().astype(np.int8)
        )

    def finish(self) -> Snapshots | None:
        return Snapshots(np.array(self._epochs), np.array(self._vectors)) if self._epochs else None


@dataclass(frozen=True, eq=False)
class Replay:
    epochs: Array
    frames: Array  # (epochs, words, 2) positions. The last is the map's own

    def at(self, frame: float) -> tuple[float, Array]:
        """Give the epoch and the positions, part of the way between two frames."""
        before = min(int(frame), len(self.epochs) - 2)
        first, second = self.frames[before : before + 2]
        epoch = float(np.interp(frame, np.arange(len(self.epochs)), self.epochs))
        return epoch, first + np.float32(frame - before) * (second - first)

    def frame_at(self, epoch: float) -> float:
        return float(np.interp(epoch, self.epochs, np.arange(len(self.epochs))))


def lay_out_replay(
    snapshots: Snapshots, last_epoch: float, final: Array, point_map: PointMap, reporter: Reporter
) -> Replay:
    """Each snapshot gets a live layout, going backwards from the map of the `final` unit vectors.

    Two layouts of the same vectors differ by chance, which would look like learning. So a word is
    drawn that share of the way from there to its final place that it has of its final neighbours.
    """
    from explorer.projection import layout
    from explorer.projection.graph import nearest

    words = min(snapshots.vectors.shape[1], len(point_map))
    quiet = Reporter()
    frames = [point_map.positions[:words]]
    final_neighbours = nearest(final[:words], quiet).neighbours[:, None, 1:]
    positions = frames[0] * np.float32(_RADIUS)
    for done, vectors in enumerate(snapshots.vectors[::-1, :words]):
        reporter.progress(Message("Laying out the replay"), done / len(snapshots.epochs))
        graph = nearest(unit_rows(vectors.astype(np.float32)), quiet)
        layout.improve(positions, graph, _EPOCHS, quiet)
        then = aligned(positions, frames[-1], levelling=0)
        found = (graph.neighbours[:, 1:, None] == final_neighbours).sum((1, 2)) / max(1, final_neighbours.shape[2])
        frames.append(then + found[:, None].astype(np.float32) * (frames[0] - then))
    return Replay(np.append(snapshots.epochs, max(last_epoch, snapshots.epochs[-1])), np.array(frames[::-1]))
