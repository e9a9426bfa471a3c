"""How much memory is free for this process."""

import sys
from contextlib import suppress
from pathlib import Path

import psutil

_CONTAINER = Path("/sys/fs/cgroup")


def free_memory() -> int:
    """Bytes, also within the limits of a container and of ulimit."""
    free = [int(psutil.virtual_memory().available)]
    if sys.platform == "linux":
        process = psutil.Process()
        used = process.memory_info()
        for kind, taken in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
            if (limit := process.rlimit(kind)[0]) != psutil.RLIM_INFINITY:
                free.append(limit - taken)
        with suppress(OSError, ValueError):  # there is no such file, or it says "max"
            free.append(int((_CONTAINER / "memory.max").read_text()) - used.rss + used.shared)
    return max(0, min(free))


def format_bytes(count: float) -> str:
    for unit, size in (("GB", 1e9), ("MB", 1e6)):
        if count >= 0.95 * size:
            return f"{count / size:,.{1 if count < 9.95 * size else 0}f} {unit}"
    return f"{count / 1e3:.0f} kB"
