from typing import Any

from _rules import rule

@rule("python.copy")
def copy(x: Any) -> Any: ...
@rule("python.copy", deep=True)
def deepcopy(x: Any, memo: Any = None) -> Any: ...
