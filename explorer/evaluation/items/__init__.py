"""Recommending items, and a fair score for it."""
