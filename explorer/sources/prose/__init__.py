"""Tidies running text, whatever file it came from: wrapped lines, chapters, tags and what is left out."""
