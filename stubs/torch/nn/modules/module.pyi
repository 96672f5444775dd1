from torch.nn._containers import Module as Module
