"""A part of the indices need not reach the end of their vocabulary."""

import torch
from torch import nn

palette = torch.zeros(4, 3)


def prefix_of_positions(n):
    return palette[torch.arange(512)[:n]], palette[torch.arange(512).unsqueeze(0)[:, :n]]


def filtered(keep):
    labels = torch.randint(10, (9,))
    palette[labels[labels < 4]]
    palette[labels.masked_select(labels < 4)]
    palette[labels[(labels < 4).nonzero()]]
    palette[labels[torch.isin(labels, keep)]]
    palette[labels[:3]]  # expect: tensor-index


def replaced():
    labels = torch.randint(10, (9,))
    labels[labels >= 4] = 0
    return palette[labels]


def guarded():
    labels = torch.randint(10, (9,))
    if labels.max() < 4:
        return palette[labels]


def padded_head(x):
    scores = nn.Linear(8, 10)(x)
    palette[scores[..., :4].argmax(-1)]
    scores[..., 4:] = float("-inf")
    return palette[scores.argmax(-1)]


def one_column_of_many():
    both = torch.cat([torch.randint(4, (9, 1)), torch.randint(10, (9, 1))], dim=1)
    return palette[both[:, 0]], palette[torch.tensor([1, 7])[:1]]


def kept_by_another_test(scores):
    labels = torch.randint(10, (9,))
    return palette[labels[(scores > 0).nonzero()]]


def resized():
    table = torch.zeros(4)
    table.data.resize_(10)
    return table[torch.arange(10)]
