"""A tour: states of the window, in order, each with a caption."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Step:
    """Whatever a step names may be gone by the time it is shown, and is then left as it is."""

    caption: str = ""
    run: str = ""  # its id
    vectors: str = ""  # their kind
    word: str = ""  # the selected one
    tabs: tuple[str, ...] = ()  # the panels in view
    panels: dict[str, dict[str, str]] = field(default_factory=dict)  # each one's own view and query


Tour = tuple[Step, ...]
