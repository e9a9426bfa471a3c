"""The systems and Pythons for which all of the pinned libraries are built."""

from __future__ import annotations

import ctypes
import platform
import sys
from contextlib import suppress
from typing import NamedTuple

PYTHONS = (3, 13), (3, 12), (3, 14), (3, 11)  # the first is the one that is fetched, where none is at hand
LEAST_MACOS = 14
LEAST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
_RUNTIME = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


class System(NamedTuple):
    name: str  # Windows, Darwin or Linux
    processor: str
    version: tuple[int, ...]  # of macOS, or of glibc


def this_system() -> System:
    name, processor = platform.system(), platform.machine().lower()
    if name == "Darwin" and "ARM64" in platform.version():  # also for an Intel Python on Apple silicon
        processor = "arm64"
    version = platform.mac_ver()[0] if name == "Darwin" else platform.libc_ver()[1]
    return System(name, processor, tuple(int(part) for part in version.split(".")[:2] if part.isdecimal()))


def why_unsupported(system: System) -> str | None:
    name, processor, version = system
    if name == "Windows":
        return None if processor == "amd64" else "On Windows, Lexiscope needs a 64-bit Intel or AMD processor."
    if name == "Darwin":
        if processor != "arm64":
            return "On a Mac, Lexiscope needs Apple silicon. PyTorch and numba are no longer built for Intel Macs."
        is_recent = version >= (LEAST_MACOS,) or version == (10, 16)  # which an old Python calls every new macOS
        return None if is_recent else f"Lexiscope needs macOS {LEAST_MACOS} or later. Update macOS."
    if name != "Linux" or processor not in LEAST_GLIBC:
        return f"Lexiscope runs on Windows, macOS and 64-bit Linux, and this is {name} on {processor}."
    if version < (least := LEAST_GLIBC[processor]):
        ubuntu = "22.04" if processor == "x86_64" else "24.04"
        return f"On {processor} Linux, Lexiscope needs glibc {least[0]}.{least[1]}, as in Ubuntu {ubuntu} or later."
    return None


def missing_runtime() -> str | None:
    """PyTorch for Windows counts on Microsoft's C++ libraries being there."""
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.WinDLL("msvcp140.dll")
            return None
        return f"The networks need Microsoft's Visual C++ runtime, which this computer lacks. Install it: {_RUNTIME}"
    return None
