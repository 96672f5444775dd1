"""What an annotation says. None stands for one that says nothing of use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, TypeAlias

from mypy_tensor_domains.domains.axes import Axis
from mypy_tensor_domains.domains.named import Domain
from mypy_tensor_domains.values.model import Class, Value


@dataclass(frozen=True, eq=False)
class Variable:
    """A type variable: "the same values", or in brackets "the same axis"."""

    name: str


@dataclass(frozen=True)
class Literals:
    values: tuple[object, ...]


@dataclass(frozen=True)
class AnyOf:
    members: tuple[Spec | None, ...]


@dataclass(frozen=True)
class TupleOf:
    parts: tuple[Spec | None, ...]


@dataclass(frozen=True)
class SequenceOf:
    element: Spec | None
    kind: type = list


@dataclass(frozen=True)
class MappingOf:
    value: Spec | None


@dataclass(frozen=True)
class InstanceOf:
    cls: Class
    rows: Axis | None = None
    """The axis of `Annotated[nn.Embedding, Table[V]]`."""


@dataclass(frozen=True)
class Returning:
    """A callable."""

    result: Spec | None


Spec: TypeAlias = (
    Domain | Variable | Literals | AnyOf | TupleOf | SequenceOf | MappingOf | InstanceOf | Returning
)

SELF: Final = Variable("Self")
NOTHING: Final = Literals((None,))


class Form(Value):
    """A type as a value: an alias or a type variable."""

    __slots__ = ("spec",)

    def __init__(self, spec: Spec | None) -> None:
        self.spec = spec


def parts_of(spec: Spec | None) -> tuple[Spec | None, ...]:
    match spec:
        case AnyOf(parts) | TupleOf(parts):
            return parts
        case SequenceOf(part) | MappingOf(part) | Returning(part):
            return (part,)
    return ()


def declares(spec: Spec | None) -> bool:
    """Whether it holds a domain, and so says more than a plain type."""
    if isinstance(spec, Domain):
        return bool(spec.name)
    if isinstance(spec, InstanceOf):
        return spec.rows is not None
    return any(map(declares, parts_of(spec)))
