"""Finds an image and its geometric target that were given separate random draws."""

from mypy_tensor_domains.domains.facts import Facts
from mypy_tensor_domains.rules.call import Call


def check_loss(call: Call, input_facts: Facts, target_facts: Facts) -> None:
    """Judge a loss that compares its input and its target element by element."""


def check_sample(call: Call) -> None:
    """Judge the tuple, list or dict that a project function returns."""
