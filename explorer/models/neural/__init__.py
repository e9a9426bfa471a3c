"""The two neural language models, and the one training loop that they share.

Read `reference` first. `nnlm`, `rnnlm` and `training` are the same models, trained in batches.
"""
