"""How numba kernels are compiled. Importing numba is slow, so modules with kernels load on first use."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from explorer.base.files import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])

numba.config.CACHE_DIR = kernel_cache()

# Kernels release the interpreter lock and are called from plain threads: numba's own parallel
# layer can kill the process when two threads enter it. Callers allocate every array, which lets
# kernels do without reference counts (_nrt), so they compile sooner and call each other for free.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FAST_MATH = {"contract", "reassoc", "arcp", "nsz"}  # NaN and infinity keep their meaning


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
