from torch.nn._containers import *
from torch.nn._layers import *
