"""Where a sample came from, and what was done to it on the way."""

from typing import NamedTuple


class History(NamedTuple):
    split: str | None = None


def join_histories(first: History, second: History) -> History | None:
    return first if first == second else None
