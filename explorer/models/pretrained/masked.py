"""A model like BERT, which predicts a hidden piece from both sides.

The sum of the logarithms of these predictions is the pseudo-log-likelihood (Salazar et al. 2020). It ranks sentences,
but it isn't a probability. When a piece is scored, the later pieces of its word are hidden too (Kauf and Ivanova 2023).
Otherwise a rare word would predict itself: only "rhino" goes before "##cer" and "##os".
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from explorer.base.arrays import Array, blocks
from explorer.models.pretrained.gallery import MASKED
from explorer.models.pretrained.network import load_network, load_tokenizer, longest_input
from explorer.models.pretrained.pieces import PieceTokenization, check_length
from explorer.models.trace import ATTENTION_EQUATION, Attention, ranked
from explorer.text.tokenizer import Tokenizer

_MOST_PIECES = 80  # the sentence is read once for each, so the time grows with the square
_AT_ONCE = 16  # copies of the sentence


class MaskedScorer:
    def __init__(self, folder: Path, words: Tokenizer) -> None:
        """Load the model. `words` is the corpus's tokeniser, which says where Chinese words end."""
        self.network = load_network(folder, MASKED)
        self._tokenizer = load_tokenizer(folder)
        self._words = words
        self.tokenization = PieceTokenization(self._tokenizer, self.network.config.vocab_size)
        self._count = len(self.tokenization.pieces)

    def _run(self, ids: Array, hidden: Sequence[range], **options: bool) -> Any:
        """Read a copy of the sentence for each range of places, with those places hidden."""
        check_length(ids, min(_MOST_PIECES, longest_input(self.network)))
        tokenizer = self._tokenizer
        rows = [
            np.where(np.isin(np.arange(len(ids)), places), tokenizer.mask_token_id, ids).tolist() for places in hidden
        ]
        return self.network(
            torch.tensor([[tokenizer.cls_token_id, *row, tokenizer.sep_token_id] for row in rows]), **options
        )

    def rest_of_words(self, ids: Array, chinese_words: Tokenizer | None = None) -> list[range]:
        """Return, for each piece, the places from it to the end of its word."""
        return [range(place, end) for place, end in enumerate(self.tokenization.word_ends(ids, chinese_words).tolist())]

    def log_probabilities(self, ids: Array, hidden: Sequence[range]) -> Array:
        """Return the distribution at the first place of each range, as (ranges, pieces)."""
        first_places = torch.tensor([places.start + 1 for places in hidden])  # after the start token
        logits = self._run(ids, hidden).logits[torch.arange(len(hidden)), first_places]
        return np.asarray(logits[:, : self._count].double().log_softmax(1).numpy())

    def piece_probabilities(self, ids: Array, hidden: Sequence[range]) -> Array:
        """Return the probability of the piece at the first place of each range."""
        found = np.empty(len(hidden))
        for block in blocks(len(hidden), _AT_ONCE):
            logs = self.log_probabilities(ids, hidden[block])
            pieces = ids[[places.start for places in hidden[block]]]
            found[block] = np.exp(logs[np.arange(len(logs)), pieces])
        return found

    def word_shares(self, ids: Array) -> tuple[Array, Array]:
        """Return each piece's probability, which ranks sentences, and what it contributes to its word's.

        They differ in Chinese. A word's probability needs its later characters hidden. A ranking is better without,
        since two similar sentences may be cut into different words.
        """
        hidden = self.rest_of_words(ids)
        probabilities = self.piece_probabilities(ids, hidden)
        wider = [places for places in self.rest_of_words(ids, self._words) if places != hidden[places.start]]
        shares = probabilities.copy()
        shares[[places.start for places in wider]] = self.piece_probabilities(ids, wider)
        return probabilities, shares

    def trace(self, ids: Array) -> list[Attention]:
        hidden = self.rest_of_words(ids)
        found = self._run(ids, hidden, output_attentions=True, output_hidden_states=True)
        heads = [part for part in self.network.children() if part is not self.network.base_model]
        earlier = found.hidden_states[1:-1] if len(heads) == 1 else ()  # or the library doesn't say how to apply them
        equations = (ATTENTION_EQUATION.replace(" + mask", ""), "P(w_{t} | …) = softmax(U x_{t})")
        steps = []
        for place, piece in enumerate(ids.tolist()):
            logits = [*(heads[0](x[place, place + 1]) for x in earlier), found.logits[place, place + 1]]
            by_layer = [ranked(each[: self._count].softmax(0).numpy(), piece) for each in logits]
            weights = torch.stack([layer[place] for layer in found.attentions]).numpy()
            others = [other for other in range(-1, len(ids) + 1) if other not in hidden[place]]
            steps.append(Attention(equations, others, place, by_layer[-1], weights, place, by_layer))
        return steps
