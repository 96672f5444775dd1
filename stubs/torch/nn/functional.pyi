"""Gathers the families of functions."""

from torch.nn._functional.activation import *
from torch.nn._functional.loss import *
from torch.nn._functional.spatial import *
from torch.nn._functional.weighted import *
