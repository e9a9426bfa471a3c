"""The process that runs umap-learn: it answers each neighbour graph on its input with positions.

umap-learn compiles for a minute or two the first time it is ever used, and can't be interrupted.
Here it holds up nothing else, and can be killed.
"""

import signal
import sys
import warnings
from contextlib import suppress

import numpy as np

from explorer.base.arrays import Array
from explorer.base.files import kernel_cache
from explorer.projection.pipe import receive, send


def project(neighbours: Array, distances: Array, start: Array) -> Array:
    import umap

    # Given the neighbours, it needs neither the vectors nor its own search, which compiles in every process.
    reducer = umap.UMAP(
        n_neighbors=neighbours.shape[1],
        precomputed_knn=(neighbours, distances, None),
        init=start,
        negative_sample_rate=20,  # keeps half again as many true neighbours as the default of 5
        compatibility_layout=False,
        random_state=0,
        n_jobs=1,
    )
    return np.asarray(reducer.fit_transform(start), np.float32)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the app, which ends this process itself
    kernel_cache()
    warnings.simplefilter("ignore")
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    ring = (np.arange(64)[:, None] + np.arange(15)) % 64
    distances = np.tile(np.linspace(0, 1, 15, dtype=np.float32), (64, 1))
    project(ring.astype(np.int32), distances, np.random.default_rng(0).random((64, 2), np.float32))
    with suppress(EOFError, BrokenPipeError):
        while True:
            send(answers, project(*receive(sys.stdin.buffer)))


if __name__ == "__main__":
    main()
