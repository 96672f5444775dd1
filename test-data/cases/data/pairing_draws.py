import os
import random

import albumentations as A
import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader, Dataset
from torchvision import datasets, transforms, tv_tensors
from torchvision.transforms import InterpolationMode, v2

from unseen import reseed

NEAREST = InterpolationMode.NEAREST


def flips():
    return transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])


def rgb(path):
    return Image.open(path).convert("RGB")


def boxes(path, corners):
    crop = v2.RandomCrop(32)
    found = tv_tensors.BoundingBoxes(corners, format="XYXY", canvas_size=(64, 64))
    return crop(rgb(path)), {"boxes": crop(found)}  # expect: tensor-pairing "its boxes"


def cast_to_long(photo, labels, augment):
    image, mask = rgb(photo), Image.open(labels)
    flip = transforms.RandomVerticalFlip()
    if augment:
        image, mask = flip(image), flip(mask)
    return transforms.ToTensor()(image), torch.from_numpy(np.array(mask)).long()  # expect: tensor-pairing


def seeded_by_python(photo, labels, seed):
    flip = v2.RandomHorizontalFlip()
    random.seed(seed)
    image = flip(rgb(photo))
    random.seed(seed)
    return image, flip(tv_tensors.Mask(labels))  # expect: tensor-pairing


def seeded_once(photo, labels, seed):
    flip = v2.RandomHorizontalFlip()
    torch.manual_seed(seed)
    return flip(rgb(photo)), flip(tv_tensors.Mask(labels))  # expect: tensor-pairing


def seeded_by_torch(photo, labels, seed):
    flip = v2.RandomHorizontalFlip()
    torch.random.manual_seed(seed)
    image = flip(rgb(photo))
    torch.random.manual_seed(seed)
    return image, flip(tv_tensors.Mask(labels))


def seeded_in_a_loop(photo, labels, seed):
    flip, results = v2.RandomHorizontalFlip(), []
    for value in (rgb(photo), tv_tensors.Mask(labels)):
        torch.manual_seed(seed)
        results.append(flip(value))
    return results


def forked(photo, labels):
    flip = v2.RandomHorizontalFlip()
    with torch.random.fork_rng():
        image = flip(rgb(photo))
    return image, flip(tv_tensors.Mask(labels))


def seeded_out_of_sight(photo, labels, seed):
    flip = v2.RandomHorizontalFlip()
    reseed(seed)
    image = flip(rgb(photo))
    reseed(seed)
    return image, flip(tv_tensors.Mask(labels))


def colour_only_on_the_image(photo, labels):
    image, mask = v2.RandomHorizontalFlip()(rgb(photo), tv_tensors.Mask(labels))
    return v2.ColorJitter(0.4)(image), mask


def second_view_beside_a_pair(photo, labels):
    flip = v2.RandomHorizontalFlip()
    image, mask = flip(rgb(photo), tv_tensors.Mask(labels))
    return flip(rgb(photo)), image, mask


def holes_for_inpainting(photo, holes):
    turn = transforms.Compose([transforms.Resize(64, NEAREST), transforms.RandomRotation(45), transforms.ToTensor()])
    return flips()(rgb(photo)), turn(Image.open(holes))


def only_the_image_is_flipped(root):
    return datasets.VOCSegmentation(root, transform=flips(), target_transform=transforms.PILToTensor())  # expect: tensor-pairing


def flipped_together(root):
    return datasets.VOCSegmentation(root, transforms=v2.RandomHorizontalFlip())


class Pairs(Dataset):
    def __init__(self, first, second, transform):
        self.first, self.second, self.transform = first, second, transform

    def __getitem__(self, i):
        other = self.second[random.randrange(len(self.second))]
        return {"A": self.transform(rgb(self.first[i])), "B": self.transform(rgb(other))}


def dense_loss(first, second):
    net = nn.Sequential(nn.Conv2d(3, 3, 1), nn.Sigmoid())
    for batch in DataLoader(Pairs(first, second, flips())):
        F.l1_loss(net(batch["A"]), batch["B"])  # expect: tensor-pairing "its target"


def cycle(first, second):
    there, back = nn.Conv2d(3, 3, 1), nn.Conv2d(3, 3, 1)
    transform = transforms.Compose([transforms.RandomCrop(32), transforms.ToTensor()])
    for batch in DataLoader(Pairs(first, second, transform)):
        F.l1_loss(back(there(batch["A"])), batch["A"])
        F.l1_loss(there(batch["B"]), batch["B"])
        F.mse_loss(there(batch["A"]), there(batch["B"]))


class Siamese(Dataset):
    def __init__(self, rows):
        self.rows = rows
        self.transform = transforms.Compose([transforms.RandomCrop(32), transforms.ToTensor()])

    def __getitem__(self, i):
        left, right, same = self.rows[i]
        return self.transform(rgb(left)), self.transform(rgb(right)), same


class Restoration(Dataset):
    def __init__(self, folder, names):
        self.folder, self.names = folder, names
        self.cut = transforms.RandomCrop(32)

    def __getitem__(self, i):
        dark = rgb(os.path.join(self.folder, "dark", self.names[i]))
        bright = rgb(os.path.join(self.folder, "bright", self.names[i]))
        return self.cut(dark), self.cut(bright)  # expect: tensor-pairing "its target"


class Unpaired(Dataset):
    def __init__(self, horses, zebras):
        self.horses, self.zebras = horses, zebras
        self.cut = transforms.RandomCrop(32)

    def __getitem__(self, i):
        return self.cut(rgb(self.horses[i])), self.cut(rgb(self.zebras[i % len(self.zebras)]))


class SamePerson(Dataset):
    def __init__(self, rows):
        self.rows = rows
        self.cut = transforms.Compose([transforms.Resize(40), transforms.RandomCrop(32)])

    def __getitem__(self, i):
        first, second = self.rows[i]
        return self.cut(rgb(first)), self.cut(rgb(second))


def albumentations_twice(photo, labels):
    flip = A.HorizontalFlip()
    image = flip(image=np.array(rgb(photo)))["image"]
    return image, torch.from_numpy(flip(image=np.array(Image.open(labels)))["image"]).long()  # expect: tensor-pairing


def albumentations_reseeded(photo, labels, seed):
    flip = A.HorizontalFlip()
    random.seed(seed)
    image = flip(image=np.array(rgb(photo)))["image"]
    random.seed(seed)
    return image, torch.from_numpy(flip(image=np.array(Image.open(labels)))["image"]).long()


def mean_colours(first, second):
    net = nn.Conv2d(3, 3, 1)
    transform = transforms.Compose([transforms.RandomCrop(32), transforms.ToTensor()])
    for batch in DataLoader(Pairs(first, second, transform)):
        F.l1_loss(net(batch["A"]).mean((2, 3)), batch["B"].mean((2, 3)))


def thresholded_target(first, second):
    net = nn.Conv2d(3, 3, 1)
    transform = transforms.Compose([transforms.RandomRotation(9), transforms.ToTensor()])
    for batch in DataLoader(Pairs(first, second, transform)):
        F.binary_cross_entropy_with_logits(net(batch["A"]), (batch["B"] > 0.5).float())  # expect: tensor-pairing
