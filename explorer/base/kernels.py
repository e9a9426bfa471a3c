"""How numba kernels are compiled. Importing numba is slow, so modules with kernels load on first use."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, dispatcher

from explorer.base.files import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])

numba.config.CACHE_DIR = kernel_cache()

# Kernels release the interpreter lock and are called from plain threads: numba's own parallel
# layer can kill the process when two threads enter it. Callers allocate every array, which lets
# kernels do without reference counts (_nrt), so they compile sooner and call each other for free.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FAST_MATH = {"contract", "reassoc", "arcp", "nsz"}  # NaN and infinity keep their meaning


class _OptionalCache(caching.FunctionCache):  # type: ignore[misc]
    """Compiled code is kept on disk only to save time, so a full disk must not stop it from running."""

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except OSError:
            with suppress(OSError):  # the index is written first, and may now point at an older version's code
                Path(self._cache_file._index_path).unlink()


def _cache_for(function: Callable[..., Any]) -> Any:
    try:
        return _OptionalCache(function)
    except RuntimeError:  # numba found no folder that it can write to
        return caching.NullCache()


# This serves umap-learn's kernels as well as ours.
dispatcher.FunctionCache = _cache_for  # type: ignore[attr-defined]


def kernel(function: Function) -> Function:
    """Compile a function on its first call, and keep the result on disk."""
    return cast(Function, numba.njit(cache=True, fastmath=_FAST_MATH, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A piece of a kernel, which only kernels can call.

    numba's cache notices edits to a kernel's own file alone: after editing a piece that lives in
    another file, touch the kernel's file too.
    """
    options = {"forceinline": True, "no_cpython_wrapper": True, "fastmath": _FAST_MATH}
    return cast(Function, numba.njit(**options, **_OPTIONS)(function))
