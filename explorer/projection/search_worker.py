"""The process that finds approximate neighbours, with faiss's HNSW graph (Malkov and Yashunin 2018).

faiss and torch each bring their own OpenMP, and on macOS the two can crash a process that has both.
A request of unit vectors adds them to the index. One of three integers asks for the k neighbours
of the rows from a start to a stop.
"""

import faiss
import numpy as np

from explorer.base.arrays import Array
from explorer.projection.pipe import serve

_LINKS, _BUILD_BREADTH, _SEARCH_BREADTH = 24, 80, 56


class _Search:
    def __init__(self) -> None:
        self._index: faiss.IndexHNSWFlat | None = None

    def __call__(self, request: Array) -> list[Array]:
        if self._index is None:
            self._index = faiss.IndexHNSWFlat(request.shape[1], _LINKS, faiss.METRIC_INNER_PRODUCT)
            self._index.hnsw.efConstruction = _BUILD_BREADTH
        if request.ndim == 2:
            self._index.add(request)
            return [np.empty(0)]
        start, stop, count = request.tolist()
        self._index.hnsw.efSearch = max(_SEARCH_BREADTH, 2 * count)
        return list(self._index.search(self._index.reconstruct_n(start, stop - start), count))


if __name__ == "__main__":
    serve(_Search)
