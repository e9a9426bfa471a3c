"""Two runs side by side: maps that lie alike, and the points whose neighbours differ most."""
