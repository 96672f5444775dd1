import torch.nn.functional as F

from mypy_tensor_domains import Axis, Index, Logit, Prob, reveal_domain


class Animals(Axis, size=3): ...


def predict(scores: Logit[Animals]) -> Prob[Animals]:
    return reveal_domain(scores.softmax(dim=-1))


def loss(scores: Logit[Animals], labels: Index[Animals]):
    return F.cross_entropy(predict(scores), labels)
