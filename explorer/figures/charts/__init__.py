"""Painting the chart of a finding."""
