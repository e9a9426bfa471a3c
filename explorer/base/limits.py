"""The most that an input may be, and how much memory is free. The limits lie well above real use: see docs/data.md."""

import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.lazy import psutil

MOST_RATIO = 100  # unpacked bytes for each packed one. Text packs 3 to 10 times, and a repetitive log about 30
ANY_RATIO = 200 << 20  # unpacked bytes that are accepted whatever the ratio
LARGEST_WHOLE = 1 << 30  # bytes of a file that has to be read whole, such as a PDF
LONGEST_TOKEN = 100_000  # bytes
LONGEST_LINE = 1 << 25  # characters, in a file that is read by lines. Running text has no such limit
MOST_DIMENSIONS = 65_536
MOST_VECTORS = 100_000_000

_CONTAINER = Path("/sys/fs/cgroup")


def check_unpacked(label: str, unpacked: int, packed: int) -> None:
    if unpacked > ANY_RATIO + MOST_RATIO * packed:
        raise LexiscopeError(
            "“{path}” unpacks to more than {ratio} times its size, which is the limit. If you trust it, unpack it "
            "yourself and open the result.",
            path=label,
            ratio=MOST_RATIO,
        )


def check_zip(label: str, archive: zipfile.ZipFile, packed: int) -> None:
    """Check a zip by the sizes that it declares, which zipfile holds its members to."""
    members = archive.infolist()
    check_unpacked(label, sum(member.file_size for member in members), packed)
    # zipfile unpacks its other methods without a bound on memory.
    if any(m.flag_bits & 1 or m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise LexiscopeError(
            "“{path}” has a password, or is packed in an unusual way. Unpack it yourself and open the result.",
            path=label,
        )


def free_memory() -> int:
    """Count the bytes that this process can still take, within the limits of a container and of ulimit."""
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
