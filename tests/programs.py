"""Small projects that several tests of the mypy side share."""

SOFTMAX = "return self.head(x).softmax(-1)"
NO_SOFTMAX = "return self.head(x)"

THREE_FILES = {
    "net.py": f"""\
        from torch import nn

        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.head = nn.Linear(8, 4)

            def forward(self, x):
                {SOFTMAX}
        """,
    "factory.py": """\
        from net import Net

        def build():
            return Net()
        """,
    "train.py": """\
        import torch.nn.functional as F
        from factory import build

        def step(x, y):
            return F.cross_entropy(build()(x), y)
        """,
}
"""`train` gets probabilities from a function body two imports away."""
IN_TRAIN = "train.py:5 tensor-domain"

TYPED_FILES = {
    "slot.py": """\
        from typing import Generic, TypeVar

        M = TypeVar("M")

        class Slot(Generic[M]):
            def load(self) -> M:
                raise NotImplementedError
        """,
    "typed.py": """\
        import torch.nn.functional as F
        from torch import Tensor
        from net import Net
        from slot import Slot

        def step(slot: Slot[Net], x: Tensor, y: Tensor) -> Tensor:
            model = slot.load()
            return F.cross_entropy(model(x), y)
        """,
}
"""Beside `net.py`: only mypy knows what `load` returns."""
IN_TYPED = "typed.py:8 tensor-domain"

ONE_FILE = """\
import torch
import torch.nn.functional as F

def step(x, y):
    return F.cross_entropy(torch.softmax(x, 1), y)
"""
