"""Puts together a Windows Python that has Lexiscope and its pinned libraries in it."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher import PINS
from launcher.pythons import VERSIONS, fetch_from_conda_forge
from launcher.steps import Steps
from launcher.wheel import PIP, build_wheel
from windows import BUILD

_FOR_WINDOWS = "--no-deps", "--only-binary=:all:", "--platform=win_amd64", f"--python-version={VERSIONS[0]}"
_WINDOWS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "os_name": "nt",
    "platform_machine": "AMD64",
    "python_version": VERSIONS[0],
    "python_full_version": f"{VERSIONS[0]}.0",
}
_FOR_COMPILERS = "*.pdb", "*.lib", "Lib/site-packages/torch/include", "Library/include", "include"


def _holds_on_windows(requirement: Requirement, extras: Iterable[str] = ()) -> bool:
    marker = requirement.marker
    return marker is None or any(marker.evaluate(_WINDOWS | {"extra": extra}) for extra in ("", *extras))


def _requirements(wheel: Path, extras: Iterable[str]) -> list[Requirement]:
    with zipfile.ZipFile(wheel) as packed:
        name = next(name for name in packed.namelist() if name.endswith(".dist-info/METADATA") and name.count("/") == 1)
        lines = BytesHeaderParser().parsebytes(packed.read(name)).get_all("Requires-Dist", [])
    return [each for each in map(Requirement, lines) if _holds_on_windows(each, extras)]


def _library_wheels(app: Path, extras: Iterable[str], steps: Steps) -> list[Path]:
    """pip would choose the dependencies for this system, CUDA among them, so they are followed here."""
    pinned = (Requirement(line) for line in PINS.read_text().splitlines() if not line.startswith("#"))
    pins = {canonicalize_name(pin.name): pin.specifier for pin in pinned if _holds_on_windows(pin)}
    wheels: dict[str, Path] = {}
    waiting = _requirements(app, extras)
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        if name not in wheels:
            pin = f"{name}{pins.get(name, '')}"  # setuptools alone has no pin
            folder = BUILD / "wheels" / pin
            if not any(folder.glob("*.whl")):
                steps.say(f"Fetching {pin}")
                steps.run(*PIP, "download", *_FOR_WINDOWS, "--dest", str(folder), pin)
            wheels[name] = next(folder.glob("*.whl"))
            waiting += _requirements(wheels[name], requirement.extras)
    return list(wheels.values())


def assemble(home: Path, steps: Steps, extras: Iterable[str] = ()) -> None:
    """conda-forge's Python brings Microsoft's C++ runtime, which PyTorch needs."""
    shutil.rmtree(home, ignore_errors=True)
    steps.say(f"Fetching Python {VERSIONS[0]} for Windows")
    fetch_from_conda_forge(f"python={VERSIONS[0]}", home, steps, "win-64")
    packages = home / "Lib" / "site-packages"
    with tempfile.TemporaryDirectory() as folder:
        app = build_wheel(Path(folder))
        wheels = [app, *_library_wheels(app, extras, steps)]
        steps.say(f"Unpacking {len(wheels)} packages")
        steps.run(
            *PIP, "install", *_FOR_WINDOWS, "--no-compile", "--upgrade", "--target", str(packages), *map(str, wheels)
        )
    (home / "share").mkdir(exist_ok=True)
    (packages / "share" / "lexiscope").rename(home / "share" / "lexiscope")  # the manual
    shutil.rmtree(packages / "bin")  # scripts for this system
    for unneeded in [
        path for pattern in _FOR_COMPILERS for path in (home.rglob if "*" in pattern else home.glob)(pattern)
    ]:
        if unneeded.is_dir():
            shutil.rmtree(unneeded)
        else:
            unneeded.unlink(missing_ok=True)
    write_search_path(home)


def write_search_path(home: Path, *first: str) -> None:
    """With this file, Python ignores the variables and packages of any other Python on the computer."""
    lines = *first, "Lib", "DLLs", "Lib\\site-packages", "import site", ""
    (home / f"python{VERSIONS[0].replace('.', '')}._pth").write_text("\n".join(lines), encoding="utf-8")
