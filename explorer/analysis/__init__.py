"""Measuring a run against text, analogy sets and word pairs."""
