"""A network with its output layer: the probabilities of a batch, a text or the next word."""

from collections.abc import Callable, Mapping

import numpy as np
import torch
from torch import Tensor

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.models.neural.batches import Batch, TokenStream
from explorer.models.neural.network import Network, Sizes, State
from explorer.models.neural.nnlm import Nnlm
from explorer.models.neural.rnnlm import Rnnlm, SigmoidRnnlm
from explorer.models.neural.settings import NeuralSettings, NnlmSettings, RnnlmSettings, TransformerSettings
from explorer.models.neural.softmax import Softmax
from explorer.models.neural.transformer import Transformer
from explorer.text.corpus import Corpus

_SCORES = 1 << 22  # computed at a time


def _network(settings: NeuralSettings, sizes: Sizes) -> Network:
    if isinstance(settings, NnlmSettings):
        return Nnlm(settings, sizes)
    if isinstance(settings, TransformerSettings):
        return Transformer(settings, sizes)
    assert isinstance(settings, RnnlmSettings)
    if settings.cell == "sigmoid":
        return SigmoidRnnlm(settings, sizes)
    return Rnnlm(settings, sizes)


class Scorer:
    def __init__(
        self, corpus: Corpus, settings: NeuralSettings, weights: Mapping[str, Array] | None, device: str = "cpu"
    ) -> None:
        """With no `weights`, the network is untrained."""
        vocabulary = corpus.vocabulary
        unknown = vocabulary.type_counts[len(vocabulary) :].sum()
        counts = np.append(vocabulary.counts, [unknown, len(corpus.training)])
        self.counts = torch.tensor(counts, dtype=torch.float32)
        self.device = torch.device(device)
        self.softmax = Softmax(counts, 0 if settings.tied else settings.rare_count, self.device)
        self.network = _network(settings, Sizes(vocabulary.outcomes, len(self.softmax.counts)))
        self.carry = settings.carry
        if weights is None:
            self.network.initialise(self.softmax.counts)
        else:
            self.load(weights)
        self.network.to(self.device).eval()

    def load(self, weights: Mapping[str, Array]) -> None:
        try:
            self.network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
        except RuntimeError as error:
            raise LexiscopeError("This run's weights don't fit its settings. Train it again.") from error

    def weights(self) -> dict[str, Array]:
        return {name: tensor.cpu().numpy().copy() for name, tensor in self.network.state_dict().items()}

    def log_probabilities(self, batch: Batch, state: State) -> tuple[Tensor, State]:
        """Of the batch's targets: exact, except in training."""
        inputs, real, targets = (torch.from_numpy(a).to(self.device) for a in (batch.inputs, batch.real, batch.targets))
        if batch.reset_state:
            state = self.network.start(batch_size=inputs.shape[1])
        features, state = self.network(inputs, state)
        features = features.flatten(0, 1)
        if len(real) < len(features):
            features = features.index_select(0, real)
        layer = self.softmax.training_log_probabilities if self.network.training else self.softmax.log_probabilities
        return layer(self.network, features, targets), tuple(part.detach() for part in state)

    @torch.no_grad()
    def text_probabilities(self, stream: TokenStream, between_batches: Callable[[float], None]) -> Array:
        logs = np.empty(len(stream))
        done = 0
        state: State = ()
        for batch in stream.for_scoring(self.carry, _SCORES // len(self.network.bias)):
            between_batches(done / len(stream))
            found, state = self.log_probabilities(batch, state)
            logs[batch.places] = found.cpu().numpy()
            done += len(batch.places)
        return np.exp(logs)

    @torch.no_grad()
    def features(self, ids: Array) -> Tensor:
        """(1 + words, F): at the start of a sentence, and after each of its words."""
        inputs = torch.tensor([self.network.end_id, *ids.tolist()])[:, None]
        features: Tensor = self.network(inputs, self.network.start(1))[0]
        return features[:, 0]

    @torch.no_grad()
    def next_word(self, prefix: Array) -> Array:
        return self.softmax.distribution(self.network, self.features(prefix)[-1]).numpy()
