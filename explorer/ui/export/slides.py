"""Exports the open tour as slides, from a process of its own."""

import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from PySide6.QtWidgets import QWidget

from explorer.base.errors import LexiscopeError
from explorer.base.files import cache_folder
from explorer.base.messages import Message, tr
from explorer.base.processes import start_python
from explorer.base.reporter import Progress, Reporter
from explorer.base.writing import replacing
from explorer.ui.export.to_file import export
from explorer.ui.language import current_language
from explorer.ui.state.app import App
from explorer.workspace.files import save_workspace


def export_slides(parent: QWidget, app: App) -> None:
    workspace, language, tour = app.document.workspace().snapshot(), current_language(), app.tour.name

    def write(path: Path, reporter: Reporter) -> None:
        with tempfile.TemporaryDirectory(dir=cache_folder(), ignore_cleanup_errors=True) as folder:
            source, drawn = Path(folder, "tour.lexi"), Path(folder, "tour.pdf")
            save_workspace(workspace, source, reporter)
            _draw(["-m", "explorer.ui.slides", str(source), str(drawn), language, tour], reporter)
            if not drawn.exists():
                raise LexiscopeError(
                    "The slides couldn't be drawn. To see why, save the workspace and run: lexiscope slides"
                )
            with replacing(path) as temporary:
                shutil.copyfile(drawn, temporary)

    export(parent, app, tr("Export the tour as slides"), "slides.pdf", write)


def _draw(arguments: list[str], reporter: Reporter) -> None:
    reporter.post(Progress(Message("Drawing the slides"), 0))
    with start_python(arguments) as process:
        (listener := threading.Thread(target=_follow, args=(process.stdout, reporter), daemon=True)).start()
        try:
            while process.returncode is None:
                reporter.check()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.1)
        finally:
            process.kill()
            listener.join()


def _follow(lines: IO[bytes], reporter: Reporter) -> None:
    for line in lines:
        with suppress(ValueError):
            reporter.post(Progress(Message("Drawing the slides"), float(line)))
