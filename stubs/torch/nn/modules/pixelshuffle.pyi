from _rules import same_as
from torch.nn._containers import Module

@same_as("torch.nn.functional.pixel_shuffle")
class PixelShuffle(Module):
    def __init__(self, upscale_factor: int) -> None: ...

@same_as("torch.nn.functional.pixel_unshuffle")
class PixelUnshuffle(Module):
    def __init__(self, downscale_factor: int) -> None: ...
