"""Gradient clipping and reparametrizations, which leave what a module returns as it was."""

from typing import Any, TypeVar

from torch._tensor import Tensor
from torch.nn.utils import parametrizations as parametrizations
from torch.nn.utils import rnn as rnn

from mypy_tensor_domains import NonNeg

_M = TypeVar("_M")

def clip_grad_norm_(
    parameters: Any,
    max_norm: Any,
    norm_type: Any = 2.0,
    error_if_nonfinite: bool = False,
    foreach: Any = None,
) -> NonNeg: ...
def clip_grad_value_(parameters: Any, clip_value: Any, foreach: Any = None) -> None: ...
def weight_norm(module: _M, name: Any = "weight", dim: int = 0) -> _M: ...
def spectral_norm(
    module: _M, name: Any = "weight", n_power_iterations: Any = 1, eps: Any = 1e-12, dim: Any = None
) -> _M: ...
def remove_weight_norm(module: _M, name: Any = "weight") -> _M: ...
def remove_spectral_norm(module: _M, name: Any = "weight") -> _M: ...
def parameters_to_vector(parameters: Any) -> Tensor: ...
