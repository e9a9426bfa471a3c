"""How numba kernels are compiled, and the pieces that several of them share.

Importing numba is slow, so modules with kernels load on first use.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import caching, cgutils, dispatcher
from numba.extending import intrinsic

from explorer.base.arrays import Array
from explorer.base.files import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])

numba.config.CACHE_DIR = kernel_cache()

# Kernels release the interpreter lock and are called from plain threads: numba's own parallel
# layer can kill the process when two threads enter it. Callers allocate every array, which lets
# kernels do without reference counts (_nrt), so they compile sooner and call each other for free.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_FAST_MATH = {"contract", "reassoc", "arcp", "nsz"}  # NaN and infinity keep their meaning

_INT = ir.IntType(32)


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
    """Compile a piece of a kernel, which only kernels can call.

    numba's cache notices edits to a kernel's own file alone: after editing a piece that lives in
    another file, touch the kernel's file too.
    """
    options = {"forceinline": True, "no_cpython_wrapper": True, "fastmath": _FAST_MATH}
    return cast(Function, numba.njit(**options, **_OPTIONS)(function))


def element_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Emit the address of `array[offset]`, where those are an intrinsic's first two arguments."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.gep(array.data, [context.cast(builder, arguments[1], signature.args[1], types.intp)])


def _prefetching(writing: bool) -> Callable[[Any, Any, Any, Any], None]:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = builder.bitcast(element_address(context, builder, signature, arguments), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        function = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
        builder.call(function, [address, _INT(int(writing)), _INT(3), _INT(1)])  # into all levels, as data

    return generate


@intrinsic
def prefetch(typing: Any, array: Any, offset: Any) -> Any:
    """Ask for the cache line of `array[offset]` ahead of writing to it, so that a loop needn't wait for memory."""
    return types.void(array, offset), _prefetching(writing=True)


@intrinsic
def prefetch_to_read(typing: Any, array: Any, offset: Any) -> Any:
    """Ask for a cache line that is only read, which lets other cores keep their copies."""
    return types.void(array, offset), _prefetching(writing=False)


def random_state(*seeds: int) -> Array:
    """Make the state of a kernel's random numbers, which is one uint64 in an array."""
    return np.random.SeedSequence(seeds).generate_state(1, np.uint64)


@inlined
def random_bits(state: Array) -> int:
    """Draw 32 bits: the upper half of a linear congruential generator with Knuth's MMIX constants."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(state[0] >> np.uint64(32))  # type: ignore[return-value]


@inlined
def random_below(state: Array, limit: int) -> int:
    return (random_bits(state) * limit) >> 32
