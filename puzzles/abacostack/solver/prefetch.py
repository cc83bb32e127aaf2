"""A hint to the processor. The searches spend most of their time waiting for memory."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload
from numpy.typing import NDArray


def prefetch(array: NDArray[Any], index: int) -> None:
    """Start loading an item of an array, and go on. Uncompiled, this does nothing."""


@overload(prefetch, strict=False)
def _compiled_prefetch(array: Any, index: Any) -> Callable[..., None]:
    instruction: Any = _llvm_prefetch  # Numba supplies its first argument.
    return lambda array, index: instruction(np.int64(array.ctypes.data) + index * array.itemsize)


@intrinsic
def _llvm_prefetch(_typing_context: Any, address: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        pointer = builder.inttoptr(arguments[0], cgutils.voidptr_t)
        for_reading, keep_in_all_caches, as_data = map(cgutils.int32_t, (0, 3, 1))
        signature = ir.FunctionType(ir.VoidType(), [pointer.type, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        builder.call(function, [pointer, for_reading, keep_in_all_caches, as_data])

    return types.void(address), generate
