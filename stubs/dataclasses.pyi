from typing import Any

from _rules import rule

@rule("python.dataclass")
def dataclass(cls: Any = None, /, **options: Any) -> Any: ...
@rule("python.field")
def field(*, default: Any = ..., default_factory: Any = ..., **options: Any) -> Any: ...
