"""The virtual environment: where it lies, and installing the app into it."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
import urllib.request
from pathlib import Path

from launcher import PINS, ROOT, SetupError, pin
from launcher.pythons import is_supported, supported_python
from launcher.steps import Steps
from launcher.support import missing_runtime, this_system, why_unsupported

CPU_INDEX = "https://download.pytorch.org/whl/cpu"
_LONGEST_ROOT = 60  # characters. Past that, some of PyTorch's files would pass Windows's limit on a path


def usual_folder(root: Path, on_windows: bool) -> Path:
    if on_windows and len(str(root)) > _LONGEST_ROOT:
        return Path(os.environ["LOCALAPPDATA"], "lexiscope", hashlib.sha256(bytes(root)).hexdigest()[:8])
    return root / ".venv"


class Environment:
    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("LEXISCOPE_VENV") or usual_folder(ROOT, sys.platform == "win32")
        self.folder = Path(chosen).absolute()
        self.scripts = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.python = str(self.scripts / ("python.exe" if sys.platform == "win32" else "python"))

    def _state(self) -> str:
        """What an install depends on. That includes the Python behind the environment's, which may be replaced."""
        python = Path(self.python).resolve()
        made_of = PINS.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), bytes(ROOT), bytes(python)
        return hashlib.sha256(b"".join(made_of)).hexdigest() if python.exists() else ""

    def has(self, part: str) -> bool:
        stamp = self.folder / f"installed-{part}"
        return stamp.exists() and stamp.read_text() == self._state() != ""

    def _stamp(self, part: str) -> None:
        (self.folder / f"installed-{part}").write_text(self._state())

    def install(self, extra: str, cpu_torch: bool, steps: Steps) -> None:
        """The app and one extra, unless that was done with these very pins."""
        if self.has(extra or "app"):
            return
        if reason := why_unsupported(this_system()):
            raise SetupError(f"{reason} Nothing was installed.")
        steps.begin(f"Installing into {self.folder}. This takes a few minutes, once.", 0)
        if not self._is_usable():
            python = supported_python(self.folder.with_name(f"{self.folder.name}-python"), steps)
            is_ours = (self.folder / "pyvenv.cfg").exists()  # no other folder is ever emptied
            steps.run(*python, "-m", "venv", *(["--clear"] if is_ours else []), str(self.folder))
        pip = self.python, "-m", "pip", "install", "--disable-pip-version-check"
        steps.begin("Installing PyTorch", 0.05)
        # It goes first and alone, so that the index which has its small build serves nothing else.
        torch = (*pip, "--no-deps", pin("torch"))
        if cpu_torch:
            steps.run(*torch, "--index-url", CPU_INDEX)
        elif not (small_torch_suits() and steps.succeeds(*torch, "--index-url", CPU_INDEX)):
            steps.run(*torch)
        steps.begin("Installing the other libraries", 0.25)
        steps.run(*pip, "--constraint", str(PINS), "--editable", f"{ROOT}[{extra}]" if extra else str(ROOT))
        for part in ("app", extra or "app"):
            self._stamp(part)
        if advice := missing_runtime():
            steps.say(advice)

    def _is_usable(self) -> bool:
        """Whether it was made by the version of Python that it now runs, and that is a supported one."""
        has_pip = Path(self.python).exists() and Steps().succeeds(self.python, "-c", "import pip")
        return has_pip and is_supported([self.python])

    def precompile(self, steps: Steps) -> None:
        """If this fails or is interrupted, the app does the rest in the background."""
        if not self.has("kernels"):
            steps.begin("Compiling, so that the first click is quick", 0.65)
            self._stamp("kernels")
            steps.succeeds(self.python, "-P", "-m", "explorer.ui.precompile")


def small_torch_suits() -> bool:
    """Only on Linux does the usual PyTorch bring several GB of NVIDIA's libraries."""
    if sys.platform != "linux" or Path("/proc/driver/nvidia").exists() or shutil.which("nvidia-smi"):
        return False
    try:
        urllib.request.urlopen(f"{CPU_INDEX}/torch/", timeout=5).close()
    except OSError:
        return False
    return True
