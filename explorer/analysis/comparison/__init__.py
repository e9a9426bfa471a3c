"""Setting runs side by side: in a table, word by word, over seeds, over a setting, and over parts of a text."""
