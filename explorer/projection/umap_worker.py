"""The process that runs umap-learn: it answers each neighbour graph on its input with positions.

umap-learn can't be interrupted. Here it holds up nothing else, and can be killed. Since nothing else in this
process uses numba, we can also change how it is compiled, which takes minutes if it is left to itself.
"""

import inspect
import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.files import kernel_cache
from explorer.projection.pipe import serve

NUMBERS = "min_distance", "separation", "repulsion", "negatives", "rounds", "seed"  # the settings in a request
_SIZES = 64, 1100, 4100  # points. umap-learn has other kernels for a map of over 1,024, and again from 4,096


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


def _compile_sparingly() -> None:
    """Have numba compile only those of umap-learn's functions that get called, and for one thread.

    A function that declares its types is otherwise compiled on import, and most serve searches and layouts that we
    never ask for. Code for several threads is slow to compile, and with a seed umap-learn uses only one.
    """
    # A folder of its own keeps this code from a script that imports both Lexiscope and umap-learn.
    os.environ["NUMBA_CACHE_DIR"] = str(Path(kernel_cache(), "umap-learn"))
    import numba

    import explorer.base.kernels  # noqa: F401 (it sets up numba's cache)

    njit = numba.njit

    def sparing_njit(first: Any = None, **options: Any) -> Any:
        """Stand in for `numba.njit`, whose first argument is the function, its declared types, or nothing."""
        options |= {"parallel": False, "no_cfunc_wrapper": True}
        if first is None or inspect.isfunction(first):
            return njit(first, **options)
        signatures = first if isinstance(first, list) else [first]
        return lambda function: _compiled_when_called(njit(function, **options), signatures)

    numba.njit = sparing_njit


def _compiled_when_called(dispatcher: Any, signatures: list[Any]) -> Any:
    """Make the first call of a numba function compile its declared types, rather than the caller's."""

    def compile_declared(_: Any) -> Any:
        del dispatcher.compile  # numba's own method is back
        for signature in signatures:
            dispatcher.compile(signature)
        dispatcher.disable_compile()
        return dispatcher

    dispatcher.compile = compile_declared
    return dispatcher


def warm_up() -> Callable[..., list[Array]]:
    """Compile what a map of any size needs, or load it from the cache. Return the function that answers requests."""
    warnings.simplefilter("ignore")
    _compile_sparingly()
    for points in _SIZES:
        ring = (np.arange(points)[:, None] + np.arange(15)) % points
        distances = np.tile(np.linspace(0, 1, 15, dtype=np.float32), (points, 1))
        start = np.random.default_rng(0).random((points, 2), np.float32)
        project(ring.astype(np.int32), distances, start, np.array([0, 0.2, 4, 5, 11, 0]))
    return project


if __name__ == "__main__":
    serve(warm_up)
