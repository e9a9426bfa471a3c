"""Generated vectors that are like real embeddings, and a measure of any map of them against exact neighbours."""

from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from explorer.base.arrays import Array, blocks
from explorer.projection.point_map import JUDGED
from explorer.spaces.space import unit_rows

_TOPICS = 30
_ROWS_FOR_A_CLUSTER = 250  # on average
_LOCAL_DIMENSIONS = 12
_JUDGED_ROWS = 2000


def write_embeddings(path: Path, rows: int, dimensions: int) -> Array:
    """Write shuffled vectors to a .npy file, and give each row's topic.

    Topics hold clusters, and both have very unequal sizes. A cluster spreads along a few directions of its own, under
    noise in all. The variance of the k-th direction falls as 1 / k, and all rows share an offset, as an encoder's do.
    """
    random = np.random.default_rng(0)
    spectrum = np.arange(1, dimensions + 1) ** -0.5
    rotation = np.linalg.qr(random.normal(size=(dimensions, dimensions)))[0]
    basis = (spectrum[:, None] * rotation / np.linalg.norm(spectrum)).astype(np.float32)

    def draw(count: int) -> Array:
        return random.standard_normal((count, dimensions), np.float32) @ basis

    clusters = rows // _ROWS_FOR_A_CLUSTER
    popularity = 1 / np.arange(1, _TOPICS + 1)
    topic_of = random.choice(_TOPICS, clusters, p=popularity / popularity.sum())
    centres = 0.7 * draw(1) + 0.6 * draw(_TOPICS)[topic_of] + 0.4 * draw(clusters)
    shares = random.lognormal(0, 1.2, clusters)
    sizes = random.multinomial(rows, shares / shares.sum())
    matrix = np.lib.format.open_memmap(path, "w+", np.float32, (rows, dimensions))
    topics = np.empty(rows, np.int32)
    for cluster, members in enumerate(np.split(random.permutation(rows), np.cumsum(sizes)[:-1])):
        local = random.standard_normal((len(members), _LOCAL_DIMENSIONS), np.float32) @ draw(_LOCAL_DIMENSIONS)
        spread = random.uniform(0.4, 0.8) / _LOCAL_DIMENSIONS**0.5
        matrix[members] = centres[cluster] + spread * local + 0.45 * draw(len(members))
        topics[members] = topic_of[cluster]
    matrix.flush()
    return topics


class Judge:
    """Knows the exact nearest of a sample of the rows. It shares no code with the search that it judges."""

    def __init__(self, matrix: Array) -> None:
        unit = unit_rows(np.asarray(matrix, np.float32))
        self._sample = np.random.default_rng(0).permutation(len(unit))[:_JUDGED_ROWS]
        self._true = np.empty((len(self._sample), JUDGED), np.int64)
        for block in blocks(len(self._sample), 50):
            rows = self._sample[block]
            cosines = unit[rows] @ unit.T
            cosines[np.arange(len(rows)), rows] = -2
            self._true[block] = np.argpartition(cosines, -JUDGED, axis=1)[:, -JUDGED:]

    def recall(self, neighbours: Array) -> float:
        """Give the share of the true nearest that are in a table with a row of neighbours for each row."""
        return self._share(neighbours[self._sample])

    def kept(self, positions: Array) -> float:
        """Give the share of the true nearest that are nearest on a map too."""
        return self._share(KDTree(positions).query(positions[self._sample], JUDGED + 1)[1][:, 1:])

    def _share(self, found: Array) -> float:
        return float((self._true[:, :, None] == found[:, None]).any(2).mean())
