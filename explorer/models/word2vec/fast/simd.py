"""SIMD arithmetic for numba: one instruction works on a vector of 8 or 16 float32 lanes.

A block is a stretch of a row that a kernel holds in registers, as several such vectors.
Blocks take + - * / min and max, with each other and with numbers. LLVM turns the vectors
into whatever the processor has: AVX-512, AVX2, SSE or NEON. Left to itself, numba would write each loop over
a row back to memory, and guard it with checks that cost as much as a row of 100 does.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.core import cgutils, registry
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from explorer.base.kernels import element_address

LANES = 8  # of a vector of scores. Rows may use wider ones
_INT = ir.IntType(32)
_CHAINS = 3  # of additions that don't wait for each other
_FUSE = ("contract",)  # a product and a sum may become one instruction


def widest_lanes() -> int:
    """Return 16 if numba compiles for a processor with AVX-512, and otherwise 8."""
    *_, features = registry.cpu_target.target_context.codegen().magic_tuple()
    return 16 if "+avx512f" in features.split(",") else LANES


class Shape(NamedTuple):
    """A block's size, as the lengths of two tuples. Those are part of a type, so the compiler knows them."""

    vectors: tuple[int, ...]
    lanes: tuple[int, ...]


def shape(vectors: int, lanes: int = LANES) -> Shape:
    return Shape((False,) * vectors, (False,) * lanes)


class SimdBlock(types.Type):  # type: ignore[misc]
    def __init__(self, vectors: int, lanes: int) -> None:
        self.vectors = vectors
        self.lanes = lanes
        self.vector = ir.VectorType(ir.FloatType(), lanes)
        super().__init__(f"SimdBlock{vectors}x{lanes}")


@register_model(SimdBlock)
class _SimdBlockModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, block: SimdBlock) -> None:
        super().__init__(manager, block, ir.ArrayType(block.vector, block.vectors))


def _slots(builder: Any, address: Any, block: SimdBlock) -> list[Any]:
    starts = range(0, block.vectors * block.lanes, block.lanes)
    return [builder.bitcast(builder.gep(address, [_INT(start)]), block.vector.as_pointer()) for start in starts]


def _shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(_INT, len(lanes)), lanes))


def _vectors(context: Any, builder: Any, value: Any, kind: Any, block: SimdBlock) -> list[Any]:
    """Return a block's vectors, or a number in every lane of as many."""
    if isinstance(kind, SimdBlock):
        return list(cgutils.unpack_tuple(builder, value, block.vectors))
    one = builder.insert_element(block.vector(None), context.cast(builder, value, kind, types.float32), _INT(0))
    return [_shuffle(builder, one, one, [0] * block.lanes)] * block.vectors


@intrinsic
def load(typing: Any, array: Any, offset: Any, shape: Any) -> Any:
    block = SimdBlock(*map(len, shape))

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        slots = _slots(builder, element_address(context, builder, signature, arguments), block)
        return cgutils.pack_array(builder, [builder.load(slot, align=4) for slot in slots])

    return block(array, offset, shape), generate


