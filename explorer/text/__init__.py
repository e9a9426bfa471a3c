"""From files to a corpus: decoding, tokenising, the vocabulary and the held-out split."""
