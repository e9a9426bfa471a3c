"""A run: one model with its settings, corpus and curves. Making one, and asking it about sentences."""
