from typing import Any

from _rules import rule

class SimpleNamespace:
    @rule("python.namespace")
    def __init__(self, **kwargs: Any) -> None: ...
