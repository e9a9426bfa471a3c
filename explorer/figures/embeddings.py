"""Anyone's vectors and a table about them as a space, which draws itself in a notebook or opens the window."""

import os
import secrets
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

import numpy as np

from explorer.base import desktop
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, data_folder
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.figures.maps import make_map
from explorer.formats.in_memory import matrix_of, table_of
from explorer.models.imported_points import ImportedPoints
from explorer.projection.settings import LIVE
from explorer.questions.nearest import neighbours
from explorer.runs.exchange import export_rows
from explorer.runs.points import run_of_points
from explorer.runs.run import Run
from explorer.runs.spaces import POINT_SPACE
from explorer.spaces.kinds import POINTS
from explorer.spaces.space import DEFAULT_METRIC, DEFAULT_TOP, Space
from explorer.spaces.tags import Rows
from explorer.tables.values import Value
from explorer.workspace.archive import stamp_of
from explorer.workspace.contents import Outline, Workspace
from explorer.workspace.files import load_workspace, save_runs
from explorer.workspace.merging import merge

_MOST_IN_A_NOTEBOOK = 3000  # points, so that the picture comes in seconds
_SECONDS_TO_FAIL = 2  # within which a window that can't start has usually ended


class Embeddings(Space):
    """The space of a run of imported points. Its tags and its maps are that run's."""

    def __init__(self, run: Run) -> None:
        if not isinstance(run.trained, ImportedPoints):
            raise LexiscopeError("“{name}” isn't imported points. Use its vectors instead.", name=run.name)
        super().__init__(run.trained.matrix, run.trained.table, run.label_column or None, POINTS)
        self.run = run
        run.put_space(POINT_SPACE, self)

    def neighbours(self, row: int, top: int = DEFAULT_TOP, *, metric: str = DEFAULT_METRIC) -> list[dict[str, Value]]:
        """List the rows nearest to one, each with its `row`, its `similarity` and its columns."""
        return neighbours(self, row, top, metric=metric)

    def label_by(self, column: str) -> None:
        self.run.label_by(column)

    def save(self, path: PathLike, *, reporter: Reporter | None = None) -> None:
        """Write a workspace with the vectors, the table, the tags and any map."""
        save_runs([self.run], path, reporter=reporter)

    def export_rows(self, path: PathLike, rows: Rows | None = None, *, reporter: Reporter | None = None) -> int:
        """Write these rows, or all, as a CSV file with every column and their tags."""
        return export_rows(self.run, path, rows, reporter=reporter)

    def show(self, *, wait: bool = False) -> None:
        """Open the window in a process of its own. Tags that are saved there arrive here when it closes."""
        if not desktop.has_display():
            raise LexiscopeError(
                "There is no display to open the window on. Save the points, and open that file on a desktop."
            )
        path = data_folder() / "shown" / f"points-{secrets.token_hex(4)}.lexi"
        path.parent.mkdir(parents=True, exist_ok=True)
        sent = Workspace([self.run]).snapshot()
        save_runs(sent.runs, path)
        stamp = stamp_of(path)
        try:
            window = _start_window(path)
        except LexiscopeError:
            path.unlink()
            raise
        # It is no daemon, so a script that has ended waits for its window.
        follower = threading.Thread(target=self._follow, args=(window, path, stamp, sent.outline()))
        follower.start()
        if wait:
            follower.join()

    def _follow(self, window: "subprocess.Popen[bytes]", path: Path, stamp: str | None, sent: Outline) -> None:
        """Wait for the window. Its file is removed, unless work was saved in it or it crashed and may be recovered."""
        status = window.wait()
        if stamp_of(path) not in (stamp, None):
            merged = merge(sent, Workspace([self.run]), load_workspace(path, Reporter()))
            self.run.take_edits(merged.runs[0])
        elif status == 0:
            path.unlink(missing_ok=True)

    def _repr_html_(self) -> str:
        """Draw the run's map, or without one a quick map that isn't kept."""
        saved = self.run.saved_map(self.run.space_key(), self)
        settings = saved.settings.values() if saved else {"words": _MOST_IN_A_NOTEBOOK, "layout": LIVE}
        maps = dict(self.run.maps)
        point_map = make_map(self.run, **settings)
        self.run.maps = maps
        template = "{name}: {count} points of {dimensions} dimensions. Columns: {columns}."
        columns = ", ".join(self.table.names) or "–"
        lines = [tr(template, name=self.run.name, count=len(self), dimensions=self.matrix.shape[1], columns=columns)]
        if (drawn := min(len(point_map), _MOST_IN_A_NOTEBOOK)) < self.usable.sum():
            lines.append(tr("The picture shows a sample of {count}. Answers use every row.", count=drawn))
        paragraphs = "".join(f"<p>{escape(str(line))}</p>" for line in [*lines, *self.run.notes])
        return f'<div class="tex2jax_ignore mathjax_ignore">{point_map._repr_html_()}{paragraphs}</div>'


def _start_window(path: Path) -> "subprocess.Popen[bytes]":
    with tempfile.TemporaryFile() as errors:
        window = subprocess.Popen(
            [sys.executable, "-m", "explorer", os.fspath(path.absolute())],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            cwd=Path(__file__).parents[2],  # so that -m finds this package, and nothing of the user's
            start_new_session=True,  # or interrupting a notebook's cell would close the window
        )
        with suppress(subprocess.TimeoutExpired):
            if window.wait(_SECONDS_TO_FAIL):
                errors.seek(0)
                cause = errors.read().decode(errors="replace").strip()[-500:]
                raise LexiscopeError("The window didn't open. {cause}", cause=cause)
    return window


def embeddings(
    vectors: Any,
    table: Any = None,
    *,
    label_column: str | None = None,
    name: str = "Points",
    reporter: Reporter | None = None,
) -> Embeddings:
    """Make a space from an array, a tensor or a list of vectors, and a data frame or list of labels about its rows.

    A run of imported points, as `load_runs` gives it, may stand for both.
    """
    if isinstance(vectors, Run):
        space = Embeddings(vectors)
        if label_column is not None:
            space.label_by(label_column)
        return space
    matrix = matrix_of(vectors, name)
    may_change = not isinstance(vectors, np.memmap) or vectors.flags.writeable
    return Embeddings(run_of_points(matrix, table_of(table), label_column, name, copy=may_change, reporter=reporter))
