"""Arithmetic: the functions, and the operators that serve every kind of array and number."""

from typing import Any

from _rules import rule
from torch import Tensor
from torch._math_elementwise import *
from torch._math_reductions import *

class TensorMath:
    @rule("operands.spelled", symbol="+")
    @rule("binary.binary", op="add")
    def __add__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="-")
    @rule("binary.binary", op="sub")
    def __sub__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="*")
    @rule("binary.binary", op="mul")
    def __mul__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="/")
    @rule("binary.binary", op="div")
    def __truediv__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="//")
    @rule("binary.binary", op="floor_divide")
    def __floordiv__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="%")
    @rule("binary.binary", op="remainder")
    def __mod__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="**")
    @rule("binary.binary", op="pow")
    def __pow__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="@")
    @rule("products.matmul")
    def __matmul__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="==")
    @rule("comparisons.compare", op="eq")
    def __eq__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="!=")
    @rule("comparisons.compare", op="ne")
    def __ne__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="<")
    @rule("comparisons.compare", op="lt")
    def __lt__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="<=")
    @rule("comparisons.compare", op="le")
    def __le__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol=">")
    @rule("comparisons.compare", op="gt")
    def __gt__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol=">=")
    @rule("comparisons.compare", op="ge")
    def __ge__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="&")
    @rule("comparisons.logic", op="and")
    def __and__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="|")
    @rule("comparisons.logic", op="or")
    def __or__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="^")
    @rule("comparisons.logic", op="xor")
    def __xor__(self, other: Any, /) -> Tensor: ...
    @rule("operands.spelled", symbol="-")
    @rule("elementwise.unary", curve="neg")
    def __neg__(self) -> Tensor: ...
    @rule("operands.spelled", symbol="abs")
    @rule("elementwise.unary", curve="abs")
    def __abs__(self) -> Tensor: ...
    @rule("casts.same")
    def __pos__(self) -> Tensor: ...
    @rule("operands.spelled", symbol="~")
    @rule("comparisons.invert")
    def __invert__(self) -> Tensor: ...
    @rule("choices.where")
    def where(self, condition: Tensor, other: Any) -> Tensor: ...
