"""The three neural language models, and the one training loop that they share.

Read `reference` first. `nnlm`, `rnnlm` and `training` are the same models, trained in batches, and `transformer` is
what came next.
"""
