"""Sharing a long run among processes."""

import gc
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Final

from mypy_tensor_domains.cli.results import Outcome, UsageError, shown

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_BY_DEFAULT: Final = 4
"""Each process evaluates the imports for itself, so more of them cost more memory than time."""
_WARM_UP_SECONDS: Final = 0.5


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_BY_DEFAULT)


def in_any_order(
    work: Callable[[str], Outcome], paths: Sequence[str], jobs: int
) -> Iterator[tuple[str, Outcome]]:
    """Each path with its outcome.

    The work starts in this process. A short run ends there, and the forks of a long one inherit
    the stubs and modules that it has read.
    """
    waiting = deque(paths)
    fork_at = time.monotonic() + _WARM_UP_SECONDS
    while waiting:
        if min(jobs, len(waiting)) > 1 and hasattr(os, "fork") and time.monotonic() >= fork_at:
            yield from _forked(work, waiting, min(jobs, len(waiting)))
        else:
            path = waiting.popleft()
            yield path, work(path)


def _forked(
    work: Callable[[str], Outcome], waiting: deque[str], jobs: int
) -> Iterator[tuple[str, Outcome]]:
    from multiprocessing import connection, get_context  # Slow to import.

    context = get_context("fork")
    busy: dict[Connection, str] = {}
    processes = []
    gc.freeze()  # A collection in a fork would copy every page that the forks share.
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            busy[ours] = waiting.popleft()
            process = context.Process(target=_serve, args=(work, theirs, list(busy)), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            ours.send(busy[ours])
        while busy:
            ready = connection.wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                path = busy.pop(pipe)
                result = _receive(pipe, path)
                if waiting:
                    busy[pipe] = waiting.popleft()
                    pipe.send(busy[pipe])
                yield path, result
    finally:
        for process in processes:
            process.kill()
            process.join()


def _receive(pipe: "Connection", path: str) -> Outcome:
    try:
        result: Outcome = pipe.recv()
    except (EOFError, OSError):
        raise UsageError(
            f"the process that checked {shown(path)} ended early; if memory is short, try --jobs 1"
        ) from None
    return result


def _serve(
    work: Callable[[str], Outcome], pipe: "Connection", inherited: list["Connection"]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers.
    for end in inherited:
        end.close()  # Or the pipe would stay open after the parent has gone.
    try:
        while True:
            pipe.send(work(pipe.recv()))
    except (EOFError, ConnectionError):
        return
