"""Notes what each model is given, in training and in evaluation."""

from mypy_tensor_domains.rules.call import Call


def observe(call: Call) -> None:
    """The evaluator runs this after a model was called on an image."""
