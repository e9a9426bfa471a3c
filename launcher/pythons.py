"""Finds a Python for which the pinned libraries are built, or else fetches one for Lexiscope's own use."""

from __future__ import annotations

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path

from launcher import ROOT, pin
from launcher.steps import Steps
from launcher.support import PYTHONS

_PROBE = """import platform, sys, sysconfig
odd = sys.maxsize < 2**32 or sysconfig.get_config_var("Py_GIL_DISABLED") or sys.implementation.name != "cpython"
odd = odd or (sys.platform == "darwin" and platform.machine() != "arm64")
print("" if odd else "%d.%d" % sys.version_info[:2])"""
VERSIONS = [f"{major}.{minor}" for major, minor in PYTHONS]


def is_supported(python: Sequence[str]) -> bool:
    try:
        answer = subprocess.run([*python, "-c", _PROBE], capture_output=True, text=True, check=False, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return answer.stdout.strip() in VERSIONS


def supported_python(home: Path, steps: Steps) -> list[str]:
    """As a command. One that has to be fetched goes into the folder `home`."""
    own = [str(home / ("python.exe" if sys.platform == "win32" else "bin/python3"))]
    others = [["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"] for version in VERSIONS]
    for python in ([sys.executable], own, *others):
        if shutil.which(python[0]) and is_supported(python):
            return python
    running = sysconfig.get_python_version()
    steps.begin(f"Not all of the libraries are built for this Python {running}. Fetching Python {VERSIONS[0]}", 0.02)
    fetch_from_conda_forge(f"python={VERSIONS[0]}", home, steps)
    return own


def fetch_from_conda_forge(package: str, home: Path, steps: Steps, platform: str = "") -> None:
    """It can also be had for another `platform` than this one."""
    with tempfile.TemporaryDirectory() as folder:
        steps.run(sys.executable, "-m", "venv", folder)
        python = str(Path(folder, "Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
        steps.run(python, "-m", "pip", "install", "--disable-pip-version-check", pin("py-rattler"))
        steps.run(python, str(ROOT / "launcher" / "conda_forge.py"), package, str(home), platform)
