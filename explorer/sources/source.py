"""The files of one text, with what is known about them before they are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from explorer.base.messages import Message
from explorer.sources.files import File

SAMPLE_PREFIX = "sample:"


@dataclass(frozen=True)
class Source:
    name: str
    files: Sequence[File]
    notes: Sequence[Message] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)  # what a sample needs, unless the user says otherwise
    titles: File | None = None
    held_out: Sequence[Path] = ()  # a sample's own validation and test text
