"""pytest runs the `conftest.py` beside this file first. Elsewhere, this mix is an error."""

import torch
from torch import nn


def test_layer():
    nn.Linear(3, 2)(torch.zeros(3).double())
    nn.Linear(3, 2).float()(torch.zeros(3).double())  # expect: tensor-dtype
