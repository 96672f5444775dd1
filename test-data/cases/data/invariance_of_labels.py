import random

from torch import Tensor
from torch.utils.data import Dataset
from torchvision.io import decode_image
from torchvision.transforms import v2

from mypy_tensor_domains import Axis, Index


class Ripeness(Axis, size=3, changed_by=["color", "grayscale"]): ...


class Hand(Axis, size=2, changed_by=["horizontal_flip"]): ...


class Fruit(Dataset):
    def __init__(self, rows, transform):
        self.rows, self.transform = rows, transform

    def __getitem__(self, i) -> tuple[Tensor, Index[Ripeness]]:
        path, label = self.rows[i]
        return self.transform(decode_image(path)), label


def jittered_by_chance(rows):
    return Fruit(rows, v2.RandomApply([v2.ColorJitter(hue=0.2)]))  # expect: tensor-invariance "ColorJitter"


def flipped(rows):
    return Fruit(rows, v2.RandomHorizontalFlip())


def never_grayed(rows):
    return Fruit(rows, v2.RandomGrayscale(p=0))


def own_transform(path, label) -> tuple[Tensor, Index[Hand]]:
    return v2.RandomHorizontalFlip()(decode_image(path)), label  # expect: tensor-invariance


def label_flipped_too(path, label) -> tuple[Tensor, Index[Hand]]:
    image = decode_image(path)
    if random.random() < 0.5:
        image, label = v2.functional.horizontal_flip(image), 1 - label
    return image, label


def flipped_where_it_is_safe(path, label, is_symmetric) -> tuple[Tensor, Index[Hand]]:
    image = decode_image(path)
    if is_symmetric:
        image = v2.RandomHorizontalFlip()(image)
    return image, label
