"""Checks on real tensors, for what source alone cannot show.

The names load on first use: the annotations live in this package too, and work without torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["DomainError", "check", "survival", "trace"]

if TYPE_CHECKING:
    from mypy_tensor_domains.runtime.checking import DomainError, check
    from mypy_tensor_domains.runtime.draws import survival
    from mypy_tensor_domains.runtime.tracing import trace
else:
    _HOMES = {
        "DomainError": "checking",
        "check": "checking",
        "survival": "draws",
        "trace": "tracing",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
