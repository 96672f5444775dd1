import numpy as np
import torch

from mypy_tensor_domains import Bytes


def mixed():
    x = torch.randn(4, 4)
    x @ x.double()  # expect: tensor-dtype "float32 and float64"
    torch.bmm(x[None], x[None].long())  # expect: tensor-dtype
    torch.einsum("ij,jk->ik", x, x.half())  # expect: tensor-dtype
    torch.addmm(x, x, x.double())  # expect: tensor-dtype
    torch.einsum("ij,ij->ij", x, x.half())
    (x.half() * torch.tensor(2.0)) @ x.half()
    x + x.double()
    np.ones((4, 4)) @ np.ones((4, 4), dtype=np.float32)
    with torch.autocast("cpu"):
        x @ x.bfloat16()
        x @ x.double()  # expect: tensor-dtype


def floats_required():
    labels = torch.randint(3, (4,))
    labels.mean()  # expect: tensor-dtype "expects floats"
    (labels == 1).mean()  # expect: tensor-dtype "bool"
    labels.std()  # expect: tensor-dtype
    labels.softmax(0)  # expect: tensor-dtype
    labels.mean(dtype=torch.float32)
    (labels / 2).mean()
    labels.numpy().mean()


def in_place(total_sizes):
    counts, more = torch.zeros(4, dtype=torch.long), torch.ones(4, dtype=torch.long)
    counts /= 2  # expect: tensor-dtype "in place"
    more.mul_(0.5)  # expect: tensor-dtype
    more //= 2
    more += torch.rand(4) > 0.5
    pixels = np.zeros(4, dtype=np.uint8)
    pixels /= 255  # expect: tensor-dtype
    sizes = np.asarray(total_sizes, dtype=np.int64)
    size = sizes[0]
    size /= 2
    total = 0
    total += torch.rand(4)


def fills(mask):
    torch.randn(4).half().masked_fill(mask, -1e9)  # expect: tensor-dtype "float16 can hold"
    torch.arange(4).masked_fill(mask, float("-inf"))  # expect: tensor-dtype
    torch.randn(4).half().masked_fill(mask, -1e4)
    torch.randn(4).bfloat16().masked_fill(mask, -1e9)


def wrapping(first: Bytes, second: Bytes, anything: torch.Tensor) -> None:
    first - second  # expect: tensor-dtype "wraps around"
    (first + second) / 2  # expect: tensor-dtype
    first - 128  # expect: tensor-dtype
    first.float() - second
    first - 127.5
    255 - first
    first - first.min()
    first // 2 + second // 2
    first - 1
    anything.byte() - anything.t().byte()
