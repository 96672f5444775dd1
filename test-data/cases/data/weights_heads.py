import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, Subset, SubsetRandomSampler, random_split
from torchvision import datasets, models, transforms


def hundred():
    return datasets.CIFAR100("data", transform=transforms.ToTensor())


def too_few_classes():
    model = models.resnet18(num_classes=10)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x), y)  # expect: tensor-index


def replaced_fc():
    model = models.resnet18()
    model.fc = nn.Linear(model.fc.in_features, 10)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x), y)  # expect: tensor-index


def replaced_last_of_classifier():
    model = models.vgg11()
    model.classifier[6] = nn.Linear(4096, 10)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x), y)  # expect: tensor-index


def replaced_transformer_head():
    model = models.vit_b_16()
    model.heads.head = nn.Linear(768, 10)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x), y)  # expect: tensor-index


def head_with_softmax(x, y):
    model = models.densenet121()
    model.classifier = nn.Sequential(nn.Linear(1024, 5), nn.Softmax(dim=1))
    return F.cross_entropy(model(x), y)  # expect: tensor-domain


def raw_scores(x, y):
    return F.nll_loss(models.resnet18()(x), y)  # expect: tensor-domain


def head_with_log_softmax(x, y):
    model = models.mobilenet_v2()
    model.classifier.append(nn.LogSoftmax(dim=1))
    return F.nll_loss(model(x), y)


def raw_scores_per_pixel(x, y):
    scores = models.segmentation.fcn_resnet50(num_classes=1)(x)["out"]
    return F.binary_cross_entropy(scores, y)  # expect: tensor-domain


def enough_classes():
    model = models.resnet18(num_classes=100)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x), y)


def random_part_has_every_class():
    model = models.resnet18(num_classes=10)
    for x, y in DataLoader(random_split(hundred(), [0.9, 0.1])[0]):
        F.cross_entropy(model(x), y)  # expect: tensor-index


def chosen_samples(indices):
    model = models.resnet18(num_classes=10)
    for x, y in DataLoader(Subset(hundred(), indices)):
        F.cross_entropy(model(x), y)
    for x, y in DataLoader(hundred(), sampler=SubsetRandomSampler(indices)):
        F.cross_entropy(model(x), y)


def two_digits():
    digits = datasets.MNIST("data", transform=transforms.ToTensor())
    kept = digits.targets < 2
    digits.data, digits.targets = digits.data[kept], digits.targets[kept]
    model = nn.Sequential(nn.Flatten(), nn.Linear(784, 2))
    for x, y in DataLoader(digits):
        F.cross_entropy(model(x), y)


def coarse_labels():
    coarse = datasets.CIFAR100("data", transform=transforms.ToTensor(), target_transform=lambda y: y // 5)
    model = models.resnet18(num_classes=20)
    for x, y in DataLoader(coarse):
        F.cross_entropy(model(x), y)


def filtered_in_the_loop():
    model = models.resnet18(num_classes=2)
    for x, y in DataLoader(hundred()):
        F.cross_entropy(model(x[y < 2]), y[y < 2])


def letters_start_at_one():
    letters = datasets.EMNIST("data", "letters", transform=transforms.ToTensor())
    model = nn.Sequential(nn.Flatten(), nn.Linear(784, 26))
    for x, y in DataLoader(letters):
        F.cross_entropy(model(x), y - 1)
        F.cross_entropy(model(x), y)  # expect: tensor-index


class Picked(torch.utils.data.Dataset):
    def __init__(self, source, positions=None):
        self.source, self.positions = source, positions

    def __getitem__(self, i):
        return self.source[i if self.positions is None else self.positions[i]]


def own_wrapper(positions):
    model = models.resnet18(num_classes=10)
    for x, y in DataLoader(Picked(hundred(), list(positions))):
        F.cross_entropy(model(x), y)
    for x, y in DataLoader([(x, y) for x, y in hundred() if y in positions]):
        F.cross_entropy(model(x), y)
    for x, y in DataLoader(Picked(hundred())):
        F.cross_entropy(model(x), y)  # expect: tensor-index
