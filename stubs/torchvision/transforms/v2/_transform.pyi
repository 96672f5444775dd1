"""The base of version 2."""

from typing import Any

from torch.nn import Module

class Transform(Module):
    def __init__(self) -> None: ...
    def forward(self, *inputs: Any) -> Any: ...
