"""The parameters of an installed library's function, from Python or from its own type stubs."""

import ast
import inspect
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import torch

NO_LITERAL = object()


class Signature(NamedTuple):
    positional: tuple[str | None, ...]
    """None stands for a parameter that cannot be passed by name."""
    defaults: dict[str, object]
    """Every parameter that has a usable name, with its default if that is a literal."""
    takes_more_positional: bool
    takes_any_keyword: bool


def literal(node):
    try:
        value = ast.literal_eval(node)
    except ValueError:
        return NO_LITERAL
    return NO_LITERAL if value is ... else value


def from_ast(function, is_method):
    args = function.args
    listed = [*args.posonlyargs, *args.args]
    nodes = [None] * (len(listed) - len(args.defaults)) + args.defaults + args.kw_defaults
    defaults = dict(
        zip((a.arg for a in listed + args.kwonlyargs), map(literal, nodes), strict=True)
    )
    positional = [None] * len(args.posonlyargs) + [a.arg for a in args.args]
    hidden = [a.arg for a in args.posonlyargs + listed[:is_method]]
    return Signature(
        tuple(positional[is_method:]),
        {name: value for name, value in defaults.items() if name not in hidden},
        args.vararg is not None,
        args.kwarg is not None,
    )


def from_python(function, is_method):
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return []
    if is_method and parameters and parameters[0].kind is not inspect.Parameter.VAR_POSITIONAL:
        del parameters[0]
    kinds = {p.kind for p in parameters}
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    positional = [None for p in parameters if p.kind is p.POSITIONAL_ONLY]
    positional += [p.name for p in named if p.kind is p.POSITIONAL_OR_KEYWORD]
    plain = (bool, int, float, str, type(None))
    signature = Signature(
        tuple(positional),
        {p.name: p.default if type(p.default) in plain else NO_LITERAL for p in named},
        inspect.Parameter.VAR_POSITIONAL in kinds,
        inspect.Parameter.VAR_KEYWORD in kinds,
    )
    return [signature]


@cache
def _declared(package, file, owner=None):
    body = ast.parse((Path(package.__file__).parent / file).read_text(encoding="utf-8")).body
    if owner is not None:
        body = next(n for n in body if isinstance(n, ast.ClassDef) and n.name == owner).body
    found = {}
    for node in body:
        if isinstance(node, ast.FunctionDef):
            found.setdefault(node.name, []).append(from_ast(node, owner is not None))
    return found


def _from_docstring(function, name, is_method):
    """torch starts the documentation of a compiled function with its signature."""
    lines = (function.__doc__ or "").strip().splitlines() or [""]
    _, found, rest = lines[0].partition(f"{name}(")
    try:
        tree = ast.parse(f"def f({'self, ' * is_method}{rest.partition('->')[0]}: ...")
    except SyntaxError:
        return []
    return [from_ast(tree.body[0], is_method)] if found else []


def signatures(function, is_method=False):
    """Every overload. Empty if the library does not say."""
    name = getattr(function, "__name__", "")
    if inspect.isbuiltin(function) and getattr(cv2, name, None) is function:
        return _declared(cv2, "__init__.pyi").get(name, [])
    owner = getattr(function, "__objclass__", None)
    if owner is not None and owner.__module__ == "cv2":
        return _declared(cv2, "__init__.pyi", owner.__name__).get(name, [])
    if owner is torch._C.TensorBase:
        return _declared(torch, "_C/__init__.pyi", "TensorBase").get(name, [])
    if inspect.isbuiltin(function) and (function.__module__ or "").startswith("torch"):
        files = {"torch": "_C/_VariableFunctions.pyi", "torch._C._nn": "_C/_nn.pyi"}
        file = files.get(function.__module__)
        declared = _declared(torch, file).get(name) if file else None
        short = name.partition("_")[2] if file is None else name
        overrides = torch.overrides.get_testing_overrides()
        documented = _from_docstring(function, short, is_method)
        return declared or documented or from_python(overrides.get(function), is_method)
    return from_python(function, is_method)
