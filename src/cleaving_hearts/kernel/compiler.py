"""The decorators that compile our code.

Compiled code never allocates: callers pass in every array. That lets us switch off Numba's
reference counting, which would otherwise cost more than the rules do.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import numba

from cleaving_hearts.kernel.cache import SourceKeyedLocator

_COMMON = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = {**_COMMON, "no_cpython_wrapper": True}


def _jit[F: Callable[..., Any]](function: F, **options: Any) -> F:
    return cast(F, numba.jit(**options)(function))


def compiled[F: Callable[..., Any]](function: F) -> F:
    """A function that only compiled code may call."""
    return _jit(function, **_INNER)


def inlined[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for small hot functions that must melt into their callers."""
    return _jit(function, **_INNER, forceinline=True)


def vectorised[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for float loops whose sums may be reordered."""
    return _jit(function, **_INNER, fastmath=True)


def template[F: Callable[..., Any]](function: F) -> F:
    """A function that takes compiled functions; it is pasted into callers so they can be cached."""
    return _jit(function, **_INNER, inline="always")


def entry[F: Callable[..., Any]](function: F) -> F:
    """A quick function that Python may call. It is cached on disk."""
    return _cached(_jit(function, **_COMMON))


def long_entry[F: Callable[..., Any]](function: F) -> F:
    """Like `entry`, for work long enough to be worth letting other threads run."""
    return _cached(_jit(function, **_COMMON, nogil=True))


def _cached[F: Callable[..., Any]](function: F) -> F:
    usual = numba.config.CACHE_LOCATOR_CLASSES
    locator = f"{SourceKeyedLocator.__module__}.{SourceKeyedLocator.__name__}"
    numba.config.CACHE_LOCATOR_CLASSES = locator
    # With no writable cache folder, each run compiles afresh.
    with suppress(RuntimeError):
        cast(Any, function).enable_caching()
    numba.config.CACHE_LOCATOR_CLASSES = usual
    return function


def prepare[F: Callable[..., Any]](function: F, *examples: object) -> F:
    """Compile or load an entry for arguments like `examples`.

    The function returned skips Numba's dispatch, so it must be given exactly those types.
    """
    return cast(F, cast(Any, function).compile(tuple(map(numba.typeof, examples))))
