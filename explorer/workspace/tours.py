"""A tour: states of the window, in order, each with a caption."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

SLIDE = "slide"  # in the place of a step's panels: it shows its title and its caption, and nothing else
NEAR_WORD = "near the word"  # for the map's `view`: as close to the selected word as a search would fly


@dataclass(frozen=True)
class Step:
    """One state of the window. Whatever it names may be gone when it is shown, and is then left as it is."""

    caption: str = ""
    run: str = ""  # its id
    vectors: str = ""  # their kind
    word: str = ""  # the selected one
    tabs: tuple[str, ...] = ()  # the panels in view
    panels: dict[str, dict[str, str]] = field(default_factory=dict)  # each one's own view and query
    title: str = ""
    notes: str = ""  # for the speaker
    tour: str = ""  # the name of the tour that it belongs to
    chapter: str = ""  # the title of the part of the tour that it is in
    formula: str = ""  # in the notation of figures/formulas.py
    picture: bytes = b""  # a PNG or JPEG file, as figures/step_pictures.py encodes it

    @classmethod
    def slide(cls, title: str = "", points: Sequence[str] = ()) -> "Step":
        return cls("\n".join(points), tabs=(SLIDE,), title=title)

    @property
    def is_slide(self) -> bool:
        return SLIDE in self.tabs


Tour = tuple[Step, ...]


def tour_names(steps: Tour) -> list[str]:
    """List the names of the tours, whose steps a workspace keeps in one list."""
    return list(dict.fromkeys(step.tour for step in steps))


def chapter_starts(steps: Tour) -> dict[int, str]:
    """Find the place at which each chapter of a tour begins, with its title."""
    return {
        place: step.chapter
        for place, step in enumerate(steps)
        if step.chapter and (place == 0 or step.chapter != steps[place - 1].chapter)
    }


def tour_named(steps: Tour, name: str) -> Tour:
    return tuple(step for step in steps if step.tour == name)


def newest_tour(steps: Tour) -> str:
    """Name the tour that was begun last, which is the one meant when none is named."""
    return tour_names(steps)[-1] if steps else ""


def repeated_tour(steps: Tour, name: str, new_runs: Collection[str]) -> str | None:
    """Find an earlier tour that this one only repeats, or completes with the runs that were missing then.

    A tour that has been edited is never found. That includes one that was cut short, whose runs were all there.
    """
    again = [replace(step, tour="") for step in tour_named(steps, name)]
    for other in tour_names(steps):
        earlier = [replace(step, tour="") for step in tour_named(steps, other)]
        rest = again[len(earlier) :]
        if other != name and earlier + rest == again and (not rest or any(step.run in new_runs for step in rest)):
            return other
    return None


def tour_replaced(steps: Tour, old: str, new: str) -> Tour:
    """Drop the `old` tour, and give its name to the `new` one."""
    return tuple(replace(step, tour=old) if step.tour == new else step for step in steps if step.tour != old)
