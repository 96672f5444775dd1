# mypy: enable-error-code="tensor-advice"
import numpy as np
import torch

from mypy_tensor_domains import Prob, Unit


def probabilities(scores, device):
    scores.sigmoid().long()  # expect: tensor-dtype "all become 0"
    scores.softmax(-1).to(torch.int32)  # expect: tensor-dtype
    scores.sigmoid().type(torch.LongTensor)  # expect: tensor-dtype
    scores.sigmoid().round().long()
    (scores.sigmoid() + 0.5).long()
    (scores.sigmoid() * 10).long()
    (scores.sigmoid() > 0.5).float().long()
    scores.sigmoid().to(device)


def fractions():
    torch.rand(4).long()  # expect: tensor-advice
    np.random.rand(4).astype(np.uint8)  # expect: tensor-advice
    np.uint8(np.random.rand(4))  # expect: tensor-advice
    (np.random.rand(4) * 255).astype("uint8")
    torch.zeros(4).long()
    torch.rand(4).bernoulli().long()


def may_be_zeros_and_ones(mask: Unit, one_hot: Prob):
    return mask.long(), one_hot.long()
