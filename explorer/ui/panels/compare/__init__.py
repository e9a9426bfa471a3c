"""The Compare panel: scores, runs side by side, sweeps, and change between groups of documents."""
