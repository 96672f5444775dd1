"""Models that the other files of this folder import."""

import torch
import torch.nn.functional as F
from torch import nn


class Raw(nn.Module):
    def __init__(self):
        super().__init__()
        self.head = nn.Linear(8, 4)

    def forward(self, x):
        return self.head(x)


class Squashed(Raw):
    def forward(self, x):
        return super().forward(x).softmax(-1)


class Logged(Raw):
    def forward(self, x):
        return F.log_softmax(super().forward(x), -1)


def own_fault(x, y):
    return F.cross_entropy(torch.softmax(x, -1), y)  # expect: tensor-domain


def step(model, x, y):
    return F.cross_entropy(model(x), y)


def forgiven(model, x, y):
    return F.cross_entropy(model(x), y)  # type: ignore[tensor-domain]


def loss_by_setting(config, scores, y):
    if config.kind == "raw":
        return F.cross_entropy(scores, y)
    return F.binary_cross_entropy(scores, y)


def loss_by_precision(config, scores, y):
    if config.exact:
        return F.cross_entropy(scores.double(), y)
    return F.cross_entropy(scores, y)


class Speaker(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.config, self.table = config, nn.Embedding(4, 8)

    def forward(self, speaker):
        if self.config.has_ids:
            return self.table(speaker)
        else:
            return F.normalize(speaker)

    def by_id(self, speaker):
        return self.table(speaker)


def placeholder_or_ids(config, dtype):
    ids = torch.rand(2).to(dtype)
    if config.has_ids:
        return nn.Embedding(4, 8)(ids)
