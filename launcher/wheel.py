"""Builds Lexiscope's own wheel."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from launcher import ROOT, SetupError

PIP = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"


def build_wheel(folder: Path) -> Path:
    """From a copy, since setuptools leaves build/ behind, and would pack what an earlier build left there."""
    source = folder / "source"
    for name in ("explorer", "docs", "assets"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    wanted = {path.relative_to(source).as_posix() for path in (source / "explorer").rglob("*") if path.is_file()}
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, source], check=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        if missing := sorted(wanted - set(packed.namelist())):
            raise SetupError(f"The wheel lacks {', '.join(missing)}. Add it to the package data in pyproject.toml.")
    return wheel
