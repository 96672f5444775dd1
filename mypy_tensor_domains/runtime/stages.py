"""The stages of a pipeline, and what each expects of its input."""

import inspect
import typing
from collections.abc import Callable, Iterator
from typing import Any, Final

import torch
from torch import nn

from mypy_tensor_domains import Stats
from mypy_tensor_domains.runtime.checking import mismatch
from mypy_tensor_domains.runtime.requirements import requirements_of
from mypy_tensor_domains.runtime.samples import Summary

Stage = Callable[[Any], Any]

OVERSHOOT: Final = 0.6
"""How far a bicubic or Lanczos resize can take pixels out of [0, 1]."""

_PRESETS: Final = frozenset({"ImageClassification", "SemanticSegmentation"})
_TAKE_UNIT_FLOATS: Final = _PRESETS | {
    "AugMix",
    "AutoAugment",
    "ColorJitter",
    "ObjectDetection",
    "RandAugment",
    "RandomAdjustSharpness",
    "RandomEqualize",
    "RandomInvert",
    "RandomPhotometricDistort",
    "RandomPosterize",
    "RandomSolarize",
    "TrivialAugmentWide",
}


def stages_of(pipeline: Any) -> Iterator[Stage]:
    """Opens lists, `Compose` and `nn.Sequential`, but no subclass that runs in a way of its own."""
    runs = getattr(type(pipeline), "forward", type(pipeline).__call__)
    if isinstance(pipeline, list | tuple) or runs is nn.Sequential.forward:
        parts = pipeline
    elif _torchvision_name(pipeline) == "Compose" and runs.__module__.startswith("torchvision."):
        parts = pipeline.transforms
    elif callable(pipeline):
        yield pipeline
        return
    else:
        raise TypeError(f"A stage of a pipeline must be callable, but one is {pipeline!r}")
    for part in parts:
        yield from stages_of(part)


def statistics_of(stage: Any) -> Stats | None:
    """The mean and std that a stage applies."""
    if _torchvision_name(stage) in {"Normalize", *_PRESETS}:
        mean, std = (torch.as_tensor(x).flatten().tolist() for x in (stage.mean, stage.std))
        return Stats(mean, std)
    return None


def complaint(stage: Stage, sample: object, image: Summary | None) -> str | None:
    """How `sample`, whose first array is `image`, breaks what `stage` expects."""
    declared = requirements_of(_input_annotation(stage))
    if any(requirement.words for requirement in declared):
        return mismatch(sample, declared)
    if image is None or "float" not in image.dtype:
        return None
    came = f"values from {image.min:.4g} to {image.max:.4g}"
    top = _expected_top(stage)
    if top == 1 and (image.min < -OVERSHOOT or image.max > 1 + OVERSHOOT):
        return f"expects floats in [0, 1], but gets {came}"
    if top == 255 and 0 < image.max <= 1:
        return f"expects floats in [0, 255], as its mean shows, but gets {came}"
    return None


def _expected_top(stage: Any) -> int | None:
    """The value of white in the float images that a torchvision stage is meant for."""
    name = _torchvision_name(stage)
    if name == "Normalize" and (stats := statistics_of(stage)):
        if min(stats.mean) > 1:
            return 255
        is_on_unit_scale = all(0 < number < 1 for number in (*stats.mean, *stats.std))
        return 1 if is_on_unit_scale else None
    return 1 if name in _TAKE_UNIT_FLOATS or (name == "ToPILImage" and stage.mode != "F") else None


def _torchvision_name(stage: object) -> str | None:
    classes = type(stage).__mro__
    return next((c.__name__ for c in classes if c.__module__.startswith("torchvision.")), None)


def _input_annotation(stage: Any) -> object:
    function = stage if inspect.isroutine(stage) else getattr(stage, "forward", stage.__call__)
    try:
        first = next(iter(inspect.signature(function).parameters), "")
        return typing.get_type_hints(function, include_extras=True).get(first)
    except (NameError, TypeError, ValueError):  # a builtin, or a name that only type checkers see
        return None
