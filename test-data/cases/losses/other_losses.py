import torch
import torch.nn.functional as F
from torch import nn


def divergence_of_probabilities(s, t):
    return nn.KLDivLoss()(s.softmax(-1), t.softmax(-1))  # expect: tensor-domain


def divergence_of_raw_scores(x):
    return F.kl_div(nn.Linear(4, 3)(x), nn.Linear(4, 3)(x))  # expect: tensor-domain


def log_target_without_the_flag(s, t):
    return F.kl_div(s.log_softmax(-1), t.log_softmax(-1))  # expect: tensor-domain "as its target"


def flag_without_log_target(s, t):
    return nn.KLDivLoss(log_target=True)(s.log_softmax(-1), t.softmax(-1))  # expect: tensor-domain


def right_divergences(s, t, flag):
    a = F.kl_div(s.log_softmax(-1), t.softmax(-1), reduction="batchmean")
    b = F.kl_div(s.log_softmax(-1), t.log_softmax(-1), log_target=True)
    c = F.kl_div(s.log_softmax(-1), t.log_softmax(-1), log_target=flag)
    return a, b, c


def divergence_over_two_dimensions():
    s, t = torch.randn(8, 4), torch.randn(8, 4)
    F.kl_div(s.log_softmax(0), t.softmax(0))
    return F.kl_div(s.log_softmax(0), t.softmax(1))  # expect: tensor-domain


def ctc_of_raw_scores(x, y, n, m):
    return nn.CTCLoss()(nn.Linear(4, 9)(x), y, n, m)  # expect: tensor-domain


def ctc_over_the_batch(y, n, m):
    scores = nn.Linear(4, 9)(torch.randn(20, 8, 4))
    F.ctc_loss(scores.log_softmax(2), y, n, m)
    return F.ctc_loss(scores.log_softmax(1), y, n, m)  # expect: tensor-domain


def poisson_rate(x, y):
    scores = nn.Linear(4, 1)(x)
    nn.PoissonNLLLoss()(scores, y)
    F.poisson_nll_loss(F.softplus(scores), y, log_input=False)
    return nn.PoissonNLLLoss(log_input=False)(scores, y)  # expect: tensor-domain


def variance(x, y):
    mean, spread = nn.Linear(4, 1)(x), nn.Linear(4, 1)(x)
    F.gaussian_nll_loss(mean, y, spread.exp())
    return nn.GaussianNLLLoss()(mean, y, spread)  # expect: tensor-domain "as the variance"


def zero_for_the_negative_class(a, b, y: torch.Tensor):
    return nn.CosineEmbeddingLoss()(a, b, (y == 3).float())  # expect: tensor-domain "-1 or 1"


def drawn_zeros_and_ones(x):
    return F.soft_margin_loss(x, torch.randint(0, 2, (8,)))  # expect: tensor-domain


def signs(a, b, y: torch.Tensor):
    F.margin_ranking_loss(a, b, torch.ones(8))
    F.hinge_embedding_loss(a, (y == 3).float() * 2 - 1)
    same = (y == 3).float()
    same[same == 0] = -1
    return F.cosine_embedding_loss(a, b, same)


def regression_takes_anything(x, y):
    return F.mse_loss(x.softmax(-1), y), nn.L1Loss()(nn.Linear(4, 1)(x), y.sigmoid())


def trained_through_argmax(x, y):
    guess = nn.Linear(4, 3)(x).argmax(1).float()
    F.mse_loss(guess, y).backward()  # expect: tensor-domain "differentiable"


def argmax_in_a_metric(x, y):
    return F.mse_loss(nn.Linear(4, 3)(x).argmax(1).float(), y).item()


def pseudo_labels_given_first(x):
    F.mse_loss(nn.Linear(4, 3)(x).argmax(1).float(), nn.Linear(4, 1)(x)).backward()
