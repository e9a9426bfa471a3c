"""Libraries that take long to import. Each loads when something of it is first used, and never at start-up.

An annotation such as `pl.Series` is a use too, unless it is quoted or its file imports `annotations` from `__future__`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["etree", "pl", "psutil", "rjieba"]


class _LazyModule:
    """Stands for a module. importlib's own LazyLoader isn't safe on several threads before Python 3.12.3."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


if TYPE_CHECKING:
    import polars as pl
    import psutil
else:
    pl = _LazyModule("polars")
    psutil = _LazyModule("psutil")

etree: Any = _LazyModule("lxml.etree")
rjieba: Any = _LazyModule("rjieba")
