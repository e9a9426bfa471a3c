"""The process that runs umap-learn: it answers each neighbour graph on its input with positions.

umap-learn compiles for a minute or two the first time it is ever used, and can't be interrupted.
Here it holds up nothing else, and can be killed.
"""

import warnings
from collections.abc import Callable

import numpy as np

from explorer.base.arrays import Array
from explorer.projection.pipe import serve

NUMBERS = "min_distance", "separation", "repulsion", "negatives", "rounds", "seed"  # the settings in a request


def project(neighbours: Array, distances: Array, start: Array, numbers: Array) -> list[Array]:
    import umap

    min_distance, separation, repulsion, negatives, rounds, seed = numbers.tolist()
    a, b = umap.umap_.find_ab_params(1.0, min_distance)  # two points at distance d have closeness 1 / (1 + a d^2b)
    # Given the neighbours, it needs neither the vectors nor its own search, which compiles in every process.
    reducer = umap.UMAP(
        n_neighbors=neighbours.shape[1],
        precomputed_knn=(neighbours, distances, None),
        init=start,
        a=a,
        b=b * (1 - separation),
        repulsion_strength=repulsion,
        negative_sample_rate=int(negatives),
        n_epochs=int(rounds),
        compatibility_layout=False,
        random_state=int(seed),
    )
    return [np.asarray(reducer.fit_transform(start), np.float32)]


def _warmed_up() -> Callable[..., list[Array]]:
    import explorer.base.kernels  # noqa: F401 (it sets up numba's cache)

    warnings.simplefilter("ignore")
    ring = (np.arange(64)[:, None] + np.arange(15)) % 64
    distances = np.tile(np.linspace(0, 1, 15, dtype=np.float32), (64, 1))
    start = np.random.default_rng(0).random((64, 2), np.float32)
    project(ring.astype(np.int32), distances, start, np.array([0, 0.2, 4, 5, 50, 0]))
    return project


if __name__ == "__main__":
    serve(_warmed_up)
