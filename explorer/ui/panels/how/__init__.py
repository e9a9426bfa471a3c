"""How each model works, in diagrams of its own numbers."""
