"""The training loop of all three networks."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import numpy as np
import torch

from explorer.base.arrays import Array
from explorer.base.errors import DivergedError, StoppedError
from explorer.base.messages import Message
from explorer.base.reporter import CurvePoint
from explorer.models.capabilities import Model, perplexity
from explorer.models.neural.batches import Batch, TokenStream
from explorer.models.neural.network import State
from explorer.models.neural.optimizers import Optimizer
from explorer.models.neural.scorer import Scorer
from explorer.models.neural.settings import NeuralSettings
from explorer.models.neural.threads import Threads
from explorer.models.task import Schedule, Task

_USUAL_RATES = {"adam": 0.003, "sgd": 0.03}
_CHECKS = 16  # held-out points of a run whose rate decays linearly
_WHOLE_TOKENS = 100_000
_WARM_UP = 0.03  # of the run, over which AdamW's rate rises from 0
_REAL_GAIN = 1.003  # halving: an epoch must divide the held-out loss by this much (as in the RNNLM toolkit)

ModelMaker = Callable[[Mapping[str, Array]], Model]


def load_optimizers() -> None:
    """Make an optimiser, since the first one imports a large part of torch."""
    torch.optim.SGD([torch.zeros(1)]).zero_grad()


def train(task: Task[NeuralSettings], weights: Mapping[str, Array] | None, as_model: ModelMaker) -> dict[str, Array]:
    """Train on the graphics card or the processor, and return the weights. `as_model` makes checkpoints of them."""
    threads = Threads(task.settings.thread_count, adaptive=not task.settings.threads)
    with threads.in_use():
        # Apple's GPUs aren't used, since small recurrent networks are reported to be several times slower there.
        if task.settings.device == "auto" and torch.cuda.is_available():
            try:
                return _NetworkTraining(task, weights, threads, as_model, "cuda").run()
            except RuntimeError as error:  # a card that is too old or too full still counts as available
                template = "The graphics card failed, so the processor does the training. The card said: {reason}"
                task.reporter.post(Message(template, reason=str(error).partition("\n")[0]))
        return _NetworkTraining(task, weights, threads, as_model, "cpu").run()


def _has_bfloat16() -> bool:
    """Tell whether the processor has bfloat16. Elsewhere torch emulates it, far more slowly than float32."""
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class _NetworkTraining:
    def __init__(
        self,
        task: Task[NeuralSettings],
        weights: Mapping[str, Array] | None,
        threads: Threads,
        as_model: ModelMaker,
        device: str,
    ) -> None:
        self.corpus = corpus = task.corpus
        self.settings = settings = task.settings
        self.reporter = task.reporter
        self.threads = threads
        self.as_model = as_model
        self.words = len(corpus.vocabulary)
        self.scorer = Scorer(corpus, settings, weights, device)
        self.scorer.softmax.sample_in_training(settings.samples)
        self.network = self.scorer.network
        self.optimizer = Optimizer(self.network, settings, self.scorer.counts, self.scorer.softmax.counts)
        self.stream = TokenStream(corpus.training, corpus.vocabulary)
        # Checks use the exact softmax, so a short run is checked on less text.
        expected_tokens = settings.seconds * 30_000 if settings.seconds else settings.epochs * len(self.stream)
        held_out = corpus.validation.sample(int(np.clip(expected_tokens / 1000, 2_000, 40_000)))
        self.held_out = TokenStream(held_out, corpus.vocabulary) if len(held_out) else None
        self.schedule = Schedule(task, len(self.stream))
        self.best_perplexity = math.inf
        self.best_epochs = 0.0
        self.best_weights: dict[str, Array] | None = None
        self.halvings = 0
        self.use_bfloat16 = settings.precision == "auto" and _has_bfloat16() and self.scorer.device.type == "cpu"

    def run(self) -> dict[str, Array]:
        try:
            self._check()
            self._epochs()
        except StoppedError:
            self._plot_loss(final=True)
            with suppress(StoppedError):
                self._check(after_stop=True)
        if self.best_weights is None:
            return self.scorer.weights()
        with suppress(StoppedError):
            self._measure_kept(self.best_weights)
        if self.best_epochs < self.schedule.epochs:
            self.reporter.post(
                Message(
                    "Kept the weights of epoch {epoch}, which did best on held-out text.",
                    epoch=round(self.best_epochs, 2),
                )
            )
        return self.best_weights

    def _measure_kept(self, weights: Mapping[str, Array]) -> None:
        """Measure the kept weights on the whole validation text, on which runs are compared. The curve uses a part."""
        text = self.corpus.validation.sample(_WHOLE_TOKENS)
        whole = TokenStream(text, self.corpus.vocabulary)
        if self.held_out is None or len(whole) == len(self.held_out):
            return

        progress = partial(self.reporter.progress, Message("Measuring on all held-out text"))
        self.scorer.load(weights)
        self.network.eval()
        found = perplexity(self.scorer.text_probabilities(whole, progress))
        self.reporter.post(CurvePoint("all-held-out", self.best_epochs, found))

    def _vectors(self, first: int | None) -> Array:
        return self.network.embedding[: self.words][:first].detach().cpu().numpy()

    def _epochs(self) -> None:
        settings, schedule = self.settings, self.schedule
        random = np.random.default_rng(settings.seed)
        updates = checks = 0
        state: State = ()
        schedule.report(self._vectors)  # the replay begins with the untrained vectors
        while True:
            for batch in self.stream.for_training(settings, random):
                self.reporter.check()
                updates += 1
                openings = self.stream.reset_state_batch(settings, random, updates)
                if openings is not None:
                    self._update(openings, ())
                with self.threads.timing(len(batch.targets)):
                    loss, state = self._update(batch, state)
                schedule.tokens += len(batch.targets)
                schedule.add_loss(loss, len(batch.targets))
                finished = schedule.fraction >= 1
                self._plot_loss(final=finished)
                schedule.report(self._vectors)
                schedule.checkpoint(lambda: self.as_model(self.scorer.weights()))
                check_due = settings.decay == "linear" and schedule.fraction * _CHECKS >= checks + 1
                if finished or check_due:
                    checks = int(schedule.fraction * _CHECKS)
                    self._check()
                    if finished or self._out_of_patience():
                        return
            if settings.decay == "halving" and not self._halve_if_due():
                return

    def _update(self, batch: Batch, state: State) -> tuple[float, State]:
        self.network.train()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.use_bfloat16):
            logs, state = self.scorer.log_probabilities(batch, state)
        loss = -logs.sum()
        self.optimizer.step(loss, self._rate())
        return loss.item(), state

    def _rate(self) -> float:
        if self.settings.decay == "halving":
            return self.settings.learning_rate / 2.0**self.halvings
        fraction = self.schedule.fraction
        warm_up = 0.1 + fraction / _WARM_UP
        decay = 1.001 - fraction
        return self.settings.learning_rate * min(warm_up, decay)

    def _plot_loss(self, final: bool) -> None:
        loss = self.schedule.take_loss(final)
        if loss is None:
            return
        if not loss < 10 + 3 * math.log(self.words):  # far worse than guessing, or NaN
            raise DivergedError(self.settings.learning_rate, _USUAL_RATES[self.settings.optimizer])
        self.schedule.plot("training", math.exp(loss))

    def _check(self, after_stop: bool = False) -> None:
        """Plot the held-out perplexity, and remember the weights if they are the best so far."""
        if self.held_out is None:
            return
        self.network.eval()
        deadline = self.reporter.clock() + 1

        def between_batches(_: float) -> None:
            if not after_stop:
                self.reporter.check()
            elif self.reporter.clock() > deadline:  # Stop must be prompt: keep the newest weights unchecked
                if self.schedule.epochs - self.best_epochs < 1.5:
                    self.best_weights = None
                raise StoppedError

        found = perplexity(self.scorer.text_probabilities(self.held_out, between_batches))
        if not math.isfinite(found):
            raise DivergedError(self.settings.learning_rate, _USUAL_RATES[self.settings.optimizer])
        self.schedule.plot("held-out", found)
        if found < self.best_perplexity:
            self.best_perplexity = found
            self.best_epochs = self.schedule.epochs
            self.best_weights = self.scorer.weights()

    def _out_of_patience(self) -> bool:
        waited = self.schedule.epochs - self.best_epochs
        return self.held_out is not None and 0 < self.settings.patience <= waited

    def _halve_if_due(self) -> bool:
        """Halve the rate if this epoch barely helped. Return False once halving has stopped helping."""
        before = self.best_perplexity
        self._check()
        if self.best_weights is None:
            return True
        improved = math.log(self.best_perplexity) * _REAL_GAIN < math.log(before)
        if self.halvings and not improved:
            return False
        if self.halvings or not improved:
            self.halvings += 1
            self.schedule.plot("rate-halved", self.best_perplexity)
            self.scorer.load(self.best_weights)
        return True
