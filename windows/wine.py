"""Runs the tests in a Windows Python under Wine. See `python3 run.py wine`.

Wine 8 lacks a few parts of Windows. What makes up for them is here, and never in the product.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from launcher import PINS, ROOT, SetupError
from launcher.pythons import fetch_from_conda_forge
from launcher.steps import Steps
from windows import BUILD
from windows.python import assemble, write_search_path

PREFIX, HOME = BUILD / "wine", BUILD / "tested"
_SYSTEM32 = PREFIX / "drive_c" / "windows" / "system32"
_VARIABLES = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "ucrtbase,vcomp140,msvcp140,mscms=n,b;_wmi.pyd,mscoree,mshtml,winemenubuilder.exe=d",
    "LC_ALL": "C.UTF-8",
    "KMP_AFFINITY": "disabled",  # or torch's OpenMP asks Wine about NUMA nodes, and aborts
}
_FONTS = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "NotoSansCJK-Regular.ttc"
_COLOUR_PROFILES = "OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile"
_WITHOUT_COPYFILE2 = "import _winapi; del _winapi.CopyFile2\n"


def _forwarder(name: str, forwards: dict[str, str], steps: Steps) -> None:
    """A DLL in System32 that has no code, and passes each function on to another DLL's."""
    with tempfile.TemporaryDirectory() as folder:
        exports = Path(folder, "exports.def")
        exports.write_text("EXPORTS\n" + "".join(f"{ours} = {theirs}\n" for ours, theirs in forwards.items()))
        steps.run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", str(_SYSTEM32 / name), str(exports))


def prepare_wine(steps: Steps) -> None:
    steps.run("wine", "winecfg", "-v", "win10")
    for name in _FONTS:
        for font in Path("/usr/share/fonts").rglob(name):
            shutil.copy(font, _SYSTEM32.with_name("Fonts") / f"{font.stem}.ttf")  # offscreen, Qt passes over a .ttc
    _forwarder("bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"}, steps)
    # A window asks for the screen's colour profile. Each function answers 0, so there is none.
    _forwarder("mscms.dll", dict.fromkeys(_COLOUR_PROFILES, "kernel32.IsDebuggerPresent"), steps)
    # Windows's ICU has plain names for its functions, and conda's has its version in each.
    with tempfile.TemporaryDirectory() as folder:
        fetch_from_conda_forge("icu", Path(folder), steps, "win-64")
        (icu,) = Path(folder, "Library", "bin").glob("icuuc[0-9]*.dll")
        number = icu.stem.removeprefix("icuuc")
        for library in (icu, icu.with_name(f"icudt{number}.dll")):
            shutil.copy(library, _SYSTEM32)
    qt = (HOME / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    wanted = {name.decode() for name in re.findall(rb"\b(?:ucnv|UCNV)_\w+", qt)}
    _forwarder("icuuc.dll", {name: f"{icu.stem}.{name}_{number}" for name in sorted(wanted)}, steps)
    (HOME / "Lib" / "site-packages" / "wine.pth").write_text(_WITHOUT_COPYFILE2)


def main(arguments: list[str]) -> int:
    if not all(map(shutil.which, ("wine", "ld", "xvfb-run"))):
        raise SetupError("On Debian or Ubuntu, first run: sudo apt-get install wine wine64 binutils xvfb")
    os.environ.update(_VARIABLES)
    steps, stamp, pins = Steps(), BUILD / "tested-pins", hashlib.sha256(PINS.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != pins:
        assemble(HOME, steps, extras=["test"])
        prepare_wine(steps)
        stamp.write_text(pins)
    write_search_path(HOME, f"Z:{ROOT}")  # the tests are of the clone, as it is now
    command = "xvfb-run", "--auto-servernum", "wine", str(HOME / "python.exe"), "-m", "pytest", *arguments
    # Wine can't give a Windows program a file or a missing stream as its own, so it gets pipes.
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as tests:
        for line in tests.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return tests.returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
