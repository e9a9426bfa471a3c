"""The virtual environment: where it lies, and installing the app into it."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sys
import urllib.request
from contextlib import suppress
from pathlib import Path

from launcher import PINS, ROOT, SetupError, pin
from launcher.pythons import is_supported, supported_python
from launcher.steps import Steps
from launcher.support import missing_runtime, this_system, why_unsupported

CPU_INDEX = "https://download.pytorch.org/whl/cpu"
# All that compiling needs. It goes on while the other libraries, which are most of the download, are installed.
FIRST_LIBRARIES = (
    "filelock",
    "numba",
    "numpy",
    "platformdirs",
    "polars",
    "psutil",
    "scipy",
    "threadpoolctl",
    "umap-learn",
)
# Most files of these are never imported, so they get bytecode only for what the imports below reach.
LARGELY_UNUSED = r"site-packages\W(.*[/\\]tests|networkx|sympy|torch|torchgen|transformers)[/\\]"
IMPORT_NETWORKS = """
from explorer.models.neural.training import load_optimizers
load_optimizers()
import explorer.models.pretrained.network
from transformers import AutoModel, AutoTokenizer, BertModel, GPT2Model, LlamaModel
"""
_PIP_IS_WHOLE = "import pip._internal.commands.install"  # it isn't, if its upgrade was interrupted
_PRECOMPILE = "explorer.ui.precompile"
_CACHE_VARIABLES = "LEXISCOPE_CACHE", "NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME", "LOCALAPPDATA"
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
        self._pip = self.python, "-m", "pip", "install", "--disable-pip-version-check"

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
        steps.begin("Installing the numerical libraries", 0.05)
        steps.succeeds(*self._pip, pin("pip"))  # the one that comes with Python 3.11 reads an index far more slowly
        pinned = *self._pip, "--no-compile", "--constraint", str(PINS)
        steps.run(*pinned, *FIRST_LIBRARIES)
        compiler = self.python, "-m", _PRECOMPILE
        with steps.meanwhile([*compiler, "kernels"], [*compiler, "umap"]):
            self._install_torch(cpu_torch, steps)
            steps.begin("Installing the other libraries", 0.5)
            steps.run(*pinned, "--editable", f"{ROOT}[{extra}]" if extra else str(ROOT))
            steps.begin("Compiling, so that the first click is quick", 0.8)
            self._compile_bytecode(steps)
            for part in ("app", extra or "app"):
                self._stamp(part)
        if advice := missing_runtime():
            steps.say(advice)

    def _install_torch(self, cpu_torch: bool, steps: Steps) -> None:
        """Install it alone, so that the index which has its small build serves nothing else."""
        steps.begin("Installing PyTorch", 0.25)
        torch = (*self._pip, "--no-compile", "--no-deps", pin("torch"))
        if cpu_torch:
            steps.run(*torch, "--index-url", CPU_INDEX)
        elif not (small_torch_suits() and steps.succeeds(*torch, "--index-url", CPU_INDEX)):
            steps.run(*torch)

    def _compile_bytecode(self, steps: Steps) -> None:
        """Compile the files that get imported, on several cores. pip would compile every file, on one."""
        libraries = self.folder / ("Lib" if sys.platform == "win32" else "lib")
        options = "-qq", "-j", str(min(os.cpu_count() or 1, 4)), "-x", LARGELY_UNUSED
        with steps.meanwhile([self.python, "-c", IMPORT_NETWORKS]):
            steps.succeeds(self.python, "-m", "compileall", *options, str(libraries), str(ROOT / "explorer"))

    def _is_usable(self) -> bool:
        """Whether it was made by the version of Python that it now runs, and that is a supported one."""
        has_pip = Path(self.python).exists() and Steps().succeeds(self.python, "-c", _PIP_IS_WHOLE)
        return has_pip and is_supported([self.python])

    def precompile(self, steps: Steps) -> None:
        """Compile what the cache lacks. If that fails, it isn't tried again, and the app compiles as it goes.

        Only the app can say where its cache is. So that a start needn't ask, a note keeps the name of a file there.
        """
        note = self.folder / "compiled"
        situation = [self._state(), *(os.environ.get(name) for name in _CACHE_VARIABLES)]
        with suppress(OSError, ValueError):
            noted_situation, noted_file = json.loads(note.read_text())
            if noted_situation == situation and (noted_file is None or Path(noted_file).exists()):
                return
        if not os.access(self.folder, os.W_OK):
            return
        steps.begin("Filling the cache of compiled code", 0.9)
        steps.succeeds(self.python, "-P", "-m", _PRECOMPILE)
        named = [line.removeprefix("Done: ") for line in steps.output if line.startswith("Done: ")]
        kept = next((name for name in named if Path(name).exists()), None)  # a cache that can't be written keeps none
        with suppress(OSError):
            note.write_text(json.dumps([situation, kept]))


def small_torch_suits() -> bool:
    """Only on Linux does the usual PyTorch bring several GB of NVIDIA's libraries."""
    if sys.platform != "linux" or Path("/proc/driver/nvidia").exists() or shutil.which("nvidia-smi"):
        return False
    try:
        urllib.request.urlopen(f"{CPU_INDEX}/torch/", timeout=5).close()
    except OSError:
        return False
    return True
