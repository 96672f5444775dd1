from torch.nn._containers import Parameter as Parameter
