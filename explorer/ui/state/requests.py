"""What one part of the window can ask of another, without knowing which part that is.

The part that does the work marks a method with `@takes(REQUEST)`, and any other calls `app.ask(REQUEST, ...)`.
The type checker holds both to the arguments that the request declares.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, TypeVarTuple

from explorer.questions.finding import Lead
from explorer.questions.leads import Leading
from explorer.runs.run import Run

Arguments = TypeVarTuple("Arguments")
Taker = TypeVar("Taker")


class Request(Generic[*Arguments]):
    method: Callable[..., None]  # the one that takes it


def takes(
    request: Request[*Arguments],
) -> Callable[[Callable[[Taker, *Arguments], None]], Callable[[Taker, *Arguments], None]]:
    """Mark the method that carries out a request."""

    def mark(method: Callable[[Taker, *Arguments], None]) -> Callable[[Taker, *Arguments], None]:
        request.method = method
        return method

    return mark


class Requests:
    """Carries each request to the part of one window that takes it."""

    def __init__(self) -> None:
        self._takers: list[tuple[object, Callable[[], Any]]] = []

    def add_taker(self, call_up: Callable[[], Any], *requests: object) -> None:
        """Have `call_up` give the part that takes these requests. It may import, build and show it."""
        self._takers += [(request, call_up) for request in requests]

    def takers_of(self, request: Request[*Arguments]) -> list[Callable[[], Any]]:
        return [call_up for taken, call_up in self._takers if taken is request]

    def ask(self, request: Request[*Arguments], *arguments: *Arguments) -> None:
        (call_up,) = self.takers_of(request)
        taker = call_up()
        request.method(taker, *arguments)


CHOOSE_FILES = Request[()]()
PASTE_TEXT = Request[()]()
SHOW_SAMPLES = Request[()]()
OFFER_MODELS = Request[str]()  # the name of a pretrained model that a run misses, or "" for the gallery
TRAIN_ALL = Request[()]()
REUSE_SETTINGS = Request[Run, bool]()  # a run, and whether it is to be continued
SHOW_SPLITTING = Request[()]()
SHOW_TEXT_SETTINGS = Request[()]()
MERGE_SPELLINGS = Request[()]()
COLOUR_MAP = Request[str]()  # what to colour it by
SHOW_SEPARATION = Request[str]()  # a column of classes, or "" for the usual one
SHOW_OUTLIERS = Request[str]()
SHOW_DUPLICATES = Request[str]()
SHOW_ANALOGY = Request[list[str]]()  # a, b, c and the expected answer
SHOW_PASSAGES = Request[Leading, Lead]()
EXPLAIN_NEIGHBOUR = Request[str]()  # a neighbour of the selected word
SWEEP_SETTING = Request[str, str]()  # a model, and the setting to vary
WIDEN = Request[()]()  # give a wide panel the room of those beside and below it
