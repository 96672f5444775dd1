import flow_nets
import flow_nets as nets
from flow_nets import *
from flow_nets import step as run


def by_module(x, y):
    flow_nets.step(flow_nets.Squashed(), x, y)  # expect: tensor-domain "probabilities"
    nets.step(nets.Raw(), x, y)


def by_star(x, y):
    F.nll_loss(Raw()(x), y)  # expect: tensor-domain
    F.nll_loss(Logged()(x), y)


def inside_a_function(x, y):
    from flow_nets import Squashed as Net

    F.nll_loss(Net()(x), y)  # expect: tensor-domain


def not_repeated_here(x, y):
    own_fault(x, y)


def ignored_where_it_is_consumed(x, y):
    forgiven(Squashed(), x, y)
    run(Raw(), x, y)


def picked_by_a_setting(config, x, y):
    nets.loss_by_setting(config, Squashed()(x), y)
    nets.loss_by_precision(config, Squashed()(x), y)  # expect: tensor-domain


def a_dtype_for_the_other_arm(config):
    model, vector = Speaker(config), torch.rand(2, 8)
    model(vector)
    if config.verbose:
        model.by_id(vector)  # expect: tensor-dtype
    else:
        print("quiet")


def a_dtype_made_in_the_other_module(config):
    nets.placeholder_or_ids(config, torch.float32)
