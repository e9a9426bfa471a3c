"""Checks that each pin has a wheel for each supported system and Python. See `python3 run.py pins`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import requests
from packaging import tags
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from launcher import PINS
from launcher.support import LEAST_GLIBC, LEAST_MACOS, PYTHONS

INDEX = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/")
_ONLY_FOR_BENCHMARKS = "gensim", "smart-open", "wrapt"
_FOR_FETCHING_PYTHON = "py-rattler"


def _manylinux(processor: str) -> list[str]:
    numbered = [f"manylinux_2_{minor}" for minor in range(5, LEAST_GLIBC[processor][1] + 1)]
    return [f"{name}_{processor}" for name in (*numbered, "manylinux1", "manylinux2010", "manylinux2014")]


SYSTEMS = {  # with their values of sys_platform, and the wheels that they take
    "Windows": ("win32", ["win_amd64"]),
    "macOS": ("darwin", list(tags.mac_platforms((LEAST_MACOS, 0), "arm64"))),
    **{f"Linux on {processor}": ("linux", _manylinux(processor)) for processor in LEAST_GLIBC},
}


@cache
def _accepted(system: str, python: tuple[int, int]) -> set[tags.Tag]:
    name, platforms = f"cp{python[0]}{python[1]}", SYSTEMS[system][1]
    return {*tags.cpython_tags(python, [name], platforms), *tags.compatible_tags(python, name, platforms)}


def _wheels(pin: Requirement) -> list[tuple[frozenset[tags.Tag], SpecifierSet]]:
    """The tags of each wheel of the pinned version, and the Pythons that it allows."""
    accept = {"Accept": "application/vnd.pypi.simple.v1+json"}
    response, found = requests.get(f"{INDEX}/{canonicalize_name(pin.name)}/", headers=accept, timeout=30), []
    response.raise_for_status()
    for file in response.json()["files"]:
        try:
            _, version, _, own = parse_wheel_filename(file["filename"])
        except InvalidWheelFilename:
            continue
        if version in pin.specifier:
            found.append((own, SpecifierSet(file.get("requires-python") or "")))
    return found


def gaps(pin: Requirement) -> list[str]:
    wheels, pythons = _wheels(pin), [*PYTHONS, *([(3, 15)] if pin.name == _FOR_FETCHING_PYTHON else [])]
    return [
        f"{pin} has no wheel for {system} with Python {python[0]}.{python[1]}."
        for system, (platform, _) in SYSTEMS.items()
        for python in pythons
        if pin.marker is None or pin.marker.evaluate({"sys_platform": platform})
        if not any(own & _accepted(system, python) and "{}.{}".format(*python) in allowed for own, allowed in wheels)
    ]


def main() -> int:
    pins = [Requirement(line) for line in PINS.read_text().splitlines() if not line.startswith("#")]
    wanted = [pin for pin in pins if canonicalize_name(pin.name) not in _ONLY_FOR_BENCHMARKS]
    try:
        with ThreadPoolExecutor(8) as pool:
            missing = [line for lines in pool.map(gaps, wanted) for line in lines]
    except (requests.ConnectionError, requests.Timeout):
        print(f"The pins weren't checked: {INDEX} can't be reached.")
        return 0
    print(
        "\n".join(missing)
        or f"All {len(wanted)} pins have wheels for {len(SYSTEMS)} systems and {len(PYTHONS)} Pythons."
    )
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
