"""Tensors, NumPy arrays and PIL images, seen alike. NumPy and Pillow need not be installed."""

import copy
import math
import sys
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import torch
from torch import Tensor

_T = TypeVar("_T")


class Summary(NamedTuple):
    """The statistics are over the finite elements, and NaN if there are none."""

    shape: tuple[int, ...]
    dtype: str
    min: float
    max: float
    mean: float
    std: float
    finite: bool

    def __str__(self) -> str:
        values = "" if math.isnan(self.min) else f", from {self.min:.7g} to {self.max:.7g}"
        return f"{self.dtype} of shape {list(self.shape)}{values}"


def summarize(tensor: Tensor) -> Summary:
    values = tensor.cpu().double()
    finite = values[values.isfinite()]
    statistics = [math.nan] * 4
    if finite.numel():
        found = (finite.min(), finite.max(), finite.mean(), finite.std(correction=0))
        statistics = [statistic.item() for statistic in found]
    low, high, mean, std = statistics
    all_finite = finite.numel() == values.numel()
    return Summary(tuple(tensor.shape), dtype_name(tensor.dtype), low, high, mean, std, all_finite)


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def as_tensor(value: Any) -> Tensor | None:
    """The numbers of a tensor, array or PIL image, in its own layout."""
    if isinstance(value, Tensor):
        return value.detach().as_subclass(Tensor)
    if not hasattr(value, "__array_interface__") or "numpy" not in sys.modules:
        return None
    array = sys.modules["numpy"].asarray(value)
    if array.dtype.kind not in "biuf":
        return None
    return torch.from_numpy(array.astype(array.dtype.newbyteorder("="), order="C"))


def leaves(sample: object) -> Iterator[object]:
    """What nested tuples, lists and dicts hold, in order."""
    if isinstance(sample, Mapping | tuple | list):
        for part in sample.values() if isinstance(sample, Mapping) else sample:
            yield from leaves(part)
    else:
        yield sample


def duplicate(sample: _T) -> _T:
    """A copy that in-place steps may change. `deepcopy` alone refuses tensors inside a graph."""
    tensors = {id(x): x.detach().clone() for x in leaves(sample) if isinstance(x, Tensor)}
    return copy.deepcopy(sample, tensors)
