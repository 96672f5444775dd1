from typing import Any

from _rules import rule

@rule("python.chain")
def chain(*iterables: Any) -> Any: ...
@rule("python.some_of")
def cycle(iterable: Any, /) -> Any: ...
@rule("python.some_of")
def islice(iterable: Any, /, *bounds: Any) -> Any: ...
