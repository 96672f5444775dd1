from torch.nn._containers import *  # noqa: F403
from torch.nn._layers import *  # noqa: F403
