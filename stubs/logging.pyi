from typing import Any

from _rules import rule

@rule("python.inert")
def getLogger(name: Any = None) -> Any: ...
