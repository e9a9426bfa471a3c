"""A model like GPT-2, which predicts each piece from those before it, after its start token."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.models.pretrained.gallery import CAUSAL
from explorer.models.pretrained.network import batches, load_network, load_tokenizer, longest_input
from explorer.models.pretrained.pieces import PieceTokenization
from explorer.models.trace import ATTENTION_EQUATION, Attention, ranked

_LAST_NORMS = "ln_f", "norm", "final_layer_norm", "final_layernorm"  # as the library's models name it


class CausalScorer:
    def __init__(self, folder: Path) -> None:
        self.network, tokenizer = load_network(folder, CAUSAL), load_tokenizer(folder)
        self.tokenization = pieces = PieceTokenization(tokenizer)
        self._end: int = tokenizer.eos_token_id or 0
        self._start: int = self._end if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        self._count = len(pieces.pieces)
        self._ends_line = np.array([text.startswith("\n") for text in pieces.texts])  # these are our </s>
        self._ends_line[self._end] = True

    def _read(self, ids: Array) -> list[int]:
        if len(ids) > (most := longest_input(self.network)):
            raise LexiscopeError("This model reads at most {most} pieces at a time. Shorten the line.", most=most)
        return [self._start, *ids.tolist()]

    def _softmax(self, logits: Tensor) -> Array:
        return logits.softmax(-1)[..., : self._count].numpy()

    def _with_end(self, distribution: Array) -> Array:
        """With places for <unk>, which is never needed, and for </s>."""
        return np.append(
            np.where(self._ends_line, 0, distribution), [0, distribution[self._ends_line].sum(dtype=float)]
        )

    def next_word(self, prefix: Array) -> Array:
        logits = self.network(torch.tensor([self._read(prefix)]), logits_to_keep=1, use_cache=False).logits
        return self._with_end(self._softmax(logits[0, -1]))

    def probabilities(self, sentences: Sequence[Array], reporter: Reporter) -> list[Array]:
        """Of each sentence's pieces, and then of its end."""
        found: dict[int, Array] = {}
        for numbers, inputs in batches([self._read(ids) for ids in sentences]):
            reporter.check()
            reporter.post(Progress(Message("Scoring the text"), len(found) / len(sentences)))
            for number, rows in zip(
                numbers, self._softmax(self.network(**inputs, use_cache=False).logits), strict=True
            ):
                ids = sentences[number]
                found[number] = np.append(rows[np.arange(len(ids)), ids], self._with_end(rows[len(ids)])[-1])
        return [found[number] for number in range(len(sentences))]

    def word_shares(self, ids: Array) -> tuple[Array, Array]:
        """Each piece's probability, and what it contributes to its word's (Pimentel and Meister 2024).

        The space belongs to the next word's first piece, so a word isn't over until a piece with a space follows. With
        B as the probability of such a piece or of the end, P(word) = P(its pieces) B(after it) / B(before it).
        """
        rows = self._softmax(self.network(torch.tensor([self._read(ids)]), use_cache=False).logits[0])
        own, spaced = rows[np.arange(len(ids)), ids].astype(float), self.tokenization.begins_word
        boundary = rows @ spaced.astype(np.float32) + rows[:, self._end]
        before = np.where(spaced[ids], boundary[:-1], 1)
        if not spaced[ids[0]]:  # the first word has no space
            before[0] = 1 - boundary[0] + rows[0, self._end]
        after = np.where(np.append(spaced[ids[1:]], True), boundary[1:], 1)
        return own, own * after / before

    def trace(self, ids: Array) -> list[Attention]:
        found = self.network(torch.tensor([self._read(ids)]), output_attentions=True, output_hidden_states=True)
        body, head = self.network.base_model, self.network.get_output_embeddings()
        last_norm = next((getattr(body, name) for name in _LAST_NORMS if hasattr(body, name)), torch.nn.Identity())
        logits = [*(head(last_norm(x[0])) for x in found.hidden_states[1:-1]), found.logits[0]]  # the logit lens
        weights, steps = torch.cat(found.attentions).numpy(), []
        equations = ATTENTION_EQUATION, "P(w_{t+1} | w_{1} … w_{t}) = softmax(U x_{t})"
        for place, piece in enumerate(ids.tolist()):
            by_layer = [ranked(self._softmax(each[place]), piece) for each in logits]
            steps.append(Attention(equations, range(-1, place), place, by_layer[-1], weights, place - 1, by_layer))
        return steps
