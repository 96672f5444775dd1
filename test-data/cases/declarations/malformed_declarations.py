from typing import Annotated

from torch import Tensor

from mypy_tensor_domains import Axis, Channels, Index, Interval, Logit, Stats, Unit


class Colours(Axis, size=3): ...
class Plain: ...


def empty_range(x: Annotated[Tensor, Interval(ge=1, le=0)]) -> None: ...  # expect: tensor-annotation
def outside_its_base(x: Annotated[Unit, Interval(ge=2)]) -> None: ...  # expect: tensor-annotation
def axis_on_a_range(x: Unit[Colours]) -> None: ...  # expect: tensor-annotation
def not_an_axis(x: Logit[Plain]) -> None: ...  # expect: tensor-annotation
def number_as_axis(x: Index[10]) -> None: ...  # expect: tensor-annotation
def zero_std(x: Annotated[Tensor, Stats([0.5], [0.0])]) -> None: ...  # expect: tensor-annotation
def unknown_order(x: Annotated[Tensor, Channels("GRB")]) -> None: ...  # expect: tensor-annotation


def well_formed(
    a: Annotated[Unit, Interval(ge=0.5)],
    b: Logit[Colours],
    c: Annotated[Tensor, "a comment", 3],
    d: Annotated[Tensor, Stats([0.5], [0.5]), Channels("BGR")],
) -> None: ...
