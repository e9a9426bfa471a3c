"""The two neural language models, and the one training loop that they share."""
