"""Builds the wheel, installs it outside the checkout, and does the main job with it. See `python3 run.py wheel`.

The new environment borrows this one's dependencies, and nothing else.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from launcher import ROOT
from launcher.wheel import PIP, build_wheel


def install(wheel: Path, environment: Path) -> Path:
    """Returns the folder of its programs."""
    venv.create(environment, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", {"base": str(environment), "platbase": str(environment)})
    subprocess.run([*PIP, "--python", environment, "install", "--no-deps", wheel], check=True)
    # A folder named in a .pth file has its own .pth files ignored, so the editable install stays out of sight.
    borrowed = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}
    Path(paths["purelib"], "dependencies.pth").write_text("\n".join(borrowed), encoding="utf-8")
    return Path(paths["scripts"])


def main_job(programs: Path, folder: Path) -> None:
    """With empty caches. It must write nothing where it is installed or started, which may be read-only."""
    (working := folder / "working").mkdir()
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "NUMBA_CACHE_DIR")}
    variables |= {name: str(folder / name) for name in ("LEXISCOPE_DATA", "LEXISCOPE_CACHE", "XDG_CONFIG_HOME")}
    variables |= {"QT_QPA_PLATFORM": "offscreen", "PYTHONDONTWRITEBYTECODE": "1"}
    before = {*programs.parent.rglob("*")}
    runs, page = folder / "demo.lexi", folder / "map.html"
    for program, *arguments in (
        ("lexiscope", "train", "sample:sotu", "--model", "skipgram", "--epochs", "1", "--out", runs),
        ("lexiscope", "map", runs, "--layout", "live", "--out", page),
        ("python", "-P", ROOT / ".ci" / "installed_window.py"),
    ):
        subprocess.run([programs / program, *arguments], cwd=working, env=variables, check=True, timeout=300)
    if "freedom" not in page.read_text(encoding="utf-8"):
        sys.exit("The map lacks the sample's words.")
    if written := {*programs.parent.rglob("*"), *working.rglob("*")} - before:
        sys.exit(f"The app wrote {min(written)}, where it may not be allowed to.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="lexiscope-wheel-") as name:
        temporary = Path(name)
        built = build_wheel(temporary)
        main_job(install(built, temporary / "environment"), temporary)
        print(f"{built.name} installs and works.")
        for destination in map(Path, sys.argv[1:2]):
            destination.mkdir(parents=True, exist_ok=True)
            print("It is kept as", shutil.copy(built, destination))
