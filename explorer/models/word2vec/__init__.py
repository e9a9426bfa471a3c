"""CBOW and skip-gram (Mikolov et al. 2013). Read `reference` first: `kernel` is the same update, made fast."""
