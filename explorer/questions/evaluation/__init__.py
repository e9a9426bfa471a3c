"""One measure of one run."""
