"""Preparing and painting a map."""
