"""Rigorous interval arithmetic inside Numba CUDA kernels.

Every result contains the exact one, and has the bounds that the Rust library returns. All
arithmetic is PTX that rustc compiled from that library, so ``fastmath=True`` changes nothing::

    import interval_numba as iv
    from numba import cuda

    @cuda.jit
    def kernel(xs, out):  # arrays of shape (n, 2)
        i = cuda.grid(1)
        if i < len(xs):
            x = iv.load(xs, i)
            iv.store(out, i, iv.sin(x) + 2 * x**2)

Where a function takes several intervals, all but one may be numbers, which stand for their exact
values. The widest interval gives the type of the result.
"""

from . import _operators as _operators
from ._construct import Interval32 as Interval32
from ._construct import load as load
from ._construct import store as store
from ._functions import *  # noqa: F403
from ._types import Interval as Interval
from ._types import interval32 as interval32
from ._types import interval64 as interval64
