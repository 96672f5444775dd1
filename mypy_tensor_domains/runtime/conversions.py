"""The run-time side of `to`."""

import math
from collections.abc import Callable
from typing import Final

import torch
from torch import Tensor

from mypy_tensor_domains.runtime.aliases import Alias


def _floats(x: Tensor) -> Tensor:
    return x.to(torch.get_default_dtype())


_CONVERSIONS: Final[dict[tuple[str, str], Callable[[Tensor], Tensor]]] = {
    ("Bytes", "Unit"): lambda x: x / 255,
    ("Unit", "Signed"): lambda x: x * 2 - 1,
    ("Signed", "Unit"): lambda x: (x + 1) / 2,
    ("BoolMask", "Binary"): _floats,
    ("BoolMask", "Additive"): lambda x: _floats(~x).masked_fill(~x, -math.inf),
}
_SHOWN_BY_DTYPE: Final = {torch.uint8: "Bytes", torch.bool: "BoolMask"}


def to(x: Tensor, domain: object, *, source: object = None) -> Tensor:
    """Convert `x` to `domain`. Only its dtype is looked at, so this never waits for a GPU."""
    return convert(x, _name(domain), None if source is None else _name(source))


def _name(domain: object) -> str:
    return domain.tensor_domain.name if isinstance(domain, Alias) else repr(domain)


def convert(x: object, target: str, source: str | None) -> Tensor:
    if not isinstance(x, Tensor):
        raise TypeError(f'"to" expects a tensor, but gets {type(x).__name__}')
    possible = ["Unit", "Signed"] if x.is_floating_point() else [_SHOWN_BY_DTYPE.get(x.dtype, "")]
    start = source or possible[0]
    if start not in possible or (start, target) not in _CONVERSIONS:
        listed = ", ".join(f"{first} to {second}" for first, second in _CONVERSIONS)
        claim = f" as {source}" if source else ""
        raise TypeError(
            f'"to" cannot convert a {x.dtype} tensor{claim} to {target}. It converts {listed}. '
            "Signed to Unit needs source=Signed, because floats do not show their domain"
        )
    return _CONVERSIONS[start, target](x)


torch.fx.wrap("convert")  # a symbolic trace has no dtype to branch on, so it records the call
