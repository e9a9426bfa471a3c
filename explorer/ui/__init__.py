"""The window. This is the only place with Qt."""

import ctypes
import sys
from contextlib import suppress

_SEARCH_SYSTEM32 = 0x800

if sys.platform == "win32":  # Qt needs Windows's own icuuc.dll, and conda's Python would find conda's first
    with suppress(OSError):
        ctypes.WinDLL("icuuc.dll", winmode=_SEARCH_SYSTEM32)
