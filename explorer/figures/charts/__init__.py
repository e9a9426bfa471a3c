"""Painting charts: those of findings and curves, arrows and heat maps."""
