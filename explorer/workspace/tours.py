"""A tour: states of the window, in order, each with a caption."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Step:
    """Whatever a step names may be gone by the time it is shown, and is then left as it is."""

    caption: str = ""
    run: str = ""  # its id
    vectors: str = ""  # their kind
    word: str = ""  # the selected one
    tabs: tuple[str, ...] = ()  # the panels in view
    panels: dict[str, dict[str, str]] = field(default_factory=dict)  # each one's own view and query

    def up_to_date(self) -> "Step":
        """In format version 2, Change was a page of the Compare tab."""
        if self.panels.get("compare", {}).get("page") != "change":
            return self
        moved = {"compare": "questions"}
        panels = {moved.get(name, name): state for name, state in self.panels.items()}
        return replace(self, tabs=tuple(moved.get(name, name) for name in self.tabs), panels=panels)


Tour = tuple[Step, ...]
