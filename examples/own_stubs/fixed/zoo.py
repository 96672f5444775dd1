"""Builds models from a configuration, by names that no static checker can follow."""

from torch import nn

CONFIG = "Linear 2 32 / Tanh / Linear 32 1 / Sigmoid"


def build_detector():
    layers = [layer.split() for layer in CONFIG.split("/")]
    return nn.Sequential(*(getattr(nn, name)(*map(int, sizes)) for name, *sizes in layers))


def detect(detector, readings):
    return detector(readings).squeeze(1)
