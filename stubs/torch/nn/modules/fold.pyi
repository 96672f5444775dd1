from typing import Any

from _rules import same_as
from torch.nn._containers import Module

@same_as("torch.nn.functional.unfold")
class Unfold(Module):
    def __init__(
        self, kernel_size: Any, dilation: Any = 1, padding: Any = 0, stride: Any = 1
    ) -> None: ...

@same_as("torch.nn.functional.fold")
class Fold(Module):
    def __init__(
        self,
        output_size: Any,
        kernel_size: Any,
        dilation: Any = 1,
        padding: Any = 0,
        stride: Any = 1,
    ) -> None: ...
