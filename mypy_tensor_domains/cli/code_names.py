"""Error codes as a user types them."""

import difflib
from collections.abc import Collection
from typing import Final

from mypy_tensor_domains.cli.results import UsageError
from mypy_tensor_domains.domains import codes

SWITCHABLE: Final = (codes.FAMILY, *codes.SUMMARIES)
_PREFIX: Final = f"{codes.FAMILY}-"


def resolve_code(typed: str, known: Collection[str]) -> str:
    """The code meant by `tensor-scale`, `scale` or `[tensor-scale]`."""
    name = typed.strip("[] ").lower().replace("_", "-")
    for candidate in (name, _PREFIX + name):
        if candidate in known:
            return candidate
    raise UsageError(describe_unknown(typed))


def describe_unknown(typed: str) -> str:
    """Say that there is no such code, and which one is nearest."""
    by_ending = {code.removeprefix(_PREFIX): code for code in codes.SUMMARIES}
    ending = typed.strip("[] ").lower().replace("_", "-").split("-", 1)[-1]
    near = difflib.get_close_matches(ending, by_ending, n=1)
    if near:
        return f'unknown error code "{typed}" (did you mean "{by_ending[near[0]]}"?)'
    return f'unknown error code "{typed}" ("mypy-tensor-domains explain" lists them)'
