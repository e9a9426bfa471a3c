"""Saves finished work somewhere else, when its own file can't be written."""

import shutil
import tempfile
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.files import rescue_places
from explorer.base.messages import Message, with_semicolons
from explorer.base.reporter import Reporter
from explorer.workspace.contents import Workspace
from explorer.workspace.files import save_workspace


def rescue(work: Workspace, name: str) -> Path:
    """Save the work in the first place that takes it. If none does, the error gives each one's reason."""
    reasons = []
    for place in rescue_places():
        try:
            return _save_in(place, work, name)
        except (OSError, LexiscopeError) as error:
            cause = error.__cause__ or error
            reason = getattr(cause, "strerror", None) or str(cause)
            reasons.append(str(Message("“{path}” ({reason})", path=str(place), reason=reason)))
    raise LexiscopeError("{reasons}.", reasons=with_semicolons(reasons))


def _save_in(place: Path, work: Workspace, name: str) -> Path:
    place.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="rescued-", dir=place))  # which other users can't read
    path = folder / f"{name}.lexi"
    try:
        save_workspace(work, path, Reporter())
    except LexiscopeError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return path
