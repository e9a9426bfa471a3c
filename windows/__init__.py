"""Builds Lexiscope for Windows, and tests it under Wine. Both are done on Linux."""

from launcher import ROOT

BUILD = ROOT / "build" / "windows"
