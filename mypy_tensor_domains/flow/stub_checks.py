"""Finds the malformed annotations in a user's stub."""

import ast

from mypy_tensor_domains.flow import classes, declarations, expressions, syntax
from mypy_tensor_domains.flow.definitions import Module
from mypy_tensor_domains.flow.evaluator import Evaluator
from mypy_tensor_domains.flow.loader import Loader


def load(loader: Loader, path: str) -> Module:
    """The stub as a module whose evaluator holds the complaints."""
    module = loader.stub_module(loader.sources.identify(path)._replace(source=None), path)
    ev = module.evaluator = Evaluator(loader, module)
    for node in syntax.statements(module.tree.body):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                annotations = [arg.annotation for arg in syntax.arguments(node.args)]
                for annotation in filter(None, (*annotations, node.returns)):
                    declarations.read(ev, annotation)
            case ast.AnnAssign(annotation=annotation):
                declarations.read(ev, annotation)
            case ast.ClassDef():
                classes.declare(ev, node)
        if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Subscript):
            expressions.evaluate(ev, node.value)
    return module
