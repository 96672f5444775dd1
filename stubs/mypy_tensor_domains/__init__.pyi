"""The functions of this package. Its domains are in `domains/named.py`."""

from typing import Any

from _rules import driver, rule

class Axis: ...

@rule("claims.assume")
def assume(x: Any, domain: Any) -> Any: ...
@rule("conversions.convert")
def to(x: Any, domain: Any, source: Any = None) -> Any: ...
@driver
@rule("claims.reveal_domain")
def reveal_domain(x: Any) -> Any: ...
