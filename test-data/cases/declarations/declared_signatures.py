import torch
from torch import Tensor

from mypy_tensor_domains import (
    BoolMask, Bytes, Logit, LogProb, NonNeg, Positive, Prob, Real, Signed, Unit, assume,
)


def show(image: Unit) -> None: ...
def score(logits: Logit) -> None: ...
def likelihood(log_probs: LogProb) -> None: ...
def divide_by(size: Positive) -> None: ...
def select(mask: BoolMask) -> None: ...
def maybe(image: Unit | None = None) -> None: ...
def either(values: Prob | LogProb) -> None: ...
def several(images: list[Unit]) -> None: ...
def quoted(image: "Unit") -> None: ...


def wider_argument(x: Signed) -> None:
    show(x)  # expect: tensor-domain "Signed"


def by_keyword(x: Signed) -> None:
    show(image=x)  # expect: tensor-domain


def narrower_arguments(p: Prob, x: Signed) -> None:
    show(p)
    show((x + 1) / 2)
    show(x.abs())


def unknown_arguments(x: Tensor, y) -> None:
    show(x)
    show(y)
    show(x * 2)
    show(x.relu())


def roles(x: Real) -> None:
    score(x)
    score(x.log_softmax(-1))
    score(x.softmax(-1))  # expect: tensor-domain
    likelihood(x.log_softmax(-1))
    likelihood(x.softmax(-1))  # expect: tensor-domain


def open_end(x: NonNeg) -> None:
    divide_by(x + 1e-6)
    divide_by(x)  # expect: tensor-domain


def dtypes(x: Real, pixels: Bytes) -> None:
    select(x > 0)
    select((x > 0).float())  # expect: tensor-dtype
    show(pixels)  # expect: tensor-dtype


def unions(x: Signed, scores: Logit) -> None:
    maybe(None)
    maybe(x)  # expect: tensor-domain
    either(scores.softmax(-1))
    either(scores.log_softmax(-1))
    either(scores)  # expect: tensor-domain


def containers(a: Unit, b: Signed) -> None:
    several([a, a])
    several([a, b])  # expect: tensor-domain


def in_a_string(x: Signed) -> None:
    quoted(x)  # expect: tensor-domain


def result(x: Real) -> Unit:
    return x.tanh()  # expect: tensor-domain


def one_of_two_results(x: Real, flag: bool) -> Unit:
    if flag:
        return x.sigmoid()
    return x.tanh()  # expect: tensor-domain


def pair(x: Real) -> tuple[Unit, Signed]:
    return x.sigmoid(), x.tanh()


def swapped_pair(x: Real) -> tuple[Unit, Signed]:
    return x.tanh(), x.sigmoid()  # expect: tensor-domain


def load(path: str) -> Signed:
    return torch.load(path)


def declared_result_is_believed() -> None:
    show(load("x.pt"))  # expect: tensor-domain


def claimed(x: Signed) -> None:
    show(assume(x, Unit))


def one_mistake_one_error(x: Signed) -> None:
    y: Unit = x  # expect: tensor-domain
    show(y)
