"""The version of Lexiscope."""

VERSION = "0.1.0"
