from typing import Annotated, TypeAlias

import numpy as np
import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from mypy_tensor_domains import Axis, Bytes, Index, Interval, Real, Signed, Table, Unit

Temperature = Annotated[Tensor, Interval(ge=0.05, le=10)]
HalfUnit: TypeAlias = Annotated[Unit, torch.float16]
Rate = Annotated[float, Interval(ge=0, lt=1)]
Photo = Annotated[np.ndarray, Bytes]


class Colours(Axis, size=3): ...
class Shapes(Axis, size=3): ...


def cool(temperature: Temperature) -> None: ...
def store(image: HalfUnit) -> None: ...
def drop(rate: Rate) -> None: ...
def save(photo: Photo) -> None: ...
def colour_name(colour: Annotated[int, Index[Colours]]) -> None: ...
def shaped(image: Float[Unit, "h w"]) -> None: ...


def intervals(x: Real) -> None:
    cool(x.clamp(0.05, 10))
    cool(x.sigmoid() + 0.05)
    cool(x.sigmoid())  # expect: tensor-domain


def with_a_dtype(x: Unit) -> None:
    store(x.half())
    store(x.float())  # expect: tensor-dtype
    store(x.half() * 2)  # expect: tensor-domain


def scalars(unknown: float) -> None:
    drop(0.1)
    drop(0)
    drop(unknown)
    drop(1.0)  # expect: tensor-domain


def arrays() -> None:
    save(np.zeros((4, 4, 3), dtype=np.uint8))
    save(np.random.rand(4, 4, 3))  # expect: tensor-dtype


def scalar_indices(a: Annotated[int, Index[Colours]], b: Annotated[int, Index[Shapes]]) -> None:
    colour_name(a)
    colour_name(b)  # expect: tensor-index


def lists_as_tables(names: Annotated[list[str], Table[Colours]], shape: Annotated[int, Index[Shapes]]) -> str:
    return names[shape]  # expect: tensor-index


def beside_jaxtyping(a: Float[Unit, "h w"], b: Annotated[Float[Tensor, "h w"], Signed]) -> None:
    shaped(a)
    shaped(b)  # expect: tensor-domain


def jaxtyping_dtypes_count(ids: Int[Tensor, "b"], x: Float[Tensor, "b"], mask: Bool[Tensor, "b"]) -> None:
    table = nn.Embedding(4, 2)
    table(ids)
    table(x)  # expect: tensor-dtype
    1 - mask  # expect: tensor-mask
