import torch

from mypy_tensor_domains import Additive, Binary, BoolMask, Bytes, Signed, Unit, to


def known(images: Bytes, keep: BoolMask, anything: torch.Tensor) -> Unit:
    to(keep, Binary)
    to(keep, Additive)
    to(anything, Unit)
    return to(to(to(images, Unit), Signed), Unit, source=Signed)


def refused(images: Bytes, unit: Unit, signed: Signed, anything: torch.Tensor) -> None:
    to(images, Signed)  # expect: tensor-domain "cannot convert Bytes to Signed"
    to(signed, Unit)  # expect: tensor-domain "Signed to Unit"
    to(signed, Signed)  # expect: tensor-domain
    to(unit, Binary)  # expect: tensor-domain
    to(images, Unit, source=Signed)  # expect: tensor-domain
    to(anything, Bytes)  # expect: tensor-domain
