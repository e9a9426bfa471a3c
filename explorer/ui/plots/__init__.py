"""The plots: training curves, word frequencies, arrows, heat maps and the charts of findings."""
