"""What mypy knows of a call that the evaluator could not follow."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.util import decode_source
from typing import TYPE_CHECKING

from mypy import nodes, types
from mypy.checker import TypeChecker
from mypy.options import Options
from mypy.plugin import FunctionContext, MethodContext

from mypy_tensor_domains.host.layout import Layout
from mypy_tensor_domains.host.records import Position

if TYPE_CHECKING:
    from mypy_tensor_domains.flow.project import Hint, Symbol


def by_mypy_position(
    calls: Iterable[Position], source: bytes, options: Options
) -> dict[Position, Position]:
    """Index calls by where mypy says they are.

    Its old parser counts bytes, as `ast` does. The native one converts them to characters twice.
    """
    if source.isascii() or not getattr(options, "native_parser", False):
        return {call: call for call in calls}
    lines = decode_source(source).encode().split(b"\n")

    def shift(line: int, column: int) -> tuple[int, int]:
        for _ in range(2):
            column = len(lines[line - 1][:column].decode(errors="ignore"))
        return line, column

    return {(*shift(*call[:2]), *shift(*call[2:])): call for call in calls}


def hint_for(
    fullname: str,
    context: FunctionContext | MethodContext,
    call: nodes.CallExpr,
    checker: TypeChecker,
    layout: Layout,
) -> Hint | None:
    """Name the project's function and classes that take part in the call, if mypy is sure."""
    if _on_trial(call, checker):
        return None
    receiver = _class_of(context.type, layout) if isinstance(context, MethodContext) else None
    callee: Symbol | None
    if receiver:
        callee = receiver._replace(qualname=f"{receiver.qualname}.{fullname.rpartition('.')[2]}")
    else:
        callee = _function(call.callee, layout)
    result = _class_of(context.default_return_type, layout)
    if not (callee or result):
        return None
    from mypy_tensor_domains.flow.project import Hint

    return Hint(callee=callee, receiver=receiver, result=result)


def _on_trial(call: nodes.CallExpr, checker: TypeChecker) -> bool:
    """Whether the hook may be firing for only one of several alternatives."""
    if isinstance(call.callee, nodes.SuperExpr):
        return True
    for scope in checker.scope.stack:
        if isinstance(scope, nodes.LambdaExpr) or _expands(scope):
            return True
    parts = [call.callee]
    if isinstance(call.callee, nodes.MemberExpr):
        parts.append(call.callee.expr)
    return any(
        isinstance(
            types.get_proper_type(checker.lookup_type_or_none(part)),
            types.UnionType | types.Overloaded,
        )
        for part in parts
    )


def _expands(scope: nodes.Node) -> bool:
    """Whether mypy checks this scope once for each value of a constrained type variable."""
    variables: tuple[types.TypeVarLikeType, ...] = ()
    if isinstance(scope, nodes.TypeInfo):
        variables = tuple(scope.defn.type_vars)
    elif isinstance(scope, nodes.FuncItem) and isinstance(scope.type, types.CallableType):
        variables = tuple(scope.type.variables)
    return any(isinstance(item, types.TypeVarType) and item.values for item in variables)


def _function(callee: nodes.Expression, layout: Layout) -> Symbol | None:
    node = callee.node if isinstance(callee, nodes.RefExpr) else None
    if not isinstance(node, nodes.FuncDef) or node.info or node.is_conditional:
        return None
    return _symbol(node.fullname.rpartition(".")[0], node.fullname, layout)


def _class_of(type_: types.Type, layout: Layout) -> Symbol | None:
    proper = types.get_proper_type(type_)
    if not isinstance(proper, types.Instance):
        return None
    return _symbol(proper.type.module_name, proper.type.fullname, layout)


def _symbol(module: str, fullname: str, layout: Layout) -> Symbol | None:
    path = layout.locate(module)
    defined_in_function = "@" in fullname
    if path is None or defined_in_function:
        return None
    from mypy_tensor_domains.flow.project import Symbol

    return Symbol(path, fullname.removeprefix(f"{module}."))
