"""The three neural language models, and the one training loop that they share.

Read `reference` first. `nnlm`, `rnnlm` and `transformer` are the same models, which `training` trains in batches.
"""
