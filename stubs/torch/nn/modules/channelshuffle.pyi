from _rules import same_as
from torch.nn._containers import Module

@same_as("torch.nn.functional.channel_shuffle")
class ChannelShuffle(Module):
    def __init__(self, groups: int) -> None: ...
