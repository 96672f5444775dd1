"""Reparametrizations, which return the module that they are given."""

from typing import Any, TypeVar

_M = TypeVar("_M")

def weight_norm(module: _M, name: Any = "weight", dim: int = 0) -> _M: ...
def spectral_norm(
    module: _M, name: Any = "weight", n_power_iterations: Any = 1, eps: Any = 1e-12, dim: Any = None
) -> _M: ...
def orthogonal(
    module: _M, name: Any = "weight", orthogonal_map: Any = None, *, use_trivialization: bool = True
) -> _M: ...
