from torch.distributions._continuous import *  # noqa: F403
from torch.distributions._discrete import *  # noqa: F403
from torch.distributions.distribution import Distribution as Distribution
from torch.distributions.kl import kl_divergence as kl_divergence
