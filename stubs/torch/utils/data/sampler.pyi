from typing import Any

class Sampler:
    def __init__(self, data_source: Any = None) -> None: ...

class SequentialSampler(Sampler):
    def __init__(self, data_source: Any) -> None: ...

class RandomSampler(Sampler):
    def __init__(
        self,
        data_source: Any,
        replacement: bool = False,
        num_samples: int | None = None,
        generator: Any = None,
    ) -> None: ...

class SubsetRandomSampler(Sampler):
    def __init__(self, indices: Any, generator: Any = None) -> None: ...

class WeightedRandomSampler(Sampler):
    def __init__(
        self, weights: Any, num_samples: int, replacement: bool = True, generator: Any = None
    ) -> None: ...

class BatchSampler(Sampler):
    def __init__(self, sampler: Any, batch_size: int, drop_last: bool) -> None: ...
