"""The app's side of a worker process, for a library that can't be interrupted or can't share one with torch."""

import subprocess
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Self

from explorer.base.arrays import Array
from explorer.base.cores import start_python
from explorer.base.reporter import Reporter
from explorer.projection.pipe import receive, send


class WorkerProcess:
    """`ask` is called from one thread at a time. `start`, `end` and `close` may come from any."""

    def __init__(self, arguments: Sequence[str], background: bool = False) -> None:
        """The `arguments` go to the Python interpreter."""
        self._arguments = arguments
        self.background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._asking = threading.Lock()
        self._closed = False
        self.warm = False  # it has answered since it started

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Let it warm up before it is needed. If it can't start, `ask` will say so."""
        with self._starting, suppress(OSError):
            if self._closed or (self._process and self._process.poll() is None):
                return
            self._end()
            self._process = start_python(self._arguments, self.background)

    def ask(self, reporter: Reporter, *arrays: Array) -> list[Array]:
        """Send a request and wait for its answer. Raise EOFError if the process ends first."""
        self.start()
        answer: Future[list[Array]] = Future()
        threading.Thread(target=self._ask, args=(answer, *arrays), name="pipe", daemon=True).start()
        try:
            while not wait([answer], 0.05).done:
                reporter.check()
        finally:
            answer.cancel()
        return answer.result()

    def _ask(self, answer: "Future[list[Array]]", *arrays: Array) -> None:
        with self._asking:  # an abandoned request still has its answer read, so that the next gets its own
            if not answer.set_running_or_notify_cancel():
                return
            process = self._process
            try:
                if process is None or process.stdin is None or process.stdout is None:
                    raise EOFError
                send(process.stdin, *arrays)
                found = receive(process.stdout)
                self.warm = True
                answer.set_result(found)
            except (EOFError, OSError, ValueError):
                with self._starting:  # it may not have quite exited, and the next request needs a new one
                    if process is self._process:
                        self._end()
                answer.set_exception(EOFError())

    def end(self) -> None:
        """Give up what it is working on. The next request starts it again."""
        with self._starting:
            self._end()

    def close(self) -> None:
        self._closed = True
        self.end()

    def _end(self) -> None:
        process = self._process
        self._process = None
        self.warm = False
        if process:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()
