"""Gathers the families of functions."""

from torch.nn._functional.activation import *  # noqa: F403
from torch.nn._functional.loss import *  # noqa: F403
from torch.nn._functional.spatial import *  # noqa: F403
from torch.nn._functional.weighted import *  # noqa: F403
