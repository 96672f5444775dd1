import numpy as np
import torch
from torch import nn

palette = torch.zeros(4, 3)
wide = nn.Linear(8, 10)
narrow = nn.Linear(8, 4)


def argmax(x):
    palette[narrow(x).argmax(-1)]
    palette[wide(x).argmax(-1)]  # expect: tensor-index "expects indices below 4, but gets indices up to 9"
    palette[torch.argmin(wide(x), axis=-1)]  # expect: tensor-index


def pairs(x):
    palette[narrow(x).max(-1).indices]
    palette[wide(x).max(-1).indices]  # expect: tensor-index
    _, best = wide(x).topk(2)
    palette[best]  # expect: tensor-index
    palette[torch.sort(wide(x))[1]]  # expect: tensor-index
    palette[wide(x).argsort()]  # expect: tensor-index


def sampled(x):
    palette[torch.multinomial(narrow(x).softmax(-1), 1)]
    palette[torch.multinomial(wide(x).softmax(-1), 1)]  # expect: tensor-index
    top = wide(x).topk(4).values
    palette[top.softmax(-1).multinomial(1)]


def counted():
    palette[torch.arange(4)]
    palette[torch.arange(5)]  # expect: tensor-index
    palette[torch.randperm(4)]
    palette[torch.randperm(5)]  # expect: tensor-index
    palette[torch.randint(4, (9,))]
    palette[torch.randint(0, 5, size=(9,))]  # expect: tensor-index
    palette[torch.tensor([0, 3, -4])]
    palette[torch.tensor([0, 4])]  # expect: tensor-index


def in_numpy():
    colours = np.zeros((4, 3))
    colours[np.random.randint(0, 4, 9)]
    colours[np.random.randint(0, 5, 9)]  # expect: tensor-index
    colours[np.random.rand(9, 6).argmax(axis=1)]  # expect: tensor-index
    colours[np.random.rand(9, 4).argmax(axis=1)]


def other_dimensions():
    scores = torch.randn(9, 4)
    scores[torch.arange(9), torch.randint(4, (9,))]
    scores[torch.arange(9), torch.randint(5, (9,))]  # expect: tensor-index
    scores[..., torch.arange(5)]  # expect: tensor-index
    scores[None, torch.arange(9)]
    scores[torch.arange(10)] = 0  # expect: tensor-index


def functions():
    scores = torch.randn(9, 4)
    scores.gather(1, torch.randint(4, (9, 1)))
    scores.gather(1, torch.randint(5, (9, 1)))  # expect: tensor-index
    scores.index_select(0, torch.arange(9))
    scores.index_select(1, torch.arange(9))  # expect: tensor-index
    torch.zeros(9, 4).scatter_(1, torch.randint(5, (9, 1)), 1.0)  # expect: tensor-index


def best_of_a_single_score(x):
    scores = torch.nn.Linear(8, 1)(x)
    scores.argmax(0)
    scores.squeeze(-1).argmax(-1)
    return scores.argmax(-1)  # expect: tensor-domain "constant"
