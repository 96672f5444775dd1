from torch.distributions._discrete import Multinomial as Multinomial
