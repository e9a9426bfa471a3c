"""The app's side of the long-lived process that runs umap-learn."""

import os
import subprocess
import sys
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Self

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.projection.pipe import receive, send

COMMAND = (sys.executable, "-m", "explorer.projection.umap_worker")


class UmapProcess:
    """`project` is called from one thread at a time. `start` and `close` may come from any."""

    def __init__(self, background: bool = False) -> None:
        """In the `background` it has a low priority, so that its compiling doesn't slow training."""
        self._background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._starting, self._asking = threading.Lock(), threading.Lock()
        self._closed = self._warm = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Let it warm up before it is needed. If it can't start, `project` will say so."""
        with self._starting, suppress(OSError):
            if self._closed or (self._process and self._process.poll() is None):
                return
            self._end()
            self._process = subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[2],  # so that -m finds this package, and nothing of the user's
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
                | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) * self._background,
            )
            if self._background and hasattr(os, "setpriority"):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.getpriority(os.PRIO_PROCESS, 0) + 15)

    def project(self, neighbours: Array, distances: Array, start: Array, reporter: Reporter) -> Array:
        self.start()
        first_time = Message("Starting umap-learn (a minute or two on first use)")
        reporter.post(Progress(Message("Projecting with umap-learn") if self._warm else first_time))
        answer: Future[Array] = Future()
        threading.Thread(
            target=self._ask, args=(answer, neighbours, distances, start), name="umap", daemon=True
        ).start()
        try:
            while not wait([answer], 0.05).done:
                reporter.check()
        finally:
            answer.cancel()
        return answer.result()

    def _ask(self, answer: "Future[Array]", *arrays: Array) -> None:
        with self._asking:  # an abandoned request still has its answer read, so that the next gets its own
            if not answer.set_running_or_notify_cancel():
                return
            try:
                process = self._process
                if process is None or process.stdin is None or process.stdout is None:
                    raise EOFError
                send(process.stdin, *arrays)
                answer.set_result(receive(process.stdout)[0])
                self._warm = True
            except (EOFError, OSError, ValueError):
                with self._starting:  # it may not have quite exited, and the next request needs a new one
                    self._end()
                answer.set_exception(
                    LexiscopeError(
                        "umap-learn's process ended unexpectedly, so there is only the live layout. "
                        "Check that memory is free and that umap-learn imports, then try again."
                    )
                )

    def close(self) -> None:
        with self._starting:
            self._closed = True
            self._end()

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()
