"""Installs what Qt and the tests need from a Linux system, where we may."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from pathlib import Path

from explorer.base import desktop
from launcher import SetupError
from launcher.steps import Steps


def prepare_system(steps: Steps, folder: Path, on_screen: bool, testing: bool = False, clicked: bool = False) -> None:
    """Both still run without a Chinese font or a browser. After a double click, the desktop asks for consent."""
    libraries = desktop.missing_libraries(on_screen)
    needs = libraries + [desktop.CHINESE_FONT] * desktop.lacks_chinese_font()
    if testing and desktop.LINUX and not desktop.find_browser():
        needs.append(desktop.BROWSER)
    if not needs:
        return
    steps.say("This system lacks: " + ", ".join(need.name for need in needs))
    commands, declined = desktop.install_commands(needs), folder / "declined-font"
    may_ask = bool(libraries) or not declined.exists()
    if os.geteuid() == 0:
        pass
    elif commands and may_ask and clicked and shutil.which("pkexec"):
        commands = [["pkexec", "sh", "-c", "; ".join(map(shlex.join, commands))]]
    elif commands and may_ask and sys.stdin.isatty():
        steps.say(f"Run this now? {desktop.advice(needs)} [y/N]")
        agreed = sys.stdin.readline().strip().lower() in ("y", "yes")
        commands = [["sudo", *command] for command in commands] if agreed else []
    else:
        commands = []
    if commands and [steps.succeeds(*command) for command in commands][-1]:
        return
    advice = f"To install what is missing: {desktop.advice(needs)}"
    if libraries:
        raise SetupError(advice)
    steps.say(advice)
    if folder.is_dir() and (clicked or sys.stdin.isatty()):
        declined.touch()
