import torch
import torch.nn.functional as F
from torch import nn
from torch.distributions import Bernoulli, Beta, Normal, OneHotCategorical
from torch.distributions.categorical import Categorical


def raw_scores_as_probs(x):
    return Categorical(nn.Linear(4, 3)(x))  # expect: tensor-domain "but gets logits"


def log_probabilities_as_probs(x):
    return OneHotCategorical(x.log_softmax(-1))  # expect: tensor-domain


def probabilities_as_logits(x):
    return Categorical(logits=x.softmax(-1))  # expect: tensor-domain


def right_categoricals(x):
    scores = nn.Linear(4, 3)(x)
    Categorical(logits=scores)
    Categorical(logits=scores.log_softmax(-1))
    Categorical(scores.exp())
    return Categorical(Categorical(logits=scores).probs)


def normalized_over_the_batch():
    return Categorical(torch.randn(8, 3).softmax(0))  # expect: tensor-domain "over dimension 0"


def log_probabilities_as_log_odds(x):
    Bernoulli(x.sigmoid())
    Bernoulli(0.3)
    return Bernoulli(logits=F.logsigmoid(x))  # expect: tensor-domain


def samples_are_indices(x):
    action = Categorical(logits=nn.Linear(4, 6)(x)).sample()
    nn.Embedding(6, 2)(action)
    return nn.Embedding(4, 2)(action)  # expect: tensor-index


def log_prob_of_a_foreign_index(x):
    policy = Categorical(logits=nn.Linear(4, 3)(x))
    policy.log_prob(policy.sample())
    return policy.log_prob(torch.randint(0, 5, (8,)))  # expect: tensor-index


def probs_attribute(x, y):
    policy = Categorical(logits=x)
    F.nll_loss(policy.logits, y)
    return F.cross_entropy(policy.probs, y)  # expect: tensor-domain


def raw_scale(x):
    mean, spread = nn.Linear(4, 2)(x), nn.Linear(4, 2)(x)
    Normal(mean, spread.exp())
    Beta(F.softplus(mean) + 1, F.softplus(spread) + 1)
    return Normal(mean, spread)  # expect: tensor-domain "scale"


def normal_samples(y):
    F.binary_cross_entropy(Normal(0.5, 0.01).sample(), y)
    return F.binary_cross_entropy(Normal(0.0, 1.0).sample(), y)  # expect: tensor-domain


def gumbel_noise(x):
    F.gumbel_softmax(x.log_softmax(-1))
    return F.gumbel_softmax(x.softmax(-1))  # expect: tensor-domain
