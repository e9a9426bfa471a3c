"""Asks the library chardet how some bytes stand for characters."""

HEAD = 1 << 20  # bytes that a guess is based on
# The rest of a file may have characters that its head lacks, so each of these is read as an encoding that includes it.
_WIDER = {"ascii": "utf-8", "utf-8-sig": "utf-8", "iso8859-1": "cp1252"}


def guess_encoding(data: bytes) -> tuple[str | None, float]:
    """The encoding, or None for what isn't text, and chardet's confidence from 0 to 1."""
    import chardet

    guess = chardet.detect(data, max_bytes=HEAD, prefer_superset=False, compat_names=False)
    return guess["encoding"] and _WIDER.get(guess["encoding"], guess["encoding"]), guess["confidence"]
