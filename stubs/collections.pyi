from typing import Any

from _rules import rule

@rule("python.namedtuple")
def namedtuple(typename: str, field_names: Any, **options: Any) -> Any: ...
@rule("python.default_dict")
def defaultdict(*args: Any, **kwargs: Any) -> Any: ...
