from typing import Any

from _rules import rule
from torch.nn import Module

ScriptModule = Module

@rule("python.first")
def script(obj: Any, *args: Any, **kwargs: Any) -> Any: ...
@rule("python.first")
def trace(func: Any, *args: Any, **kwargs: Any) -> Any: ...
@rule("python.first")
def export(fn: Any, *args: Any, **kwargs: Any) -> Any: ...
@rule("python.first")
def unused(fn: Any, *args: Any, **kwargs: Any) -> Any: ...
@rule("python.transparent_decorator")
def ignore(drop: Any = False, **kwargs: Any) -> Any: ...
