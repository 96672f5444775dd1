import torch
import torch.nn.functional as F
from torch import nn


def probabilities_as_logits(x, y):
    return F.cross_entropy(x.softmax(1), y)  # expect: tensor-domain "expects logits, but gets probabilities"


def layers_all_the_way(x, y):
    net = nn.Sequential(nn.Linear(4, 3), nn.Softmax(dim=1))
    return nn.CrossEntropyLoss()(net(x), y)  # expect: tensor-domain "CrossEntropyLoss"


def sigmoid_as_logits(x, y):
    return F.cross_entropy(nn.Sigmoid()(x), y)  # expect: tensor-domain


def log_probabilities_are_logits(x, y):
    return F.cross_entropy(nn.LogSoftmax(1)(x), y)


def raw_scores_to_nll(x, y):
    return nn.NLLLoss()(nn.Conv2d(3, 5, 1)(x), y)  # expect: tensor-domain "expects log-probabilities"


def dropout_keeps_raw_scores(x, y):
    return F.nll_loss(F.dropout(nn.Linear(4, 3)(x)), y)  # expect: tensor-domain


def rectified_scores_to_nll(x, y):
    return F.nll_loss(F.relu(nn.Linear(4, 3)(x)), y)  # expect: tensor-domain "values in [0, inf)"


def probabilities_to_nll(x, y):
    return F.nll_loss(F.softmax(x, 1), y)  # expect: tensor-domain


def nll_as_gather(x, y):
    scores = nn.Linear(4, 3)(x)
    return F.nll_loss(scores, y, reduction="none"), nn.NLLLoss(reduce=False)(scores, y)


def guarded_log_of_probabilities(x, y):
    return F.nll_loss(torch.log(nn.Linear(4, 3)(x).softmax(1) + 1e-6), y)


def normalized_over_the_batch(y):
    scores = nn.Linear(4, 3)(torch.randn(8, 4))
    return F.nll_loss(F.log_softmax(scores, dim=0), y)  # expect: tensor-domain "over dimension 0"


def normalized_over_the_width(x, y):
    return F.nll_loss(F.log_softmax(nn.Conv2d(3, 5, 1)(x), dim=-1), y)  # expect: tensor-domain


def normalized_before_moving_the_classes(y):
    scores = nn.Linear(4, 3)(torch.randn(8, 6, 4)).log_softmax(-1)
    a = F.nll_loss(scores.transpose(1, 2), y)
    b = F.nll_loss(scores.permute(0, 2, 1), y)
    c = F.nll_loss(scores.view(-1, 3), y)
    d = F.nll_loss(scores[:, -1], y)
    return a, b, c, d


def one_sample(y):
    scores = nn.Linear(4, 3)(torch.randn(4)).log_softmax(0)
    return F.nll_loss(scores, y), F.nll_loss(scores.unsqueeze(0), y), F.nll_loss(scores[None], y)


def a_single_class(y):
    return F.cross_entropy(nn.Linear(4, 1)(torch.randn(8, 4)), y)  # expect: tensor-domain "always 0"


def one_score_for_each_choice(x, y):
    scores = nn.Linear(4, 1)(x)
    return F.cross_entropy(scores.view(-1, 5), y), F.cross_entropy(scores.squeeze(-1), y)


def head_too_small(x):
    return F.cross_entropy(nn.Linear(4, 3)(x), torch.randint(0, 5, (8,)))  # expect: tensor-index


def last_class_ignored(x):
    return F.cross_entropy(nn.Linear(4, 3)(x), torch.randint(0, 4, (8,)), ignore_index=3)


def int32_labels(x, y):
    return F.cross_entropy(x, y.int())  # expect: tensor-dtype "int32"


def float_labels(x):
    return F.cross_entropy(x, torch.randint(0, 5, (8,)).float())  # expect: tensor-dtype


def float_target_of_lower_rank():
    return F.cross_entropy(torch.randn(8, 4), torch.zeros(8))  # expect: tensor-dtype


def float_target_may_be_soft(x, y):
    return F.cross_entropy(x, y.float()), F.cross_entropy(x, torch.randint(0, 2, (8, 4)).float())


def integer_one_hot(x, y):
    return F.cross_entropy(x, F.one_hot(y, 4))  # expect: tensor-dtype "one-hot"


def float_one_hot(x, y):
    return F.cross_entropy(x, F.one_hot(y, 4).float())


def teacher_left_raw(student, x):
    return F.cross_entropy(student, nn.Linear(4, 3)(x))  # expect: tensor-domain "as its target"


def margin_with_float_target(x, y):
    return F.multi_margin_loss(x, y.float())  # expect: tensor-dtype


def margin_with_indices(x):
    return nn.MultiMarginLoss()(nn.Linear(4, 3)(x), torch.randint(0, 3, (8,)))


def fused_head_too_small(x):
    return nn.LinearCrossEntropyLoss(4, 3)(x, torch.randint(0, 5, (8,)))  # expect: tensor-index


def fused_head_takes_features(x):
    return nn.LinearCrossEntropyLoss(4, 3)(x.sigmoid(), torch.randint(0, 3, (8,)))


def adaptive_head_too_small(x):
    head = nn.AdaptiveLogSoftmaxWithLoss(8, 10, [4])
    head(x, torch.randint(0, 10, (8,)))
    return head(x, torch.randint(0, 12, (8,)))  # expect: tensor-index


def predicted_classes_as_input(x, y):
    return F.cross_entropy(x.softmax(1).argmax(1), y)  # expect: tensor-dtype "as its input"


def arguments_swapped(x, y):
    return F.nll_loss(y.long(), x.log_softmax(1))  # expect: tensor-dtype "as its input"


def negative_label(x):
    labels = torch.tensor([0, 1, -1])
    F.cross_entropy(x, labels, ignore_index=-1)
    return F.cross_entropy(x, labels)  # expect: tensor-index "from 0"


def dropout_after_softmax(x, y):
    return F.cross_entropy(F.dropout(x.softmax(1)), y)  # expect: tensor-domain


def resized_in_any_mode(x, y, mode):
    return F.cross_entropy(F.interpolate(x.softmax(1), size=8, mode=mode), y)  # expect: tensor-domain


def linear_over_the_positions(x):
    return F.cross_entropy(nn.Linear(3, 4)(x), torch.randint(0, 9, (2, 4)))
