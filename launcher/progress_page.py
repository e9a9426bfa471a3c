"""Shows the set-up after a double click, when there is no terminal and no Qt yet: as a page in the browser."""

from __future__ import annotations

import html
import os
import time
import webbrowser
from pathlib import Path

from launcher import ROOT
from launcher.steps import Steps

_PAGE = """<!doctype html><meta charset="utf-8">{refresh}<title>Lexiscope</title>
<style>
:root {{ color-scheme: light dark; font: 16px/1.5 system-ui; }}
body {{ max-width: 44rem; margin: 15vh auto; padding: 0 1rem; }}
progress {{ width: 100%; }} pre {{ white-space: pre-wrap; opacity: 0.6; font-size: 0.8rem; }}
</style>
<h1>{heading}</h1><p>{title}</p><progress value="{done}"></progress><pre>{output}</pre>
"""
_WORKING = "Setting up Lexiscope<br>正在安装 Lexiscope"
_READY = "Lexiscope is opening. You can close this page.<br>Lexiscope 即将打开，可以关闭本页。"
_FAILED = "Lexiscope couldn't be set up<br>Lexiscope 安装失败"
_PAUSE = 0.5  # seconds between two writings


class ProgressPage(Steps):
    """The page opens with the first step, so a start that has nothing to set up shows none."""

    def __init__(self) -> None:
        super().__init__()
        self.path: Path | None = None
        self._title, self._done, self._written_at = "", 0.0, 0.0

    def begin(self, title: str, done: float) -> None:
        self._title, self._done = title, done
        self._write(_WORKING)

    def say(self, line: str) -> None:
        if self.path and time.monotonic() - self._written_at > _PAUSE:
            self._write(_WORKING)

    def finish(self, problem: str = "") -> None:
        self._title, self._done = problem, self._done if problem else 1
        if problem or self.path:
            self._write(_FAILED if problem else _READY)

    def _write(self, heading: str) -> None:
        is_new = self.path is None
        # A browser in a sandbox, such as Ubuntu's, can't read the temporary folder.
        self.path = (ROOT if os.access(ROOT, os.W_OK) else Path.home()) / "lexiscope-set-up.html"
        page = _PAGE.format(
            refresh='<meta http-equiv="refresh" content="1">' if heading == _WORKING else "",
            heading=heading,
            title=html.escape(self._title),
            done=self._done,
            output="" if heading == _READY else html.escape("\n".join(line[:200] for line in list(self.output)[-8:])),
        )
        (draft := self.path.with_suffix(".draft")).write_text(page, encoding="utf-8")
        draft.replace(self.path)
        self._written_at = time.monotonic()
        if is_new:
            webbrowser.open(self.path.as_uri())
