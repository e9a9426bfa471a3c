"""Presentation mode and tours."""
