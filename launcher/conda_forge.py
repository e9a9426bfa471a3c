"""python conda_forge.py PACKAGE FOLDER PLATFORM installs that package from conda-forge. It needs py-rattler."""

import asyncio
import os
import platform
import sys
import tempfile
from pathlib import Path

import rattler


async def install(package: str, folder: str, other_platform: str) -> None:
    channel = os.environ.get("LEXISCOPE_CONDA_FORGE") or "conda-forge"
    own = rattler.Platform("osx-arm64") if platform.system() == "Darwin" else rattler.Platform.current()
    subdir = rattler.Platform(other_platform) if other_platform else own
    system = [] if other_platform else rattler.VirtualPackage.detect()
    with tempfile.TemporaryDirectory() as cache:
        gateway = rattler.Gateway(cache_dir=Path(cache, "index"))
        records = await rattler.solve([channel], [package], gateway, [subdir, "noarch"], virtual_packages=system)
        await rattler.install(records, folder, Path(cache, "packages"), platform=subdir, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(*sys.argv[1:]))
