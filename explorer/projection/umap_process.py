"""The app's side of the long-lived process that runs umap-learn."""

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError, StoppedError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.projection.process import WorkerProcess
from explorer.projection.settings import MapSettings
from explorer.projection.umap_worker import NUMBERS

ARGUMENTS = ("-m", "explorer.projection.umap_worker")
_WORTH_ENDING = 15_000  # points: an abandoned map of more would take longer than starting the process again


class UmapProcess(WorkerProcess):
    def __init__(self, background: bool = False) -> None:
        super().__init__(ARGUMENTS, background)

    def project(
        self, neighbours: Array, distances: Array, start: Array, settings: MapSettings, reporter: Reporter
    ) -> Array:
        first_time = Message("Starting umap-learn (up to a minute on first use)")
        reporter.post(Progress(Message("Projecting with umap-learn") if self.warm else first_time))
        numbers = np.array([getattr(settings, name) for name in NUMBERS])
        try:
            return self.ask(reporter, neighbours, distances, start, numbers)[0]
        except StoppedError:
            if len(start) > _WORTH_ENDING:
                self.end()
            raise
        except EOFError:
            raise LexiscopeError(
                "umap-learn's process ended unexpectedly, so there is only the live layout. "
                "Check that memory is free and that umap-learn imports, then try again."
            ) from None
