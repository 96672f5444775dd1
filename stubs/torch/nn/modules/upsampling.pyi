from typing import Any

from _rules import same_as
from torch.nn._containers import Module

@same_as("torch.nn.functional.interpolate")
class Upsample(Module):
    def __init__(
        self,
        size: Any = None,
        scale_factor: Any = None,
        mode: str = "nearest",
        align_corners: bool | None = None,
        recompute_scale_factor: Any = None,
    ) -> None: ...

@same_as("torch.nn.functional.upsample_nearest")
class UpsamplingNearest2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None: ...

@same_as("torch.nn.functional.upsample_bilinear")
class UpsamplingBilinear2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None: ...
