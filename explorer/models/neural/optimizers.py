"""How a batch's gradient becomes an update: AdamW, or the papers' SGD scaled for batches."""

import torch
from torch import Tensor

from explorer.models.neural.network import Network
from explorer.models.neural.settings import NeuralSettings

# The papers update after every token. A batch adds up its tokens' steps instead, and for a weight that many of
# them use, the sum overshoots. So a weight that u tokens use takes 1 / (1 + u / limit) of the sum.
_HIDDEN_USES = 16
_OUTPUT_USES = 1


class Optimizer:
    def __init__(self, network: Network, settings: NeuralSettings, word_counts: Tensor, output_counts: Tensor) -> None:
        self._network = network
        self._clip = settings.clip
        self.tokens = settings.batch * settings.steps  # in a full batch
        parameters = [weights for weights in network.parameters() if weights.requires_grad]
        for weights in parameters:
            weights.grad = torch.zeros_like(weights)  # dense, so that sparse gradients are added into it
        groups = [
            {"params": [p for p in parameters if p.ndim > 1], "weight_decay": settings.weight_decay},
            {"params": [p for p in parameters if p.ndim == 1], "weight_decay": 0.0},
        ]
        self._per_token = settings.optimizer == "sgd"
        kind = torch.optim.SGD if self._per_token else torch.optim.AdamW
        self._optimizer = kind([group for group in groups if group["params"]], fused=True)
        self._scales = self._batch_scales(word_counts, output_counts) if self._per_token else []

    def _batch_scales(self, word_counts: Tensor, output_counts: Tensor) -> list[tuple[Tensor, Tensor]]:
        network = self._network

        def scale(counts: Tensor, limit: float) -> Tensor:
            uses = self.tokens * counts / counts.sum()  # expected in a full batch
            return (1 / (1 + uses / limit)).to(network.bias.device)

        scales: list[tuple[Tensor, Tensor]] = [
            (p, scale(torch.ones(1), _HIDDEN_USES)) for p in network.hidden_parameters()
        ]
        by_output = scale(output_counts, _OUTPUT_USES)
        scales += [(network.output_weights(), by_output[:, None]), (network.bias, by_output)]
        if network.output is not None:
            scales += [(network.embedding, scale(word_counts, _HIDDEN_USES)[:, None])]
        return scales

    def step(self, loss: Tensor, rate: float) -> None:
        """Update the weights, for a `loss` that is summed over the batch's tokens."""
        self._optimizer.zero_grad(set_to_none=False)
        # Divided by a full batch's size, so that a token counts the same in a padded one.
        (loss / self.tokens).backward()  # type: ignore[no-untyped-call]
        if self._clip:
            torch.nn.utils.clip_grad_norm_(self._network.hidden_parameters(), self._clip)
        for weights, scale in self._scales:
            if weights.grad is not None:
                weights.grad *= scale
        for group in self._optimizer.param_groups:
            group["lr"] = rate * self.tokens if self._per_token else rate
        self._optimizer.step()
