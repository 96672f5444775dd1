"""Tensors as containers: their making, shapes, dtypes and indices."""

from torch._structure_creation import *
from torch._structure_dtypes import *
from torch._structure_search import *
from torch._structure_shapes import *
