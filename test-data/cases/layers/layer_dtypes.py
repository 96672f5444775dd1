import torch
import torch.nn.functional as F
from torch import nn


def double_input():
    return nn.Linear(4, 2)(torch.randn(3, 4).double())  # expect: tensor-dtype "expects float32"


def byte_input(x):
    return nn.Conv2d(3, 2, 1)(x.byte())  # expect: tensor-dtype "uint8"


def half_model():
    return nn.LSTM(4, 2).half()(torch.randn(3, 4))  # expect: tensor-dtype


def matching_dtypes():
    x = torch.randn(3, 4).double()
    nn.Linear(4, 2, dtype=torch.float64)(x)
    nn.Linear(4, 2).double()(x)
    layer = nn.Linear(4, 2)
    return layer(x.to(layer.weight.dtype))


def under_autocast():
    with torch.autocast("cpu"):
        nn.Linear(4, 2)(torch.randn(3, 4).bfloat16())
        return nn.Linear(4, 2)(torch.randn(3, 4).double())  # expect: tensor-dtype


def functional_product():
    return F.linear(torch.randn(3, 4), torch.randn(2, 4).half())  # expect: tensor-dtype


def integers_normalized(ids):
    return nn.LayerNorm(4)(ids.long())  # expect: tensor-dtype


def half_input_to_a_norm(x):
    return nn.LayerNorm(4)(x.bfloat16())


def one_hot_of_int32(ids):
    F.one_hot(ids.long(), 4)
    return F.one_hot(ids.int(), 4)  # expect: tensor-dtype
