from torch.distributions._continuous import Uniform as Uniform
