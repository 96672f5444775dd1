from _rules import same_as
from torch.nn._containers import Module

@same_as("torch.nn.functional.dropout")
class Dropout(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...

@same_as("torch.nn.functional.dropout1d")
class Dropout1d(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...

@same_as("torch.nn.functional.dropout2d")
class Dropout2d(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...

@same_as("torch.nn.functional.dropout3d")
class Dropout3d(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...

@same_as("torch.nn.functional.alpha_dropout")
class AlphaDropout(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...

@same_as("torch.nn.functional.feature_alpha_dropout")
class FeatureAlphaDropout(Module):
    def __init__(self, p: float = 0.5, inplace: bool = False) -> None: ...
