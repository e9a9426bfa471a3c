"""What run.py needs before anything is installed. It uses the standard library alone, and runs from Python 3.9."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "constraints.txt"


class SetupError(Exception):
    """Its text gives the cause and the next step."""


def pin(name: str) -> str:
    return next(line for line in PINS.read_text().splitlines() if line.startswith(f"{name}=="))
