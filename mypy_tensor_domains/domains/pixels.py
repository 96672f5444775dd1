"""How the numbers of an image relate to its pixels."""

from typing import NamedTuple

from mypy_tensor_domains.domains.findings import Origin


class Pixels(NamedTuple):
    """Each value is `scale * p + offset` for a brightness `p` in [0, 1], per channel.

    A tuple of one number holds for every channel. Empty tuples mean that the map is unknown.
    """

    scale: tuple[float, ...] = ()
    offset: tuple[float, ...] = ()
    normalized: bool = False
    """Whether a mean and std were applied."""
    channels: str | None = None
    """The channels in order, such as "RGB", "BGR" or "L"."""
    origin: Origin | None = None
    """The step that set the scale."""


def join_pixels(first: Pixels, second: Pixels) -> Pixels | None:
    channels = first.channels if first.channels == second.channels else None
    if first[:3] == second[:3]:
        return first._replace(channels=channels)
    return Pixels(channels=channels)


def describe_pixels(pixels: Pixels) -> str:
    return "normalized pixels" if pixels.normalized else "pixels"
