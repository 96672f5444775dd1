import numpy as np
import torch
import torch.nn.functional as F
from torch import nn


def refused(x: torch.Tensor) -> None:
    mask = x > 0
    1 - mask  # expect: tensor-mask "boolean mask"
    x - mask  # expect: tensor-mask
    -mask  # expect: tensor-mask
    mask @ x  # expect: tensor-mask
    ~mask.float()  # expect: tensor-mask
    mask.float() & mask  # expect: tensor-mask
    x.masked_fill(mask.long(), 0)  # expect: tensor-mask "int64"
    torch.where(mask.float(), x, 0)  # expect: tensor-mask
    1 - mask.float()
    x * mask + mask
    torch.where(mask.byte(), x, 0)


def numpy_refuses_less():
    mask = np.random.rand(4) > 0.5
    1 - mask
    mask.mean()
    mask - mask  # expect: tensor-mask


def inverted_integers(x: torch.Tensor) -> None:
    mask = (x > 0).long()
    x * ~mask  # expect: tensor-mask "flips"
    ~mask & mask
    ~torch.randint(256, (4,))


def infinite_factor(x: torch.Tensor) -> None:
    (x > 0) * float("-inf")  # expect: tensor-mask "NaN"
    torch.nan_to_num((x > 0) * float("-inf"))
    (x > 0) * -1e9


def masks_that_hide_nothing(scores: torch.Tensor, ids: torch.Tensor) -> None:
    keep = ids != 0
    (scores + keep).softmax(-1)  # expect: tensor-mask "was added"
    ((scores + keep.float()) / 8).log_softmax(-1)  # expect: tensor-mask
    (scores * keep).softmax(-1)  # expect: tensor-mask "multiplied"
    scores.masked_fill(~keep, -1e-9).softmax(-1)  # expect: tensor-mask "too close to 0"
    (torch.randn(4, 4) * (~keep * -1e9)).softmax(-1)  # expect: tensor-mask "made to be added"
    torch.where(keep, scores, 1e-9).softmax(-1)  # expect: tensor-mask
    (torch.randn(4, 4) / 2).masked_fill(~keep, 0).softmax(-1)  # expect: tensor-mask


def masks_that_work(scores: torch.Tensor, ids: torch.Tensor) -> None:
    keep = (ids != 0).float()
    (scores + (keep - 1) * 1e9).softmax(-1)
    (scores + keep.log()).softmax(-1)
    (scores * keep - 1e9 * (1 - keep)).softmax(-1)
    (scores * keep).masked_fill(keep == 0, -1e9).softmax(-1)
    (scores * keep).softmax(-1) * keep
    F.dropout((scores * keep).softmax(-1), 0.1) * keep
    scores.masked_fill(keep == 0, -1e4).softmax(-1)


def masks_of_other_things(scores: torch.Tensor, ids: torch.Tensor) -> None:
    keep = ids != 0
    (scores * keep.unsqueeze(-1)).softmax(-1)
    (scores * keep[..., None]).softmax(-1)
    (scores * keep).softmax(1)
    (scores * (scores > 0)).softmax(-1)
    (scores + F.one_hot(ids, 4)).softmax(-1)
    (scores + torch.eye(4)).softmax(-1)
    hidden = torch.randn(4, 4).masked_fill(~keep, float("-inf"))
    hidden.masked_fill(~keep.any(-1, keepdim=True), 0).softmax(-1)


def polarity():
    x, attention = torch.randn(6, 2, 8), nn.MultiheadAttention(8, 2)
    filled = torch.arange(6)[None] < torch.tensor([3, 6])[:, None]
    words = torch.randint(50, (2, 6)) != 0
    attention(x, x, x, key_padding_mask=filled)  # expect: tensor-mask
    attention(x, x, x, key_padding_mask=words)  # expect: tensor-mask
    attention(x, x, x, key_padding_mask=(1 - words.float()) == 0)  # expect: tensor-mask
    attention(x, x, x, key_padding_mask=~filled)
    attention(x, x, x, key_padding_mask=filled == 0)
    attention(x, x, x, key_padding_mask=words.logical_not())
    attention(x, x, x, key_padding_mask=torch.randint(2, (2, 6)) != 0)
    attention(x, x, x, key_padding_mask=torch.arange(6) < 6 - torch.tensor([[3], [6]]))
