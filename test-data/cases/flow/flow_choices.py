import torch
import torch.nn.functional as F
from torch import nn

from flow_nets import Logged, Raw, Squashed
from flow_registry import build


def pick(args):
    if args.model == "raw":
        return Raw()
    if args.model == "squashed":
        return Squashed()
    raise ValueError(args.model)


def each_model_alone(args, x, y):
    out = pick(args).to(args.device)(x).view(-1, 4)
    return F.cross_entropy(out, y)  # expect: tensor-domain "Squashed"


def by_table(args, x, y):
    model = {"raw": Raw, "squashed": Squashed}[args.model]()
    return F.cross_entropy(model(x), y)  # expect: tensor-domain


def by_registry(args, x, y):
    return F.cross_entropy(build(args.model)(x), y)  # expect: tensor-domain


def restored_or_fresh(args, x, y):
    model = torch.load(args.resume) if args.resume else Squashed()
    return F.cross_entropy(model(x), y)  # expect: tensor-domain


def loss_chosen_with_the_model(args, x, y):
    if args.model == "raw":
        model, criterion = Raw(), nn.CrossEntropyLoss()
    else:
        model, criterion = Logged(), nn.NLLLoss()
    return criterion(model(x), y)


def loss_chosen_by_another_flag(args, x, y):
    out = (Raw() if args.model == "raw" else Logged())(x)
    if args.loss == "nll":
        return F.nll_loss(out, y)
    else:
        return F.cross_entropy(out, y)


def loss_chosen_by_another_flag_with_a_return(args, x, y):
    out = (Raw() if args.model == "raw" else Logged())(x)
    if args.loss == "ce":
        return F.cross_entropy(out, y)
    return F.nll_loss(out, y)


def loss_skipped_for_one_model(args, x, y):
    out = pick(args)(x)
    if args.model == "raw":
        F.cross_entropy(out, y)


def output_adapted_to_the_model(args, x, y):
    model = pick(args)
    out = model(x)
    if isinstance(model, Squashed):
        out = (out + 1e-6).log()
    return F.cross_entropy(out, y)


def wrong_for_every_loss(args, x, y):
    criterion = nn.CrossEntropyLoss() if args.many else nn.BCEWithLogitsLoss()
    return criterion(Squashed()(x), y)  # expect: tensor-domain


def a_layer_is_no_whole_model(args, x, y):
    finish = nn.Softmax(1) if args.serving else nn.Identity()
    return F.cross_entropy(finish(x), y)
