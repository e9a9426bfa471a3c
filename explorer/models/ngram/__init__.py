"""The n-gram model: shared counts, and a small unit for each way of smoothing them.

Read `reference` first. `counting` and `smoothing` do the same in sorted arrays, for any size of text.
"""
