"""The rows of each kind of table, and the guesses about its header, its layout and its columns."""
