"""Findings and tours as JSON records and arrays, and back. Their dataclasses are the format."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from explorer.analysis.comparison.change import Change
from explorer.analysis.comparison.difference import Difference
from explorer.analysis.comparison.stability import Stability
from explorer.analysis.comparison.sweeps import Sweep
from explorer.analysis.evaluation.evaluation import Evaluation
from explorer.analysis.findings import Finding
from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError

if TYPE_CHECKING:
    from cattrs.preconf.json import JsonConverter

Kind = TypeVar("Kind")
FINDINGS: dict[str, type[Finding]] = {
    "evaluation": Evaluation,
    "difference": Difference,
    "stability": Stability,
    "sweep": Sweep,
    "change": Change,
}


def kind_of(finding: Finding) -> str:
    for name, kind in FINDINGS.items():
        if isinstance(finding, kind):
            return name
    raise LexiscopeError("A comparison of runs isn't saved itself. Save its evaluations.")


def _converter(arrays: dict[str, Array]) -> "JsonConverter":
    """An array is saved apart, and its record is its name. JSON has no infinity or NaN, so they become text."""
    from cattrs.preconf.json import make_converter

    def name_array(array: Array) -> str:
        arrays[name := str(len(arrays))] = array
        return name

    def is_array(kind: Any) -> bool:
        return kind is np.ndarray or kind == Array

    converter = make_converter(detailed_validation=False)
    converter.register_unstructure_hook_func(is_array, name_array)
    converter.register_structure_hook_func(is_array, lambda name, _: arrays[name])
    converter.register_unstructure_hook(float, lambda value: float(value) if math.isfinite(value) else str(value))
    converter.register_structure_hook_func(lambda kind: kind == float | None, lambda v, _: v if v is None else float(v))
    return converter


def to_record(value: object) -> tuple[Any, dict[str, Array]]:
    arrays: dict[str, Array] = {}
    return _converter(arrays).unstructure(value), arrays


def from_record(record: Any, arrays: Mapping[str, Array], kind: type[Kind]) -> Kind:
    try:
        return _converter(dict(arrays)).structure(record, kind)
    except LexiscopeError as error:  # the file is at fault, not a choice of the user's
        raise ValueError(str(error)) from error
