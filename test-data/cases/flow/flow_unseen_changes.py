"""Models and values that are changed in ways that the evaluator does not follow step by step."""

from contextlib import contextmanager
from typing import Optional, Protocol, TypedDict

import torch
import torch.nn.functional as F
import wandb
from accelerate import Accelerator
from somewhere import anything, run, strip
from torch import nn

from mypy_tensor_domains import Prob
from mypy_tensor_domains.runtime import check


class Flagged(nn.Module):
    def __init__(self):
        super().__init__()
        self.squash = True

    def forward(self, x):
        return x.softmax(-1) if self.squash else x

    def loss(self, x, y):
        return F.cross_entropy(self(x), y)


class Soft(nn.Module):
    def __init__(self):
        super().__init__()
        self.finish = nn.Softmax(1)

    def forward(self, x):
        return self.finish(x)


@contextmanager
def raw(model):
    model.squash = False
    yield
    model.squash = True


def flags(x, y, options):
    F.cross_entropy(Flagged()(x), y)  # expect: tensor-domain
    model = Flagged()
    with raw(model):
        F.cross_entropy(model(x), y)
    model = Flagged()
    for part in model.modules():
        part.squash = False
    F.cross_entropy(model(x), y)
    F.cross_entropy(Flagged().apply(lambda part: setattr(part, "squash", False))(x), y)
    model = Flagged()
    vars(model).update(options)
    F.cross_entropy(model(x), y)


def children(x, y):
    model = Soft()
    for name, _ in model.named_children():
        setattr(model, name, nn.Identity())
    F.cross_entropy(model(x), y)
    model = nn.Sequential(nn.Linear(3, 3), nn.Softmax(1))
    model._modules["1"] = nn.Identity()
    F.cross_entropy(model(x), y)
    model = Soft()
    strip(model)
    F.cross_entropy(model(x), y)


def only_watched(x, y, writer):
    model = Soft().apply(lambda part: setattr(part, "marked", True))
    wandb.watch(model)
    writer.add_graph(model)
    model, _ = Accelerator().prepare(model, torch.optim.SGD(model.parameters()))
    return F.cross_entropy(model(x), y)  # expect: tensor-domain


def before_the_exception(x, y):
    out = x.softmax(-1)
    try:
        out = torch.log(out + 1e-8)
        run()
    except RuntimeError:
        return F.nll_loss(out, y)


def by_a_callback(x, y):
    p = x.softmax(-1) + 1e-8

    def repair():
        nonlocal p
        p = p.log()

    run(repair)
    return F.nll_loss(p, y)


def through_a_possible_alias(x, y, flag):
    p = x.softmax(-1) + 1e-8
    alias = p if flag else anything()
    alias.log_()
    if flag:
        return F.nll_loss(p, y)


class Batch(TypedDict):
    probs: Prob


class Predictor(Protocol):
    def __call__(self, x) -> Prob: ...


def declared_inside(batch: Batch, maybe: Optional[Prob], many: list[Prob], f: Predictor, y):
    F.cross_entropy(batch["probs"], y)  # expect: tensor-domain
    F.cross_entropy(maybe, y)  # expect: tensor-domain
    F.cross_entropy(many[0], y)  # expect: tensor-domain
    F.cross_entropy(f(y), y)  # expect: tensor-domain


def claimed_in_a_statement(x, other, y):
    check(x, Prob)
    F.cross_entropy(other, y)
    return F.cross_entropy(x, y)  # expect: tensor-domain
