"""Measures a random transform by drawing from it."""

import hashlib
import pickle
import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import torch

from mypy_tensor_domains.runtime.samples import as_tensor, duplicate, leaves


@dataclass(frozen=True)
class Survival:
    share: float
    """The share of draws after which the probe held."""
    distinct: int
    """How many different outputs there were."""
    draws: int

    def __str__(self) -> str:
        outputs = "1 distinct output" if self.distinct == 1 else f"{self.distinct} distinct outputs"
        return f"The probe held after {self.share:.1%} of {self.draws} draws, with {outputs}"


def survival(
    transform: Callable[[Any], Any],
    sample: object,
    probe: Callable[[Any], object],
    draws: int = 500,
) -> Survival:
    """Apply `transform` to fresh copies of `sample`, and ask `probe` about each output.

    The global random state is left as it was found.
    """
    if draws < 1:
        raise ValueError(f'"survival" needs at least one draw, but draws is {draws}')
    held, seen = 0, set()
    with random_state_kept():
        for _ in range(draws):
            output = transform(duplicate(sample))
            seen.add(_digest(output))
            held += bool(probe(output))
    return Survival(held / draws, len(seen), draws)


@contextmanager
def random_state_kept() -> Iterator[None]:
    """Puts back the global generators of Python, NumPy and torch."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        restore.callback(torch.set_rng_state, torch.get_rng_state())
        if torch.cuda.is_initialized():  # type: ignore[no-untyped-call, unused-ignore]
            restore.callback(torch.cuda.set_rng_state_all, torch.cuda.get_rng_state_all())
        if find_spec("numpy"):
            generator = import_module("numpy.random")
            restore.callback(generator.set_state, generator.get_state())
        yield


def _digest(output: object) -> bytes:
    digest = hashlib.sha256()
    for leaf in leaves(output):
        if (tensor := as_tensor(leaf)) is None:
            digest.update(pickle.dumps(leaf))
        else:
            digest.update(f"{tensor.dtype}{tensor.shape}".encode())
            digest.update(_content(tensor))
    return digest.digest()


def _content(tensor: torch.Tensor) -> bytes:
    """A pickled tensor holds its address, and `Tensor.numpy` needs NumPy and refuses bfloat16."""
    content = bytearray(tensor.nbytes)
    if content:
        torch.frombuffer(content, dtype=tensor.dtype).copy_(tensor.flatten())
    return bytes(content)
