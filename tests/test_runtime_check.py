import math
import re
from typing import Annotated

import annotated_types
import numpy as np
import pytest
import torch
from PIL import Image
from torch import Tensor, nn, tensor
from torchvision.transforms import v2
from typing_extensions import TypeAliasType

from mypy_tensor_domains import (
    Additive,
    Axis,
    Binary,
    BoolMask,
    Bytes,
    Channels,
    Index,
    Interval,
    Logit,
    LogProb,
    NonNeg,
    Normalized,
    Positive,
    Prob,
    Real,
    Signed,
    Stats,
    Table,
    Unit,
    Unscaled,
)
from mypy_tensor_domains.runtime import DomainError, check


class Shapes(Axis, size=4): ...


GENERATOR = torch.Generator().manual_seed(0)
SCORES = torch.randn(3, 4, generator=GENERATOR)
MAPS = torch.randn(2, 4, 5, 5, generator=GENERATOR)
PIXELS = torch.randint(256, (3, 8, 8), dtype=torch.uint8, generator=GENERATOR)
MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
ImageNet = Annotated[Normalized, Stats(MEAN, STD), Channels("RGB")]
Temperature = Annotated[float, Interval(ge=0.05, le=10)]
ByteScale = Annotated[Normalized, Stats(128, 64)]
normalize = v2.Normalize(MEAN, STD)

# A domain, a value that fits, one that does not, and what is said of the second.
CASES = [
    (Real, SCORES, tensor([1, 2]), "a dtype other than float (int64 of shape [2], from 1 to 2)"),
    (Real, torch.ones(0), tensor([0, math.nan]), "1 of 2 values NaN, first at [1]"),
    (Real, SCORES.bfloat16(), tensor(-math.inf), "1 of 1 values infinite"),
    (Real, np.ones(2, ">f4")[::-1], "1.0", "str, which holds no numbers"),
    (Unit, tensor([0, 1.0000004]), tensor([0, 1.001]), "outside [0, 1]"),
    (Unit, nn.Parameter(torch.ones(1)), tensor([1.0078]).bfloat16(), "outside [0, 1]"),
    (Signed, SCORES.tanh(), SCORES * 9, "outside [-1, 1]"),
    (NonNeg, tensor([0.0]), tensor([-1e-9]), "outside [0, inf)"),
    (Positive, tensor([1e-30]), tensor([0.0]), "outside (0, inf)"),
    (Logit, tensor([0, -math.inf]), tensor([0, math.inf]), "infinite"),
    (Logit[Shapes], MAPS, SCORES.T, "no 4 entries along dimension 1 or -1"),
    (Prob, SCORES[0].softmax(0), SCORES.softmax(0), "along dimension 1, not to 1"),
    (Prob, MAPS.softmax(-1), MAPS.sigmoid(), "values that sum to"),
    (Prob[Shapes], MAPS.bfloat16().softmax(1), MAPS.softmax(-1), "values that sum to"),
    (LogProb, SCORES.bfloat16().log_softmax(1), -SCORES.abs(), "exponentials that sum to"),
    (LogProb, tensor([1.0, 0]).log(), SCORES.softmax(1), "outside (-inf, 0]"),
    (Index, tensor([0, 99]), tensor([-1]), "outside [0, inf)"),
    (Index, PIXELS, tensor([True]), "a dtype other than integer"),
    (Index[Shapes], tensor([0, 3]), tensor([0, 4]), "outside [0, 3], first at [1]"),
    (Annotated[int, Index[Shapes]], np.int64(3), 4, "outside [0, 3]"),
    (Table[Shapes], SCORES.T, SCORES, "a first dimension other than 4"),
    (Annotated[nn.Embedding, Table[Shapes]], nn.Embedding(4, 2), nn.Embedding(5, 2), "[5, 2]"),
    (BoolMask, SCORES > 0, PIXELS, "a dtype other than bool"),
    (Binary, (SCORES > 0).float(), tensor([0.5]), "not 0 or 1"),
    (Additive, tensor([0, -math.inf]), tensor([0, -1.0]), "not 0 or -inf"),
    (Bytes, v2.ToImage()(PIXELS), PIXELS.float(), "a dtype other than uint8"),
    (Unscaled, PIXELS.float(), PIXELS - 128.0, "outside [0, 255]"),
    (ImageNet, normalize(PIXELS / 255)[None], normalize(PIXELS.float()), "statistics are undone"),
    (ImageNet, normalize(PIXELS / 255).half(), PIXELS[:1] / 255, "1 channels, not 3"),
    (Annotated[Tensor, Stats(MEAN, STD)], PIXELS / 255, MAPS, "the statistics do not fit"),
    (ByteScale, (PIXELS - 128.0) / 64, PIXELS.float(), "not in [0, 255]"),
    (Annotated[Bytes, Channels("L")], Image.new("L", (3, 3)), Image.new("RGB", (1, 1)), "3 chan"),
    (Annotated[NonNeg, torch.int64], tensor([1]), tensor([1.0]), "other than torch.int64"),
    (Temperature, 10, 0.01, "expects [0.05, 10], but gets 1 of 1 values outside"),
    (Annotated[Real, annotated_types.Lt(1), "a remark"], tensor(0.9), tensor(1.0), "(-inf, 1)"),
    (Annotated[Tensor, Interval(le=0.3)], tensor(0.3).half(), tensor(0.31).half(), "outside"),
    (Unit | None, None, tensor([2.0]), "expects Unit, but gets"),
    (Annotated[Bytes | Unit, Channels("RGB")], PIXELS / 255, PIXELS.float(), "; expects Unit and"),
    (TypeAliasType("Image", Unit), PIXELS / 255, PIXELS, "expects Unit"),
]


@pytest.mark.parametrize(("domain", "right", "wrong", "message"), CASES)
def test_check(domain, right, wrong, message):
    assert check(right, domain) is right
    with pytest.raises(DomainError, match=re.escape(message)):
        check(wrong, domain)


@pytest.mark.parametrize("annotation", [Tensor, "Unit", Shapes, Annotated[Tensor, "text"]])
def test_an_annotation_that_asks_nothing_is_refused(annotation):
    with pytest.raises(TypeError, match='"check" expects a domain'):
        check(SCORES, annotation)
