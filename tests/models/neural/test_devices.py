"""No graphics card is needed. torch's `meta` device refuses a tensor that was left on the processor, as a card does."""

import numpy as np
import pytest
import torch
from torch.fx.experimental import _config

import explorer
from explorer.models.neural import training
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.scorer import Scorer

TINY = {"dimensions": 8, "hidden": 8, "epochs": 1, "threads": 1}
NETWORKS = [
    ("nnlm", {}),
    ("nnlm", {"preset": "paper"}),
    ("rnnlm", {"preset": "paper"}),
    *(("rnnlm", {"cell": cell, "samples": 10}) for cell in ("elman", "gru", "lstm")),
    ("transformer", {"samples": 10}),
]


@_config.patch(meta_nonzero_assume_all_nonzero=True)  # the device has no values to look at
@pytest.mark.parametrize(("model", "settings"), NETWORKS)
def test_every_network_runs_forward_and_backward_on_another_device(topics, model, settings):
    options = explorer.train(topics, model, **TINY | settings | {"seconds": 0.05}).options
    scorer = Scorer(topics, options, None, "meta")
    scorer.softmax.sample_in_training(options.samples)
    scorer.network.train()
    batches = TokenStream(topics.training, topics.vocabulary).for_training(options, np.random.default_rng(0))
    state = ()
    for batch in (next(batches), next(batches)):
        logs, state = scorer.log_probabilities(batch, state)
        logs.sum().backward()
    assert logs.shape == batch.targets.shape
    assert scorer.network.embedding.grad.is_meta


def test_the_processor_takes_over_from_a_card_that_fails_and_the_run_says_so(topics, monkeypatch):
    def scorer(corpus, settings, weights, device):
        if device == "cuda":
            raise RuntimeError("CUDA out of memory\nand many more lines")
        return Scorer(corpus, settings, weights, device)

    plain = explorer.train(topics, "nnlm", **TINY)
    monkeypatch.setattr(training, "Scorer", scorer)
    monkeypatch.setattr(torch.cuda, "is_available", iter([True] + [False] * 1000).__next__)
    run = explorer.train(topics, "nnlm", **TINY)
    assert str(run.notes[0]).endswith("The card said: CUDA out of memory")
    assert run.curves["held-out"] == plain.curves["held-out"]
