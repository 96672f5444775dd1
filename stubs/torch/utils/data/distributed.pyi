from typing import Any

from torch.utils.data.sampler import Sampler

class DistributedSampler(Sampler):
    def __init__(
        self,
        dataset: Any,
        num_replicas: int | None = None,
        rank: int | None = None,
        shuffle: bool = True,
        seed: int = 0,
        drop_last: bool = False,
    ) -> None: ...
    def set_epoch(self, epoch: int) -> None: ...
