"""A lesson made from a text: the runs that it needs, examples from them, and its steps."""
