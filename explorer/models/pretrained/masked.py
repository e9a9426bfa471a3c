"""A model like BERT, which predicts a hidden piece from both sides.

The sum of the logarithms of these predictions is the pseudo-log-likelihood (Salazar et al. 2020). It ranks sentences,
but it isn't a probability.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from explorer.base.arrays import Array, blocks
from explorer.base.errors import LexiscopeError
from explorer.models.pretrained.gallery import MASKED
from explorer.models.pretrained.network import load_network, load_tokenizer, longest_input
from explorer.models.pretrained.pieces import PieceTokenization
from explorer.models.trace import ATTENTION_EQUATION, Attention, ranked

_MOST_PIECES = 80  # the sentence is read once for each, so the time grows with the square
_AT_ONCE = 16  # copies of the sentence


class MaskedScorer:
    def __init__(self, folder: Path) -> None:
        self.network, self._tokenizer = load_network(folder, MASKED), load_tokenizer(folder)
        self.tokenization = PieceTokenization(self._tokenizer)
        self._count = len(self.tokenization.pieces)

    def _run(self, ids: Array, places: Sequence[int], **options: bool) -> Any:
        """On a copy of the sentence for each place, with that place hidden."""
        if len(ids) > (most := min(_MOST_PIECES, longest_input(self.network))):
            raise LexiscopeError("This model reads at most {most} pieces at a time. Shorten the line.", most=most)
        tokenizer, pieces = self._tokenizer, ids.tolist()
        rows = [[*pieces[:place], tokenizer.mask_token_id, *pieces[place + 1 :]] for place in places]
        return self.network(
            torch.tensor([[tokenizer.cls_token_id, *row, tokenizer.sep_token_id] for row in rows]), **options
        )

    def logits(self, ids: Array, places: Sequence[int]) -> Array:
        """(places, pieces)"""
        logits = self._run(ids, places).logits[torch.arange(len(places)), torch.tensor(places) + 1]
        return np.asarray(logits[:, : self._count].double().log_softmax(1).numpy())

    def word_shares(self, ids: Array) -> tuple[Array, Array]:
        places = range(len(ids))
        logs = [self.logits(ids, places[b])[np.arange(len(ids[b])), ids[b]] for b in blocks(len(ids), _AT_ONCE)]
        own = np.exp(np.concatenate(logs))
        return own, own

    def trace(self, ids: Array) -> list[Attention]:
        found = self._run(ids, range(len(ids)), output_attentions=True, output_hidden_states=True)
        heads = [part for part in self.network.children() if part is not self.network.base_model]
        earlier = found.hidden_states[1:-1] if len(heads) == 1 else ()  # or the library doesn't say how to apply them
        equations, steps = (ATTENTION_EQUATION.replace(" + mask", ""), "P(w_{t} | …) = softmax(U x_{t})"), []
        for place, piece in enumerate(ids.tolist()):
            logits = [*(heads[0](x[place, place + 1]) for x in earlier), found.logits[place, place + 1]]
            by_layer = [ranked(each[: self._count].softmax(0).numpy(), piece) for each in logits]
            weights = torch.stack([layer[place] for layer in found.attentions]).numpy()
            others = [other for other in range(-1, len(ids) + 1) if other != place]
            steps.append(Attention(equations, others, place, by_layer[-1], weights, place, by_layer))
        return steps
