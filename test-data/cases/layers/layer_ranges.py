import torch
import torch.nn.functional as F
from torch import nn

from mypy_tensor_domains import NonNeg, Prob, Real, Signed, Unit


def rectified(x: Real) -> NonNeg:
    return nn.ReLU()(x)


def gelu_dips_below_zero(x: Real) -> NonNeg:
    return nn.GELU()(x)  # expect: tensor-domain


def leaky(x: Real) -> NonNeg:
    return F.leaky_relu(x, 0.2)  # expect: tensor-domain


def clipped(x: Real) -> Unit:
    return nn.Hardtanh(0.0, 1.0)(x)


def in_place(x: Signed) -> Unit:
    F.relu_(x)
    return x


def hidden_state(x: Real) -> Signed:
    output, (hidden, cell) = nn.LSTM(4, 4)(x)
    return output


def hidden_state_is_signed(x: Real) -> Unit:
    return nn.GRUCell(4, 4)(x)  # expect: tensor-domain


def pooled(x: Unit) -> Unit:
    return F.max_pool2d(F.avg_pool2d(x, 3, padding=1), 2)


def padded_with_zeros(x: Prob) -> Prob:
    return F.pad(x, (1, 1))


def padded_outside(x: Unit) -> Unit:
    return F.pad(x, (1, 1), value=-1.0)  # expect: tensor-domain


def reflected(x: Unit) -> Unit:
    return nn.ReflectionPad2d(1)(x)


def dropout_off(x: Unit) -> Unit:
    return F.dropout(x, 0.5, training=False)


def dropout_scales_up(x: Unit) -> Unit:
    return F.dropout(x, 0.5)  # expect: tensor-domain


def bicubic_overshoots(x: Unit) -> Unit:
    return F.interpolate(x, scale_factor=2, mode="bicubic")  # expect: tensor-domain


def unit_length(x: Real) -> Signed:
    return F.normalize(x)


def fixed_filter(x, kernel, y):
    blur = nn.Conv2d(1, 1, 3, bias=False)
    blur.weight.data.copy_(kernel)
    F.binary_cross_entropy(F.conv2d(x.sigmoid(), kernel), y)
    return F.binary_cross_entropy(blur(x.sigmoid()), y)


def random_initializer(x, y):
    head = nn.Conv2d(1, 1, 3)
    nn.init.kaiming_normal_(head.weight)
    return F.binary_cross_entropy(head(x), y)  # expect: tensor-domain


def initializer_changes_its_argument():
    table = torch.zeros(4)
    nn.init.uniform_(table, 1, 2)
    return table.log()
