from typing import Any

import torch

class autocast(torch.autocast):
    def __init__(
        self, enabled: bool = True, dtype: Any = ..., cache_enabled: bool = True
    ) -> None: ...
