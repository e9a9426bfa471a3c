"""Arrays over a pipe, between the app and its umap-learn process."""

import io
from typing import IO

import numpy as np

from explorer.base.arrays import Array


def send(pipe: IO[bytes], *arrays: Array) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, *arrays, allow_pickle=False)
    pipe.write(buffer.tell().to_bytes(8) + buffer.getvalue())
    pipe.flush()


def receive(pipe: IO[bytes]) -> list[Array]:
    """Raises EOFError when the other side has gone."""
    size = int.from_bytes(pipe.read(8))
    if not size or len(data := pipe.read(size)) < size:
        raise EOFError
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return list(arrays.values())
