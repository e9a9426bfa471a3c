"""What the window needs from a Linux system, checked before Qt can abort for the lack of it.

The launcher imports this before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """A library or a font, and the package that has it under each package manager."""

    name: str
    apt: str
    dnf: str
    pacman: str


_DRAWING = (
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
)
_XCB_PARTS = {"randr": 0, "render": 0, "shape": 0, "shm": 0, "sync": 1, "xfixes": 0, "xkb": 1}
_X11 = (
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    *(
        Need(f"libxcb-{part}.so.{version}", f"libxcb-{part}{version}", "libxcb", "libxcb")
        for part, version in _XCB_PARTS.items()
    ),
)
CHINESE_FONT = Need("a Chinese font", "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")
BROWSER = Need("a browser for the tests", "chromium", "chromium", "chromium")

_INSTALL = {"apt": "apt-get install -y", "dnf": "dnf install -y", "pacman": "pacman -S --needed --noconfirm"}
LINUX = sys.platform.startswith("linux")


def has_display() -> bool:
    return not LINUX or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def missing_libraries(on_screen: bool) -> list[Need]:
    """List the libraries that don't load. Drawing a picture needs fewer than a window `on_screen` does."""
    # With no display at all, as under sudo or before Xvfb starts, the screen to come is taken to be X11's.
    only_wayland = os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("DISPLAY")
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if only_wayland else "xcb")
    needs = _DRAWING + (_X11 if on_screen and platform.startswith("xcb") else ())
    return [need for need in needs if LINUX and not _loads(need.name)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def lacks_chinese_font() -> bool:
    if not LINUX:
        return False
    if shutil.which("fc-list"):
        return not subprocess.run(["fc-list", ":lang=zh"], capture_output=True, check=False).stdout.strip()
    names = (file.name.lower() for file in Path("/usr/share/fonts").rglob("*"))
    return not any("cjk" in name or "wqy" in name for name in names)


def find_browser() -> str | None:
    """Find chromium or Chrome, in which the tests open an exported web page."""
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def install_commands(needs: list[Need]) -> list[list[str]]:
    """List the commands to run as root. There are none if the system's package manager isn't known."""
    for manager, install in _INSTALL.items():
        if shutil.which(install.split()[0]):
            packages = dict.fromkeys(getattr(need, manager) for need in needs)
            command = [*install.split(), *packages]
            return [["apt-get", "update"], command] if manager == "apt" else [command]
    return []


def advice(needs: list[Need]) -> str:
    """Write the exact command that installs `needs`, or failing that their Debian names."""
    commands = " && ".join("sudo " + " ".join(command) for command in install_commands(needs))
    return commands or "your system's packages for " + " ".join(need.apt for need in needs)
