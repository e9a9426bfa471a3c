"""The table of all points."""
