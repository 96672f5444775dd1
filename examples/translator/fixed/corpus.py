import torch

from mypy_tensor_domains import Axis, Index, assume


class English(Axis, size=6): ...


class German(Axis, size=6): ...


DICTIONARY = {
    "zero": "null",
    "one": "eins",
    "two": "zwei",
    "three": "drei",
    "four": "vier",
    "five": "fünf",
}
ENGLISH, GERMAN = sorted(DICTIONARY), sorted(DICTIONARY.values())


def sentences(count: int) -> tuple[Index[English], Index[German]]:
    """Five spoken digits each, as word ids in both languages."""
    english = torch.randint(len(ENGLISH), (count, 5))
    translations = torch.tensor([GERMAN.index(DICTIONARY[word]) for word in ENGLISH])
    return assume(english, Index[English]), assume(translations[english], Index[German])
