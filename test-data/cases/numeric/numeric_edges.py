# mypy: enable-error-code="tensor-edge, tensor-mask-arithmetic"
import torch

from mypy_tensor_domains import Binary, BoolMask, NonNeg, Positive, Real, Signed, Unit, to


def touching(unit: Unit, signed: Signed, size: NonNeg, real: Real) -> None:
    unit.log()  # expect: tensor-edge "[0, 1]"
    signed.acos()  # expect: tensor-edge
    size.sqrt()  # expect: tensor-edge
    size.rsqrt()  # expect: tensor-edge
    size**-2  # expect: tensor-edge
    unit / real  # expect: tensor-edge "divisor"


def clear(unit: Unit, signed: Signed, scale: Positive, anything: torch.Tensor) -> None:
    (unit + 1e-6).log()
    (0.99 * signed).acos()
    unit / scale
    unit / anything
    unit / len(unit)
    anything.log()
    torch.where(unit > 0, unit, 1.0).log()


def mask_as_numbers(x: Real, keep: BoolMask) -> None:
    x * keep  # expect: tensor-mask-arithmetic
    keep + 1  # expect: tensor-mask-arithmetic
    x * to(keep, Binary)
    keep.sum()
    keep & ~keep
