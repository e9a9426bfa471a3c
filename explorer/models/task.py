"""What a model is given in order to train, and the checks on what it saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.capabilities import Model
from explorer.text.corpus import Corpus

SettingsType = TypeVar("SettingsType", bound=Settings, covariant=True)
RECORDS = 24


@dataclass(frozen=True)
class Preview:
    """What one setting will do to a text, as a caption and a share for each of some words."""

    setting: str
    caption: Message
    shares: Sequence[tuple[str, float]]


@dataclass(frozen=True)
class Task(Generic[SettingsType]):
    """The argument of a model's `fit`."""

    corpus: Corpus
    settings: SettingsType
    reporter: Reporter
    start_from: Model | None = None  # it must be left as it is
    snapshot: Callable[[Array], None] | None = None  # takes a copy of the word vectors in training
    record: Callable[[float, Array], None] | None = None  # is shown the epoch and the vectors, `RECORDS` times at most
    checkpoint: Callable[[Model], None] | None = None  # takes the model so far, now and then in a long run
    assess: Callable[[float, float, Callable[[], Model]], None] | None = None  # is offered x, the share done, the model


def checked_array(arrays: Mapping[str, Array], name: str, dtype: type, *shape: int) -> Array:
    """A saved array, once it is known to have the shape that the model needs. -1 is any length."""
    array = arrays[name]
    fits = array.ndim == len(shape) and all(n in (-1, got) for n, got in zip(shape, array.shape, strict=True))
    if array.dtype != dtype or not fits:
        raise ValueError(f"the array {name} has the wrong shape")
    return array
