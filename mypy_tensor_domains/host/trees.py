"""Questions about the statements of a module as mypy parsed it."""

from collections.abc import Iterable, Iterator

from mypy import nodes


def skipped_lines(tree: nodes.MypyFile) -> list[range]:
    """Lines that mypy leaves out: other platforms' branches, and all after a platform `assert`."""
    if not tree.defs:
        return [range(_END_OF_ANY_FILE)]
    spans = list(_unreachable(tree.defs))
    last = tree.defs[-1]
    if isinstance(last, nodes.AssertStmt):
        spans.append(range((last.end_line or last.line) + 1, _END_OF_ANY_FILE))
    return spans


def function_targets(prefix: str, statements: Iterable[nodes.Statement]) -> Iterator[str]:
    """The full names of the functions and methods that the daemon can check one by one."""
    for statement in statements:
        if isinstance(statement, nodes.FuncDef | nodes.Decorator | nodes.OverloadedFuncDef):
            yield f"{prefix}.{statement.name}"
        elif isinstance(statement, nodes.ClassDef):
            yield from function_targets(f"{prefix}.{statement.name}", statement.defs.body)
        else:
            for block in _blocks(statement):
                yield from function_targets(prefix, block.body)


_END_OF_ANY_FILE = 2**31


def _unreachable(statements: Iterable[nodes.Statement]) -> Iterator[range]:
    for statement in statements:
        for block in _blocks(statement):
            if not block.is_unreachable:
                yield from _unreachable(block.body)
            elif block.body:
                last = block.body[-1]
                yield range(block.line, (block.end_line or last.end_line or last.line) + 1)


def _blocks(statement: nodes.Statement) -> list[nodes.Block]:
    blocks: list[nodes.Block | None]
    match statement:
        case nodes.Block():
            blocks = [statement]
        case nodes.ClassDef():
            blocks = [statement.defs]
        case nodes.FuncDef() | nodes.WithStmt():
            blocks = [statement.body]
        case nodes.Decorator():
            blocks = [statement.func.body]
        case nodes.OverloadedFuncDef():
            blocks = [block for item in statement.unanalyzed_items for block in _blocks(item)]
        case nodes.IfStmt():
            blocks = [*statement.body, statement.else_body]
        case nodes.ForStmt() | nodes.WhileStmt():
            blocks = [statement.body, statement.else_body]
        case nodes.TryStmt():
            blocks = [statement.body, *statement.handlers]
            blocks += [statement.else_body, statement.finally_body]
        case nodes.MatchStmt():
            blocks = [*statement.bodies]
        case _:
            blocks = []
    return [block for block in blocks if block is not None]
