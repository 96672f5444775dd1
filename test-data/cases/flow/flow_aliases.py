import copy

import torch
import torch.nn.functional as F
from torch import nn


def through_a_view(x, y):
    p = x.softmax(-1) + 1e-6
    p.view(-1).log_()
    return F.nll_loss(p, y)


def through_a_copy(x, y):
    p = x.softmax(-1) + 1e-6
    p.clone().log_()
    copy.deepcopy(p).log_()
    return F.nll_loss(p, y)  # expect: tensor-domain


def through_a_container(x, y):
    held = {"scores": [nn.Linear(8, 4)(x)]}
    scores = held["scores"][0]
    scores.sigmoid_()
    return F.binary_cross_entropy_with_logits(held["scores"][0], y)  # expect: tensor-domain


def handed_to_unseen_code(x, y, repair):
    p = x.softmax(-1)
    repair(p)
    return F.nll_loss(p, y)


def only_printed(x, y):
    p = x.softmax(-1)
    print(p)
    return F.nll_loss(p, y)  # expect: tensor-domain


def list_handed_to_unseen_code(x, y, edit):
    layers = [nn.Linear(8, 4), nn.Softmax(1)]
    edit(layers)
    return F.cross_entropy(nn.Sequential(*layers)(x), y)


def last_layer_removed(x, y):
    layers = [nn.Linear(8, 4), nn.Softmax(1)]
    whole = nn.Sequential(*layers)
    layers.pop()
    F.cross_entropy(nn.Sequential(*layers)(x), y)
    F.cross_entropy(whole[:-1](x), y)
    F.cross_entropy(whole(x), y)  # expect: tensor-domain
    whole[-1] = nn.Identity()
    F.cross_entropy(whole(x), y)


FINISH = nn.Softmax(1)


def configure():
    global FINISH
    FINISH = nn.Identity()


def global_that_a_function_rebinds(x, y):
    return F.cross_entropy(FINISH(x), y)


def filled_through_an_unknown_key(pairs, table):
    groups = {0: [], 1: []}
    for key, position in pairs:
        groups[key].append(position)
    chosen = [0.5]
    for position in groups[0]:
        chosen = [position]
    return torch.index_select(table, 0, torch.tensor(chosen))


def changed_through_either_name(x, y, flag):
    first, second = {"out": x.softmax(-1)}, {"out": x.softmax(-1)}
    F.cross_entropy(first["out"], y)  # expect: tensor-domain
    picked = first if flag else second
    picked["out"] = x
    F.cross_entropy(first["out"], y)


def an_empty_placeholder():
    x = torch.zeros(3, 3)
    x[torch.empty(0)]
    x[torch.arange(3), torch.empty(0)] = 1
    torch.zeros(3)[torch.empty(2)]  # expect: tensor-dtype
