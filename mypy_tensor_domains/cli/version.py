"""The command's name and version."""

from typing import Final

PROGRAM: Final = "mypy-tensor-domains"


def installed_version() -> str:
    from importlib import metadata  # Slow to import, and seldom needed.

    try:
        return metadata.version(PROGRAM)
    except metadata.PackageNotFoundError:
        return "(not installed)"
