import copy

import torch
from torch import nn
from torch.utils.data import ConcatDataset, DataLoader, RandomSampler, Subset, random_split
from torchvision import datasets, transforms


def train(model, loader):
    model.train()
    for x, y in loader:
        nn.functional.cross_entropy(model(x), y).backward()


@torch.no_grad()
def evaluate(model, loader):
    model.eval()
    return [model(x) for x, _ in loader]


def augmenting():
    return transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])


def shared(root):
    fit = datasets.SVHN(root, transform=augmenting())
    return fit, datasets.SVHN(root, "test", transform=augmenting())  # expect: tensor-split


def separate(root):
    return datasets.SVHN(root, transform=augmenting()), datasets.SVHN(root, "test", transforms.ToTensor())


def evaluated_after_each_epoch(root, model, epochs):
    fit = DataLoader(datasets.MNIST(root, transform=augmenting()), shuffle=True)
    test = DataLoader(datasets.MNIST(root, False, augmenting()))  # expect: tensor-split
    for _ in range(epochs):
        train(model, fit)
        evaluate(model, test)


def test_time_augmentation(root, model, rounds):
    train(model, DataLoader(datasets.MNIST(root, transform=augmenting()), shuffle=True))
    test = DataLoader(datasets.MNIST(root, False, augmenting()))
    votes = []
    for _ in range(rounds):
        votes.append(evaluate(model, test))
    return votes


def test_time_augmentation_in_a_comprehension(root, model):
    test = DataLoader(datasets.MNIST(root, False, augmenting()))
    return [evaluate(model, test) for _ in range(3)]


def test_time_augmentation_out_of_sight(root, model, meter):
    test = DataLoader(datasets.MNIST(root, False, augmenting()))
    for _ in range(10):
        for x, _ in test:
            meter.add(x)


def everything_for_training(root):
    return ConcatDataset([datasets.MNIST(root, flag, augmenting()) for flag in (True, False)])


def trained_on_the_test_split(root, model):
    train(model, DataLoader(datasets.MNIST(root, False, augmenting()), shuffle=True))


def two_views(root):
    step = augmenting()
    return datasets.CIFAR10(root, False, lambda image: (step(image), step(image)))


def noise_is_the_task(root):
    erase = transforms.Compose([transforms.ToTensor(), transforms.RandomErasing()])
    return datasets.MNIST(root, True, erase), datasets.MNIST(root, False, erase)


def split_after_augmenting(root):
    fit, held_out = random_split(datasets.ImageFolder(root, augmenting()), [0.8, 0.2])
    return DataLoader(fit, shuffle=True), DataLoader(held_out)  # expect: tensor-split


def split_then_given_a_copy(root):
    everything = datasets.ImageFolder(root, augmenting())
    fit, held_out = random_split(everything, [0.8, 0.2])
    held_out.dataset = copy.copy(everything)
    held_out.dataset.transform = transforms.ToTensor()
    return DataLoader(fit, shuffle=True), DataLoader(held_out)


def split_among_clients(root):
    parts = random_split(datasets.ImageFolder(root, augmenting()), [0.5, 0.5])
    return [DataLoader(part, shuffle=True) for part in parts]


def two_folders(first, second, model):
    train(model, DataLoader(datasets.ImageFolder(first, augmenting()), shuffle=True))
    evaluate(model, DataLoader(datasets.ImageFolder(second, augmenting())))  # expect: tensor-split


def accuracy_on_training_data(root, model):
    fit = datasets.ImageFolder(root, augmenting())
    train(model, DataLoader(fit, shuffle=True))
    evaluate(model, DataLoader(fit))
    evaluate(model, DataLoader(Subset(fit, range(100))))


def sampler_and_shuffle(data, is_distributed):
    sampler = RandomSampler(data) if is_distributed else None
    DataLoader(data, sampler=sampler, shuffle=sampler is None)
    return DataLoader(data, sampler=RandomSampler(data), shuffle=True)  # expect: tensor-split


class Transformed(torch.utils.data.Dataset):
    def __init__(self, source, transform):
        self.source, self.transform = source, transform

    def __getitem__(self, i):
        image, label = self.source[i]
        return self.transform(image), label


def transformed_after_the_split(root):
    fit, validation, test = random_split(datasets.ImageFolder(root), [0.8, 0.1, 0.1])
    DataLoader(Transformed(fit, augmenting()), shuffle=True)
    DataLoader(Transformed(validation, transforms.ToTensor()))
    DataLoader(Transformed(test, augmenting()))  # expect: tensor-split


def loaders_of_one_folder(root):
    fit, held_out = random_split(datasets.ImageFolder(root, augmenting()), [0.8, 0.2])
    return DataLoader(fit, shuffle=True), DataLoader(held_out)


def transform_swapped_by_the_caller(root, model):
    fit, held_out = loaders_of_one_folder(root)
    train(model, fit)
    held_out.dataset.dataset.transform = transforms.ToTensor()
    evaluate(model, held_out)
