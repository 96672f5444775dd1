"""Fourier transforms. Nothing is tracked of complex numbers."""

from typing import Any

from torch import Tensor

def fft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def fft2(
    input: Tensor, s: Any = None, dim: Any = (-2, -1), norm: Any = None, *, out: Any = None
) -> Tensor: ...
def fftn(
    input: Tensor, s: Any = None, dim: Any = None, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def ifft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def ifft2(
    input: Tensor, s: Any = None, dim: Any = (-2, -1), norm: Any = None, *, out: Any = None
) -> Tensor: ...
def ifftn(
    input: Tensor, s: Any = None, dim: Any = None, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def rfft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def rfft2(
    input: Tensor, s: Any = None, dim: Any = (-2, -1), norm: Any = None, *, out: Any = None
) -> Tensor: ...
def rfftn(
    input: Tensor, s: Any = None, dim: Any = None, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def irfft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def irfft2(
    input: Tensor, s: Any = None, dim: Any = (-2, -1), norm: Any = None, *, out: Any = None
) -> Tensor: ...
def irfftn(
    input: Tensor, s: Any = None, dim: Any = None, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def hfft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def ihfft(
    input: Tensor, n: Any = None, dim: int = -1, norm: Any = None, *, out: Any = None
) -> Tensor: ...
def fftshift(input: Tensor, dim: Any = None) -> Tensor: ...
def ifftshift(input: Tensor, dim: Any = None) -> Tensor: ...
def fftfreq(
    n: int,
    d: float = 1.0,
    *,
    dtype: Any = None,
    device: Any = None,
    out: Any = None,
    layout: Any = None,
    requires_grad: bool = False,
) -> Tensor: ...
def rfftfreq(
    n: int,
    d: float = 1.0,
    *,
    dtype: Any = None,
    device: Any = None,
    out: Any = None,
    layout: Any = None,
    requires_grad: bool = False,
) -> Tensor: ...
