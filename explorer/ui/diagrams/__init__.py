"""Drawings that explain a model with its own numbers, and that several panels share."""
