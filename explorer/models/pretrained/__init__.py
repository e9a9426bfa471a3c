"""Models that others trained on far more text, through the transformers library, which loads only when one is used."""
