from torch.distributions._continuous import *
from torch.distributions._discrete import *
from torch.distributions.distribution import Distribution as Distribution
from torch.distributions.kl import kl_divergence as kl_divergence
