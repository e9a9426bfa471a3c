"""Measuring one run: on analogies, word pairs, a text, blanks in held-out sentences, or hidden items."""
