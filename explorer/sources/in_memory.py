"""Token lists and data frames. Each is written out as the file that it stands for, and then read like any other."""

import csv
import io
from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import Any, Protocol, runtime_checkable

from explorer.base.errors import LexiscopeError
from explorer.sources.files import File
from explorer.sources.settings import BASKETS, LINES
from explorer.sources.source import Source

Tokens = Iterable[str | int]  # of one sentence or basket


@runtime_checkable
class DataFrame(Protocol):
    """What is needed of a pandas data frame."""

    @property
    def columns(self) -> Any: ...

    def to_csv(self, *arguments: Any, **options: Any) -> Any: ...


def source_of_frame(frame: DataFrame) -> Source:
    # A column of ids becomes floats as soon as one is missing, and 7.0 must still be the item 7.
    table = frame.to_csv(index=False, float_format="%.16g")
    settings = {"encoding": "utf-8", "delimiter": "comma"}
    return Source("Data frame", [File.holding("Data frame.csv", table.encode(errors="replace"))], settings=settings)


def source_of_tokens(sentences: Iterable[Tokens], as_baskets: bool) -> Source:
    """A token stays as it is, except that in a sentence a space inside it becomes an underscore."""
    text = io.StringIO()
    settings: dict[str, object]
    if as_baskets:
        csv.writer(text).writerows(_checked(sentences))
        name = "Token lists.csv"
        settings = {"layout": BASKETS, "delimiter": "comma", "header_row": 0}
    else:
        for tokens in _checked(sentences):
            print(*("_".join(token.split()) for token in tokens), file=text)
        name = "Token lists.txt"
        settings = {"layout": LINES, "tokenizer": "whitespace", "chapters": False}
    file = File.holding(name, text.getvalue().encode(errors="replace"))
    return Source("Token lists", [file], settings={"encoding": "utf-8", **settings})


def _checked(sentences: Iterable[Tokens]) -> Iterator[list[str]]:
    for number, sentence in enumerate(sentences, 1):
        is_list = isinstance(sentence, Iterable) and not isinstance(sentence, str | bytes)
        tokens = list(sentence) if is_list else []
        if not is_list or not all(isinstance(token, str | Integral) for token in tokens):
            raise LexiscopeError(
                "Entry {number} isn't a list of tokens. Give each sentence as a list of strings or whole numbers.",
                number=number,
            )
        yield [str(token) for token in tokens]
