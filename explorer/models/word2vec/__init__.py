"""CBOW and skip-gram (Mikolov et al. 2013). Read `reference` first: `fast` is the same training, made fast."""
