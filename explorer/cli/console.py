"""A command's line to the terminal: results on standard output, progress and notes on standard error."""

import json
import math
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from typing import Any, Self

from tqdm import tqdm

from explorer.base.messages import Message, format_duration
from explorer.base.reporter import CurvePoint, Event, Progress, Reporter
from explorer.cli.streams import say
from explorer.runs.tracking import SCORE

_LOG_INTERVAL = 5.0  # seconds between lines of progress, where there is no terminal for a bar


class Console:
    """Reports a command's progress. While it is open, Ctrl-C stops the job, and a second one interrupts outright."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.reporter = Reporter(self.show)
        self._bar = tqdm(
            total=1, bar_format="{percentage:3.0f}%|{bar:20}| {desc}", leave=False, disable=None, delay=0.5, miniters=0
        )
        self._logged_at = time.monotonic()
        self._latest: dict[str, str] = {}  # of the curves that are shown
        self._handles_signals = threading.current_thread() is threading.main_thread()

    def __enter__(self) -> Self:
        if self._handles_signals:
            self._earlier_handler = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
        if self._handles_signals:
            signal.signal(signal.SIGINT, self._earlier_handler)

    def _interrupt(self, *_: object) -> None:
        if self.reporter.stopped:
            raise KeyboardInterrupt
        self.reporter.stop()

    def show(self, event: Event) -> None:
        if isinstance(event, Message):
            self.note(str(event))
        elif isinstance(event, CurvePoint):
            if event.curve == "held-out" or event.curve.startswith(SCORE):
                shown = str(event.estimate or f"{event.y:.4g}")
                self._latest = self._latest | {event.curve.removeprefix(SCORE): shown}
        elif not self._bar.disable:
            self._bar.set_description_str(self._described(event), refresh=False)
            self._bar.update((event.fraction or 0) - self._bar.n)
            if event.fraction is None:  # nothing more will be heard for a while
                self._bar.refresh()
        elif time.monotonic() - self._logged_at > _LOG_INTERVAL:
            self._logged_at = time.monotonic()
            self.note(self._described(event) + ("" if event.fraction is None else f" ({event.fraction:.0%})"))

    def forget_curves(self) -> None:
        self._latest = {}

    def _described(self, progress: Progress) -> str:
        parts = [str(progress.stage)]
        if progress.words_per_second and progress.seconds_left is not None:
            parts += [f"{progress.words_per_second:,.0f} words/s", f"{format_duration(progress.seconds_left)} left"]
            parts += [f"{name} {value}" for name, value in self._latest.items()]
        return ", ".join(parts)

    def note(self, text: str) -> None:
        self._bar.clear()
        say(text)

    def result(self, data: Any, lines: Iterable[str], notes: Iterable[str] = ()) -> None:
        for note in filter(None, notes):
            self.note(note)
        self._bar.clear()
        if self.as_json:
            print(_json(data))
        else:
            sys.stdout.writelines(line + "\n" for line in lines)

    @contextmanager
    def long_result(self) -> Iterator[Callable[[Any], None]]:
        """Yield a function that takes the next line, or item of a JSON list. They wait on disk until the end."""
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="") as waiting:
            commas = chain([""], repeat(", "))

            def add(item: Any) -> None:
                waiting.write(next(commas) + _json(item) if self.as_json else f"{item}\n")

            waiting.write("[" if self.as_json else "")
            yield add
            waiting.write("]\n" if self.as_json else "")
            waiting.seek(0)
            self._bar.clear()
            shutil.copyfileobj(waiting, sys.stdout)


def _json(data: Any) -> str:
    return json.dumps(_finite(data), ensure_ascii=False, allow_nan=False)


def _finite(data: Any) -> Any:
    """JSON has no infinity or NaN, so they become null."""
    if isinstance(data, dict):
        return {key: _finite(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_finite(value) for value in data]
    return None if isinstance(data, float) and not math.isfinite(data) else data
