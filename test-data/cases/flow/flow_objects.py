import functools
from collections import OrderedDict, namedtuple
from dataclasses import dataclass
from typing import NamedTuple

import pytorch_lightning as pl
import torch
import torch.nn.functional as F
from torch import nn

from flow_nets import Raw, Squashed
from somewhere import Base, decorate

Pair = namedtuple("Pair", "scores probs")


class Both(NamedTuple):
    scores: torch.Tensor
    probs: torch.Tensor


@dataclass
class Output:
    scores: torch.Tensor
    probs: torch.Tensor = None


def records(x, y):
    for kind in (Pair, Both, Output):
        F.cross_entropy(kind(x, probs=x.softmax(-1)).scores, y)
    F.cross_entropy(Pair(x, x.softmax(-1)).probs, y)  # expect: tensor-domain
    F.cross_entropy(Both(x, x.softmax(-1))[1], y)  # expect: tensor-domain
    F.cross_entropy(Output(x, probs=x.softmax(-1)).probs, y)  # expect: tensor-domain


def wrappers(x, y, device):
    model = torch.compile(nn.parallel.DistributedDataParallel(Squashed().to(device).cuda()))
    return F.cross_entropy(model(x), y)  # expect: tensor-domain


def named_layers(x, y):
    model = nn.Sequential(OrderedDict(head=nn.Linear(8, 4), finish=nn.Softmax(1)))
    F.cross_entropy(model.head(x), y)
    F.cross_entropy(model(x), y)  # expect: tensor-domain
    heads = nn.ModuleDict({"raw": Raw(), "squashed": Squashed()})
    F.cross_entropy(heads["raw"](x), y)
    F.cross_entropy(heads["squashed"](x), y)  # expect: tensor-domain


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        print("calling")
        return function(*args, **kwargs)

    return wrapper


@logged
@torch.no_grad()
def predict(x, *, dim):
    return x.softmax(dim)


@decorate
def changed_out_of_sight(x):
    return x.softmax(-1)


def decorators(x, y):
    F.cross_entropy(changed_out_of_sight(x), y)
    return F.cross_entropy(functools.partial(predict, dim=1)(x), y)  # expect: tensor-domain


class Trainer:
    def __init__(self):
        self._criterion = None

    @property
    def criterion(self):
        return self._criterion

    @criterion.setter
    def criterion(self, value):
        self._criterion = value

    def set_model(self, model):
        self.model = model

    def step(self, x, y):
        return self.criterion(self.model(x), y)  # expect: tensor-domain


def setters(x, y):
    trainer = Trainer()
    trainer.criterion = nn.CrossEntropyLoss()
    trainer.set_model(Squashed())
    trainer.step(x, y)


class Switchable(nn.Module):
    def __init__(self):
        super().__init__()
        self.finish = nn.Softmax(1)

    def for_training(self):
        self.finish = nn.Identity()

    def loss(self, x, y):
        return F.cross_entropy(self.finish(x), y)


class Task(nn.Module):
    def forward(self, x):
        raise NotImplementedError

    def loss(self, x, y):
        return F.cross_entropy(self(x), y)  # expect: tensor-domain


class SquashedTask(Task):
    def forward(self, x):
        return x.softmax(-1)


class Lit(pl.LightningModule):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def training_step(self, batch, batch_idx):
        x, y = batch
        return F.cross_entropy(self.model(x), y)  # expect: tensor-domain


def lightning(data):
    pl.Trainer(max_epochs=1).fit(Lit(Squashed()), torch.utils.data.DataLoader(data))


class OnAnUnseenBase(Base):
    def forward(self, x):
        return x.softmax(-1)

    def loss(self, x, y):
        self.softmax(x)
        F.cross_entropy(self.softmax(x), y)
        return F.cross_entropy(self(x), y)  # expect: tensor-domain


def worker(rank, model, x, y):
    F.cross_entropy(model(x), y)  # expect: tensor-domain


def spawned(x, y):
    torch.multiprocessing.spawn(worker, args=(Squashed(), x, y), nprocs=2)


def hooked(x, y, hook):
    model = Squashed()
    model.register_forward_hook(hook)
    return F.cross_entropy(model(x), y)


def with_a_closure(model, y):
    def closure(x):
        return F.cross_entropy(x.softmax(-1), y)  # expect: tensor-domain

    return closure


def named_layer_replaced(x, y):
    model = nn.Sequential(OrderedDict(head=nn.Linear(8, 4), finish=nn.Softmax(1)))
    model.finish = nn.Identity()
    return F.cross_entropy(model(x), y)


def in_a_branch_for_other_classes(x, key):
    scores = torch.randn(4, 4)
    if isinstance(scores, Base):
        return scores[scores]


def maybe_ndarrays(a, b):
    (a == b).reshape(-1).T.mean()
    return (a == b).unsqueeze(0).reshape(-1).mean()  # expect: tensor-dtype
