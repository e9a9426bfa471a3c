"""The saved file: runs with their corpora, curves and maps."""
