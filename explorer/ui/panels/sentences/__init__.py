"""The Sentences tab."""
