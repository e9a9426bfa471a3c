"""A network with its output layer: the probabilities of a batch, a text or the next word."""

from collections.abc import Callable, Mapping

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.models.neural.batches import Batch, TokenStream
from explorer.models.neural.network import Network, Sizes, State, rows_of
from explorer.models.neural.nnlm import Nnlm
from explorer.models.neural.rnnlm import Rnnlm, SigmoidRnnlm
from explorer.models.neural.settings import NeuralSettings, NnlmSettings, RnnlmSettings, TransformerSettings
from explorer.models.neural.transformer import Transformer
from explorer.text.corpus import Corpus

_SCORES = 1 << 22  # computed at a time


class Softmax:
    """The output layer: exact probabilities, and a cheaper estimate to train on.

    Words below the rare count form one class with one output, and each gets an equal share of it.
    """

    def __init__(self, counts: Array, rare_count: int, device: torch.device) -> None:
        # `counts` has an entry for each outcome: the words, most frequent first, then <unk> and </s>.
        rare = np.flatnonzero(counts[:-2] < rare_count)
        owners = np.arange(len(counts))
        owners[rare] = rare[:1]
        column = np.unique(owners, return_inverse=True)[1]
        self.counts = torch.tensor(np.bincount(column, counts), dtype=torch.float32)  # of each output
        self._column = torch.tensor(column, device=device)  # for each outcome, its output
        self._log_share = torch.tensor(-np.log(np.bincount(column)[column]), dtype=torch.float32, device=device)
        self._inclusion: Tensor | None = None

    def sample_in_training(self, samples: int) -> None:
        """Give each output a chance of taking part in an update, in proportion to count^0.75 and at most 1."""
        if not 0 < samples < len(self.counts):
            return
        weights = (self.counts + 1) ** 0.75
        chances = weights * samples / weights.sum()
        for _ in range(20):  # what the frequent words lose to the cap goes to the others
            chances = (chances * samples / chances.sum()).clamp(max=1)
        self._inclusion = chances

    def output_vectors(self, network: Network, outcomes: list[int]) -> Tensor:
        return network.output_weights()[self._column[outcomes]]

    def _scores(self, network: Network, features: Tensor) -> Tensor:
        return functional.linear(features, network.output_weights(), network.bias)

    def distribution(self, network: Network, features: Tensor) -> Tensor:
        """Turn (F,) features into the probability of each outcome."""
        logs = self._scores(network, features).double().log_softmax(-1)
        return (logs[self._column] + self._log_share).exp()

    def log_probabilities(self, network: Network, features: Tensor, targets: Tensor) -> Tensor:
        """Return the exact log probabilities of (N,) targets, from (N, F) features."""
        logs = self._scores(network, features).log_softmax(1)
        return logs.gather(1, self._column[targets, None])[:, 0] + self._log_share[targets]

    def training_log_probabilities(self, network: Network, features: Tensor, targets: Tensor) -> Tensor:
        """Estimate those log probabilities, with the softmax's denominator taken from a sample of the outputs.

        Each sampled output stands for 1 / (its chance) outputs, which makes the estimate unbiased.
        """
        if self._inclusion is None:
            return self.log_probabilities(network, features, targets)
        drawn = torch.rand(len(self._inclusion), generator=network.generator) < self._inclusion
        drawn[-1] = True  # </s>, so that the sample is never empty
        log_chances = self._inclusion[drawn].log().to(features.device)
        sampled = drawn.nonzero()[:, 0].to(features.device)  # (S,), ascending
        wanted = self._column[targets]
        rows = torch.cat([sampled, wanted])
        sizes = [len(sampled), len(wanted)]
        sampled_weights, wanted_weights = torch.split(rows_of(network.output_weights(), rows), sizes)
        sampled_bias, wanted_bias = torch.split(network.bias.index_select(0, rows), sizes)
        scores = functional.linear(features, sampled_weights, sampled_bias - log_chances)  # (N, S)
        place = torch.searchsorted(sampled, wanted)
        hits = (sampled[place] == wanted).nonzero()[:, 0]
        with torch.no_grad():  # a target is counted once, exactly, and not again in the sample
            scores[hits, place[hits]] = -1e4
        target_scores = (features * wanted_weights).sum(1) + wanted_bias  # (N,)
        both = torch.cat([target_scores[:, None].to(scores.dtype), scores], 1)
        return both.log_softmax(1)[:, 0] + self._log_share[targets]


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
        """Build the network with these `weights`, or untrained if there are none."""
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
        """Return the log probabilities of the batch's targets, and the state. They are exact except in training."""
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
        """Return the (1 + words, F) features at the start of a sentence, and after each of its words."""
        inputs = torch.tensor([self.network.end_id, *ids.tolist()])[:, None]
        features: Tensor = self.network(inputs, self.network.start(1))[0]
        return features[:, 0]

    @torch.no_grad()
    def next_word(self, prefix: Array) -> Array:
        return self.softmax.distribution(self.network, self.features(prefix)[-1]).numpy()
