import torch
import torch.nn.functional as F
from einops import rearrange


def reshaped(scores, labels, device):
    p = scores.softmax(-1)
    F.cross_entropy(p.view(-1, 10), labels)  # expect: tensor-domain
    F.cross_entropy(p.permute(0, 2, 1).to(device), labels)  # expect: tensor-domain
    F.cross_entropy(torch.cat([p, p])[1:], labels)  # expect: tensor-domain
    F.cross_entropy(rearrange(p, "b t c -> (b t) c"), labels)  # expect: tensor-domain
    F.cross_entropy(torch.cat([p, scores]), labels)


def top_k_is_renormalized(scores):
    p = scores.softmax(-1)
    values, best = p.topk(2)
    return values.softmax(-1), p.gather(-1, best).softmax(-1)


def over_the_batch():
    scores, moves = torch.randn(9, 4), torch.randint(4, (9, 1))
    scores.softmax(1).gather(1, moves)
    scores.softmax(0).gather(1, moves)  # expect: tensor-domain "over the batch dimension"
    scores.softmax(0).multinomial(1)  # expect: tensor-domain
    scores.softmax(0)[torch.arange(9), moves[:, 0]]  # expect: tensor-domain
    scores.softmax(0).t().multinomial(1)
    scores[0].softmax(0).multinomial(1)


def sampled(x):
    scores = torch.nn.Linear(8, 4)(x)
    torch.multinomial(scores, 1)  # expect: tensor-domain
    torch.multinomial(scores.log_softmax(-1), 1)  # expect: tensor-domain "log-probabilities"
    torch.multinomial(scores.exp(), 1)


def no_gradient(x, truth):
    guess = torch.nn.Linear(8, 4)(x).argmax(-1).float()
    print(F.l1_loss(guess, truth))
    F.mse_loss(guess, truth).backward()  # expect: tensor-domain "differentiable"
