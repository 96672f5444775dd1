"""Thumbnails of what passes through a pipeline."""

import math
import struct
import zlib
from collections.abc import Sequence
from typing import Final

import torch
from torch import Tensor

from mypy_tensor_domains import Stats
from mypy_tensor_domains.runtime.stages import OVERSHOOT

_SIDE: Final = 128
_CHANNEL_COUNTS: Final = (1, 3, 4)


def picture(tensor: Tensor, applied: Sequence[Stats], channels_last: bool) -> bytes | None:
    """A PNG of an image, or of the first of a batch, with the `applied` statistics undone."""
    if tensor.dim() not in (2, 3, 4) or not tensor.numel():
        return None
    image = tensor[0] if tensor.dim() == 4 else tensor[..., None] if tensor.dim() == 2 else tensor
    if tensor.dim() > 2 and not channels_last and len(image) in _CHANNEL_COUNTS:
        image = image.movedim(0, -1)
    if image.shape[-1] not in _CHANNEL_COUNTS:
        return None
    step = math.ceil(max(image.shape[:2]) / _SIDE)
    pixels = image[::step, ::step].cpu().double()
    for stats in reversed(applied if tensor.is_floating_point() else ()):
        if {len(stats.mean), len(stats.std)} <= {1, pixels.shape[-1]}:
            pixels = pixels * pixels.new_tensor(stats.std) + pixels.new_tensor(stats.mean)
    pixels = pixels.nan_to_num(0.0, 0.0, 0.0)[..., :3].expand(-1, -1, 3)
    if tensor.dtype is not torch.uint8 and pixels.max() <= 1 + OVERSHOOT:
        pixels = pixels * 255
    return _png(pixels.round().clamp(0, 255).to(torch.uint8))


def _png(rgb: Tensor) -> bytes:
    height, width, _ = rgb.shape
    lines = b"".join(bytes([0, *line]) for line in rgb.flatten(1).tolist())
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(lines),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
