from torch.distributions._discrete import Categorical as Categorical
