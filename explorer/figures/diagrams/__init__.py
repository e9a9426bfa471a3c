"""Drawings that explain a model with its own numbers."""
