"""The most that an input may be, well above real use. docs/data.md lists these."""

import zipfile

from explorer.base.errors import LexiscopeError

MOST_RATIO = 100  # unpacked bytes for each packed one. Text packs 3 to 10 times, and a repetitive log about 30
ANY_RATIO = 200 << 20  # unpacked bytes that are accepted whatever the ratio
LARGEST_WHOLE = 1 << 30  # bytes of a file that has to be read whole, such as a PDF
LONGEST_TOKEN = 100_000  # bytes
LONGEST_LINE = 1 << 25  # characters, in a file that is read by lines. Running text has no such limit
MOST_DIMENSIONS = 65_536
MOST_VECTORS = 100_000_000


def check_unpacked(label: str, unpacked: int, packed: int) -> None:
    if unpacked > ANY_RATIO + MOST_RATIO * packed:
        raise LexiscopeError(
            "“{path}” unpacks to more than {ratio} times its size, which is the limit. If you trust it, unpack it "
            "yourself and open the result.",
            path=label,
            ratio=MOST_RATIO,
        )


def check_zip(label: str, archive: zipfile.ZipFile, packed: int) -> None:
    """By the sizes that it declares, which zipfile holds its members to."""
    members = archive.infolist()
    check_unpacked(label, sum(member.file_size for member in members), packed)
    # zipfile unpacks its other methods without a bound on memory.
    if any(m.flag_bits & 1 or m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise LexiscopeError(
            "“{path}” has a password, or is packed in an unusual way. Unpack it yourself and open the result.",
            path=label,
        )
