from typing import Any

from torch import Tensor

def kl_divergence(p: Any, q: Any) -> Tensor: ...
