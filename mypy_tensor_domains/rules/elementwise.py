"""Functions of one array that act on each element alone.

A stub names a curve of `domains/curves.py` by its own name, or with `curve="..."`.
"""

from mypy_tensor_domains.domains.curves import CURVES, Curve
from mypy_tensor_domains.domains.facts import Facts, Kind
from mypy_tensor_domains.domains.promotion import as_float
from mypy_tensor_domains.domains.rounding import rounded
from mypy_tensor_domains.rules.call import Call
from mypy_tensor_domains.rules.dtype_checks import default_float
from mypy_tensor_domains.values.model import Array, Value


def mapped(call: Call, curve: Curve) -> Facts:
    """What is known of the first argument after a curve was applied to it."""
    facts = call.facts()
    dtype = facts.dtype
    if not curve.keeps_integers:
        dtype = as_float(dtype, Kind.TENSOR, default_float(call.machine))
    bounds = rounded(curve.image(facts.range), dtype)
    return Facts(Kind.TENSOR, dtype, bounds, facts.spread, origin=call.origin(), axes=facts.axes)


def unary(call: Call) -> Value:
    return Array(mapped(call, CURVES[call.options.get("curve", call.function)]))
