from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import nn

from mypy_tensor_domains import Logit, Prob, Real, Signed, Unit

NOISE: Unit = torch.rand(3)
GAUSSIAN: Unit = torch.randn(3)  # expect: tensor-domain


def show(image: Unit) -> None: ...


def variable(x: Real) -> None:
    a: Unit = x.sigmoid()
    b: Unit = x.tanh()  # expect: tensor-domain


def variable_is_believed(x) -> None:
    image: Signed = x
    show(image)  # expect: tensor-domain


def parameter_may_be_rebound(x: Logit) -> Prob:
    x = x.softmax(-1)
    return x


class Canvas:
    background: Unit

    def __init__(self, image: Unit) -> None:
        self.image: Unit = image
        self.centred: Unit = image * 2 - 1  # expect: tensor-domain

    def paint(self, x: Real) -> None:
        self.background = x.sigmoid()
        self.background = x.tanh()  # expect: tensor-domain


@dataclass
class Batch:
    image: Unit
    residual: Signed


class Output(NamedTuple):
    scores: Logit
    confidence: Unit


def fields(x: Real) -> None:
    Batch(x.sigmoid(), x.tanh())
    Batch(residual=x.sigmoid(), image=x.tanh())  # expect: tensor-domain
    Output(x, x.sigmoid())
    Output(x.softmax(-1), x.sigmoid())  # expect: tensor-domain


def fields_are_believed(batch: Batch) -> None:
    show(batch.image)
    show(batch.residual)  # expect: tensor-domain


class Head(nn.Module):
    def forward(self, image: Unit) -> Logit:
        return nn.Linear(3, 2)(image)


def through_a_module(x: Signed) -> None:
    Head()(x.abs())
    Head()(x)  # expect: tensor-domain