@intrinsic
def store(typing: Any, array: Any, offset: Any, block: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        slots = _slots(builder, element_address(context, builder, signature, arguments), block)
        for slot, vector in zip(slots, cgutils.unpack_tuple(builder, arguments[2], block.vectors), strict=True):
            builder.store(vector, slot, align=4)

    return types.void(array, offset, block), generate


@intrinsic
def add_to(typing: Any, array: Any, offset: Any, block: Any) -> Any:
    """Add a block to the array a vector at a time, which needs no second block of registers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        slots = _slots(builder, element_address(context, builder, signature, arguments), block)
        for slot, vector in zip(slots, cgutils.unpack_tuple(builder, arguments[2], block.vectors), strict=True):
            builder.store(builder.fadd(builder.load(slot, align=4), vector, flags=_FUSE), slot, align=4)

    return types.void(array, offset, block), generate


@intrinsic
def zeros(typing: Any, shape: Any) -> Any:
    block = SimdBlock(*map(len, shape))
    return block(shape), lambda *_: ir.ArrayType(block.vector, block.vectors)(None)


@intrinsic
def if_negative(typing: Any, test: Any, chosen: Any, other: Any) -> Any:
    """Take each lane from `chosen` where that of `test` is below zero, and elsewhere from `other`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        blocks = (_vectors(context, builder, *pair, test) for pair in zip(arguments, signature.args, strict=True))
        zero = test.vector(None)
        selected = [builder.select(builder.fcmp_ordered("<", x, zero), a, b) for x, a, b in zip(*blocks, strict=True)]
        return cgutils.pack_array(builder, selected)

    return test(test, chosen, other), generate


@intrinsic
def fold(typing: Any, block: Any) -> Any:
    """Add up a block's vectors, and the halves of a wide one, into one vector of 8 lanes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums = cgutils.unpack_tuple(builder, arguments[0], block.vectors)
        for i in reversed(range(len(sums) - _CHAINS)):
            sums[i] = builder.fadd(sums[i], sums[i + _CHAINS], flags=_FUSE)
        total = reduce(builder.fadd, sums[:_CHAINS])
        if block.lanes > LANES:
            halves = (_shuffle(builder, total, total, list(range(start, start + LANES))) for start in (0, LANES))
            total = builder.fadd(*halves)
        return cgutils.pack_array(builder, [total])

    return SimdBlock(1, LANES)(block), generate


@intrinsic
def lane_sums(typing: Any, block: Any) -> Any:
    """Turn a block of 8 vectors into one vector, whose lane i is the sum of vector i."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def add(a: Any, b: Any, first: list[int], apart: int) -> Any:
            second = [lane + apart for lane in first]
            return builder.fadd(_shuffle(builder, a, b, first), _shuffle(builder, a, b, second))

        sums = cgutils.unpack_tuple(builder, arguments[0], LANES)
        while len(sums) > 2:
            sums = [add(*sums[i : i + 2], [0, 2, 8, 10, 4, 6, 12, 14], 1) for i in range(0, len(sums), 2)]  # type: ignore[call-arg]
        return cgutils.pack_array(builder, [add(sums[0], sums[1], [0, 1, 2, 3, 8, 9, 10, 11], 4)])

    return SimdBlock(1, LANES)(block), generate


def _lane_by_lane(function: Any, instruction: Callable[[Any, Any, Any], Any]) -> None:
    """Teach numba `function` for two blocks, or a block and a number."""

    def result(a: Any, b: Any) -> SimdBlock | None:
        if isinstance(a, SimdBlock):
            return a
        return b if isinstance(b, SimdBlock) else None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        block = signature.return_type
        left, right = (_vectors(context, builder, *pair, block) for pair in zip(arguments, signature.args, strict=True))
        return cgutils.pack_array(builder, [instruction(builder, x, y) for x, y in zip(left, right, strict=True)])

    type_callable(function)(lambda typing: result)
    for kinds in ((SimdBlock, SimdBlock), (SimdBlock, types.Number), (types.Number, SimdBlock)):
        lower_builtin(function, *kinds)(generate)


_lane_by_lane(operator.add, lambda builder, x, y: builder.fadd(x, y, flags=_FUSE))
_lane_by_lane(operator.sub, lambda builder, x, y: builder.fsub(x, y, flags=_FUSE))
_lane_by_lane(operator.mul, lambda builder, x, y: builder.fmul(x, y, flags=_FUSE))
_lane_by_lane(operator.truediv, lambda builder, x, y: builder.fdiv(x, y))
_lane_by_lane(min, lambda builder, x, y: builder.select(builder.fcmp_ordered("<", x, y), x, y))
_lane_by_lane(max, lambda builder, x, y: builder.select(builder.fcmp_ordered(">", x, y), x, y))
