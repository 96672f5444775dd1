from torch.utils import checkpoint as checkpoint
from torch.utils import data as data
