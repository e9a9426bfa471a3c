"""Findings and tours as JSON records and arrays, and back. Their dataclasses are the format."""

import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.text.corpus import Corpus
from explorer.workspace.run_records import message_record, read_message

if TYPE_CHECKING:
    from cattrs.preconf.json import JsonConverter

Kind = TypeVar("Kind")
CorpusOf = Callable[[str], Corpus]  # by its fingerprint


def _no_corpus(fingerprint: str) -> Corpus:
    raise KeyError(fingerprint)


def _converter(arrays: dict[str, Array], corpus_of: CorpusOf) -> "JsonConverter":
    """An array is saved apart, and its record is its name. So is a corpus, whose record is its fingerprint.

    JSON has no infinity or NaN, so they become text.
    """
    from cattrs.preconf.json import make_converter

    def name_array(array: Array) -> str:
        arrays[name := str(len(arrays))] = array
        return name

    def is_array(kind: Any) -> bool:
        return kind is np.ndarray or kind == Array

    converter = make_converter(detailed_validation=False)
    converter.register_unstructure_hook_func(is_array, name_array)
    converter.register_structure_hook_func(is_array, lambda name, _: arrays[name])
    converter.register_unstructure_hook(Corpus, lambda corpus: corpus.fingerprint)
    converter.register_structure_hook(Corpus, lambda key, _: corpus_of(key))
    converter.register_unstructure_hook(Message, message_record)
    converter.register_structure_hook(Message, lambda record, _: read_message(record))
    converter.register_unstructure_hook(float, lambda value: float(value) if math.isfinite(value) else str(value))
    converter.register_structure_hook_func(lambda kind: kind == float | None, lambda v, _: v if v is None else float(v))
    return converter


def to_record(value: object) -> tuple[Any, dict[str, Array]]:
    arrays: dict[str, Array] = {}
    return _converter(arrays, _no_corpus).unstructure(value), arrays


def from_record(record: Any, arrays: Mapping[str, Array], kind: type[Kind], corpus_of: CorpusOf = _no_corpus) -> Kind:
    try:
        return _converter(dict(arrays), corpus_of).structure(record, kind)
    except LexiscopeError as error:  # the file is at fault, not a choice of the user's
        raise ValueError(str(error)) from error
