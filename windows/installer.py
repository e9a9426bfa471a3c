"""Builds the Windows installer, in dist/. See `python3 run.py installer`."""

import os
import shutil
import sys
from pathlib import Path

from PIL import ImageQt
from PySide6.QtGui import QGuiApplication, QIcon

from explorer.base.version import VERSION
from launcher import ROOT, SetupError
from launcher.steps import Steps
from windows import BUILD
from windows.python import assemble


def write_icon(path: Path) -> None:
    application = QGuiApplication.instance() or QGuiApplication(["lexiscope", "-platform", "offscreen"])
    ImageQt.fromqpixmap(QIcon(str(ROOT / "explorer" / "ui" / "icon.svg")).pixmap(256)).save(path)
    application.quit()


def build(steps: Steps) -> Path:
    if not shutil.which("makensis"):
        raise SetupError("The installer is built by NSIS. On Debian or Ubuntu, run: sudo apt-get install nsis")
    home, installer = BUILD / "app", ROOT / "dist" / f"Lexiscope-{VERSION}-setup.exe"
    assemble(home, steps)
    write_icon(home / "lexiscope.ico")
    installer.parent.mkdir(exist_ok=True)
    steps.say("Compressing, which takes a few minutes")
    os.environ["LC_ALL"] = "C.UTF-8"  # or NSIS can't read every file's name
    defines = f"-DAPP={home}", f"-DVERSION={VERSION}", f"-DOUT={installer}"
    steps.run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, str(Path(__file__).with_suffix(".nsi")))
    return installer


if __name__ == "__main__":
    try:
        print(build(Steps()))
    except SetupError as error:
        sys.exit(str(error))
