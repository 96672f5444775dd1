"""The module that defines version 1 of the transforms."""

from torchvision.transforms import *
