"""The training loop of `reference`, compiled, vectorised and spread over threads."""
