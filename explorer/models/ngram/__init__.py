"""The n-gram model: shared counts, and a small unit for each way of smoothing them."""
