"""Chooses how many threads a network trains on, as the machine gets busier or quieter.

torch's threads meet after every operation, and spin while they wait. That is fast while each has a
core. When another program takes one, they all wait for the thread that lost it, and one thread alone
would be many times faster. So when the process gets fewer cores than it has threads, a smaller number
is tried, and the faster of the two is kept. On a quiet machine nothing changes.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

_STRETCH = 0.25  # seconds of updates, over which a speed is measured
_SHORTFALL = 0.4  # of a core, that shows that the threads are crowded
_FIRST_PAUSE, _LONGEST_PAUSE = 3.0, 24.0  # seconds between trials. It doubles after each one that fails


@dataclass
class Stretch:
    threads: int
    tokens: int = 0
    seconds: float = 0.0
    processor_seconds: float = 0.0

    @property
    def speed(self) -> float:
        return self.tokens / self.seconds


class ThreadChoice:
    def __init__(self, most: int) -> None:
        self.threads = self._most = most
        self._before_trial: Stretch | None = None
        self._pause = _FIRST_PAUSE
        self._until_trial = 0.0

    def review(self, stretch: Stretch) -> None:
        self._until_trial -= stretch.seconds
        cores = stretch.processor_seconds / stretch.seconds
        before = self._before_trial
        if before is not None:  # this stretch was a trial
            helped = stretch.speed > before.speed
            self.threads = stretch.threads if helped else before.threads
            self._pause = _FIRST_PAUSE if helped else min(2 * self._pause, _LONGEST_PAUSE)
            self._before_trial = None
            self._until_trial = self._pause
        elif self._until_trial <= 0:
            crowded = self.threads > 1 and cores < self.threads - _SHORTFALL
            self.threads = max(1, int(cores)) if crowded else self._most
            self._before_trial = stretch if self.threads != stretch.threads else None


class Threads:
    def __init__(self, most: int, adaptive: bool) -> None:
        self._choice = ThreadChoice(most)
        self._adaptive = adaptive
        self._stretch: Stretch | None = None  # the first update is slow for other reasons, and isn't counted

    @contextmanager
    def in_use(self) -> Iterator[None]:
        before = torch.get_num_threads()
        torch.set_num_threads(self._choice.threads)
        try:
            yield
        finally:
            torch.set_num_threads(before)

    @contextmanager
    def timing(self, tokens: int) -> Iterator[None]:
        """Time one update, and change the number of threads if that is due."""
        started = time.perf_counter()
        processor = time.process_time()
        yield
        stretch = self._stretch
        if stretch is None:
            self._stretch = Stretch(self._choice.threads)
            return
        if not self._adaptive:
            return
        stretch.tokens += tokens
        stretch.seconds += time.perf_counter() - started
        stretch.processor_seconds += time.process_time() - processor
        if stretch.seconds >= _STRETCH:
            self._choice.review(stretch)
            self._stretch = Stretch(self._choice.threads)
            torch.set_num_threads(self._choice.threads)
