import torch
from torch.utils.data import DataLoader
from torchvision import datasets, transforms


def from_the_test_split(root):
    pixels = datasets.CIFAR10(root, train=False).data / 255
    return transforms.Normalize(pixels.mean(axis=(0, 1, 2)), pixels.std(axis=(0, 1, 2)))  # expect: tensor-split


def from_the_training_split(root):
    pixels = datasets.CIFAR10(root).data / 255
    return transforms.Normalize(pixels.mean(axis=(0, 1, 2)), pixels.std(axis=(0, 1, 2)))


def summed_over_a_loader(root):
    loader = DataLoader(datasets.MNIST(root, False, transforms.ToTensor()))
    means = torch.stack([images.mean() for images, _ in loader])
    return transforms.Normalize([means.mean()], [0.3])  # expect: tensor-split


def each_image_by_its_own(root, i):
    image = datasets.MNIST(root, train=False).data[i][None] / 255
    return transforms.Normalize([image.mean()], [image.std()])(image)


def split_unknown(root, train):
    pixels = datasets.MNIST(root, train=train).data / 255
    return transforms.Normalize([pixels.mean()], [pixels.std()])
