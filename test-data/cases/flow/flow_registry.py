import torch
import torch.nn.functional as F
from torch import nn

MODELS = {}


def register(cls):
    MODELS[cls.__name__] = cls
    return cls


def build(name, **options):
    return MODELS[name](**options)


@register
class Registered(nn.Module):
    def forward(self, x):
        return F.softmax(x, 1)
