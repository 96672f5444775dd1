# mypy: enable-error-code="tensor-unproven"
from torch import Tensor

from mypy_tensor_domains import Real, Unit, assume


def show(image: Unit) -> None: ...


def argument(x: Tensor) -> None:
    show(x)  # expect: tensor-unproven


def result(x: Tensor) -> Unit:
    return x.relu()  # expect: tensor-unproven


def variable(x) -> None:
    image: Unit = x  # expect: tensor-unproven
    show(image)


def proven(x: Tensor, y: Real) -> None:
    show(x.sigmoid())
    show(y.clamp(0, 1))
    show(assume(x, Unit))
