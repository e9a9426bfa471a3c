"""Numbers each distinct token of a text, in order of first appearance, without making strings."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.kernels import kernel

_SCRAMBLE = 0x2545F4914F6CDD1D


class Spellings:
    """A hash table from a token's bytes to its number."""

    def __init__(self) -> None:
        self._count = 0
        self._slots = np.full((1 << 12, 2), -1)  # a spelling's key and number; kept at most half full
        self._offsets = np.zeros(len(self._slots) // 2 + 1, np.int64)  # of each spelling in the pool
        self._pool = np.empty(0, np.uint8)  # the spellings, each followed by a newline

    def number(self, data: Array, starts: Array, ends: Array) -> Array:
        needed = self._offsets[self._count] + len(data) + len(starts)
        if needed > len(self._pool):
            self._pool = np.concatenate([self._pool, np.empty(needed, np.uint8)])
        numbers = np.empty(len(starts), np.int32)
        done = 0
        while True:
            done, self._count = _number(
                data, starts, ends, numbers, done, self._slots, self._offsets, self._pool, self._count
            )
            if done == len(starts):
                return numbers
            self._grow()

    def _grow(self) -> None:
        pool = self._pool[: self._offsets[self._count]].copy()
        offsets = self._offsets
        self._slots = np.full((4 * len(self._slots), 2), -1)
        self._offsets = np.zeros(len(self._slots) // 2 + 1, np.int64)
        self._count = 0
        pool.flags.writeable = False  # as the text is, so that the kernel is compiled for one type
        self.number(pool, offsets[:-1].astype(np.int32), (offsets[1:] - 1).astype(np.int32))

    def lines(self) -> str:
        """Return every spelling, each followed by a newline."""
        return self._pool[: self._offsets[self._count]].tobytes().decode()


@kernel
def _number(
    data: Array,
    starts: Array,
    ends: Array,
    numbers: Array,
    done: int,
    slots: Array,
    offsets: Array,
    pool: Array,
    count: int,
) -> tuple[int, int]:
    """Number tokens from `done` on, until they run out or the table is full."""
    mask = len(slots) - 1
    while done < len(starts) and count < len(offsets) - 1:
        start = starts[done]
        length = ends[done] - start
        # A token of up to 7 bytes is its own key, so that the table alone answers. A longer one's is a hash.
        key = length
        for i in range(length):
            key = (key << 8 | data[start + i]) if length < 8 else (key + data[start + i]) * _SCRAMBLE | -(1 << 63)
        slot = (key * _SCRAMBLE >> 36) & mask
        while slots[slot, 1] >= 0:
            if slots[slot, 0] == key:
                if key >= 0:
                    break
                stored, same = offsets[slots[slot, 1]], 0
                while same < length and pool[stored + same] == data[start + same]:
                    same += 1
                if same == length and pool[stored + length] == 10:
                    break
            slot = (slot + 1) & mask
        if slots[slot, 1] < 0:
            stored = offsets[count]
            for i in range(length):
                pool[stored + i] = data[start + i]
            pool[stored + length] = 10
            slots[slot, 0], slots[slot, 1] = key, count
            count += 1
            offsets[count] = stored + length + 1
        numbers[done] = slots[slot, 1]
        done += 1
    return done, count
