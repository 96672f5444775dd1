from torch.distributions._discrete import OneHotCategorical as OneHotCategorical
from torch.distributions._discrete import (
    OneHotCategoricalStraightThrough as OneHotCategoricalStraightThrough,
)
