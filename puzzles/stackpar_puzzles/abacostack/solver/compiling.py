"""How the search's hot loops are compiled, and where the result is kept."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload
from numpy.typing import NDArray
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., object])

# Compiled, `int` would leave a narrow field of a node narrow, and unsigned ones would mix badly.
widen = cast(Callable[[object], int], np.int64)
_config: Any = numba.config


def _choose_cache_folder() -> Path | None:
    """Numba misses changes to a kernel that another file inlines, so each version gets a folder."""
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.rglob("*.py")))
    chosen = _config.CACHE_DIR  # Numba reads NUMBA_CACHE_DIR.
    try:
        root = chosen or user_cache_path("stackpar", appauthor=False)
        folder = Path(root, sha256(sources).hexdigest()[:16])
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):  # The latter, for a user with no home.
        return None
    return folder if os.access(folder, os.W_OK) else None


_OPTIONS: dict[str, Any] = {"nogil": True, "forceinline": True, "_nrt": False}
_CACHE = _choose_cache_folder()
_compile = numba.njit(cache=_CACHE is not None, **_OPTIONS)
_KERNELS: list[Any] = []


def kernel(function: _Function) -> _Function:
    """Compile a function. Kernels allocate nothing, which spares them all reference counting."""
    # The folder is one setting for the whole process, whose program may use Numba too.
    programs_own, _config.CACHE_DIR = _config.CACHE_DIR, str(_CACHE or "")
    try:
        _KERNELS.append(compiled := _compile(function))
    finally:
        _config.CACHE_DIR = programs_own
    return cast(_Function, compiled)


def has_compiled() -> bool:
    """Whether this process has compiled kernels for the cache, and not only loaded them."""
    # With NUMBA_DISABLE_JIT, they are plain functions.
    misses = (each.stats.cache_misses for each in _KERNELS if hasattr(each, "stats"))
    return _CACHE is not None and any(misses)


def forget_compiled() -> None:
    """Empty the cache. Its folders stay, since another process may be writing there."""
    for file in _CACHE.rglob("*.nb[ic]") if _CACHE else ():
        file.unlink(missing_ok=True)


def prefetch(array: NDArray[Any], index: int) -> None:
    """Start loading an item, and go on: a search mostly waits for memory. Only if compiled."""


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
