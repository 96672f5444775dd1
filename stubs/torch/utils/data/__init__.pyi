from torch.utils.data.dataloader import *
from torch.utils.data.dataset import *
from torch.utils.data.distributed import *
from torch.utils.data.sampler import *
