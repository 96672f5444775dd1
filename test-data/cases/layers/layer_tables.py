from typing import Annotated

import torch
import torch.nn.functional as F
from torch import nn

from mypy_tensor_domains import Axis, Index, Table


class English(Axis): ...
class German(Axis): ...


def too_small():
    return nn.Embedding(4, 2)(torch.randint(0, 9, (3,)))  # expect: tensor-index "below 4"


def bag_too_small():
    return nn.EmbeddingBag(4, 2)(torch.randint(0, 9, (3, 2)))  # expect: tensor-index


def through_the_weight():
    return F.embedding(torch.randint(0, 9, (3,)), nn.Embedding(4, 2).weight)  # expect: tensor-index


def pretrained_table():
    table = nn.Embedding.from_pretrained(torch.randn(6, 2))
    table(torch.randint(0, 6, (3,)))
    return table(torch.randint(0, 9, (3,)))  # expect: tensor-index


def replaced_weight(vectors):
    table = nn.Embedding(4, 2)
    table.weight = nn.Parameter(vectors)
    return table(torch.randint(0, 9, (3,)))


def replaced_data(vectors):
    table = nn.Embedding(4, 2)
    table.weight.data = vectors
    return table(torch.randint(0, 9, (3,)))


def declared(table: Annotated[nn.Embedding, Table[German]], de: Index[German], en: Index[English]):
    table(de)
    return table(en)  # expect: tensor-index


def resized_in_name_only(x):
    head = nn.Linear(8, 1000)
    head.out_features = 5
    return torch.zeros(5, 3)[head(x).argmax(-1)]  # expect: tensor-index


def channels_survive_pooling(x):
    scores = F.interpolate(F.max_pool2d(nn.Conv2d(3, 4, 1)(x), 2), scale_factor=2)
    F.cross_entropy(scores, torch.randint(0, 4, (2, 8, 8)))
    return F.cross_entropy(scores, torch.randint(0, 9, (2, 8, 8)))  # expect: tensor-index


def shuffled_channels(x):
    scores = nn.PixelUnshuffle(2)(nn.Conv2d(3, 4, 1)(x))
    return F.cross_entropy(scores, torch.randint(0, 16, (2, 8, 8)))


def one_hot_too_narrow():
    return F.one_hot(torch.randint(0, 9, (3,)), 4)  # expect: tensor-index
