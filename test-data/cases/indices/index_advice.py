# mypy: enable-error-code="tensor-advice"
import torch

from mypy_tensor_domains import Axis, Index


class Shapes(Axis, size=4): ...


def colours(labels: Index[Shapes]):
    torch.zeros(4, 3)[labels]
    torch.zeros(9, 3)[torch.arange(4)]
    torch.zeros(9, 3)[labels]  # expect: tensor-advice "has 9 entries"
