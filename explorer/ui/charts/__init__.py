"""Draws the charts that findings describe."""
