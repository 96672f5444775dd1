from typing import NamedTuple

import torch
import torch.nn.functional as F
from PIL import Image
from torch.utils import data
from torchvision import datasets, ops, transforms
from torchvision.io import decode_image
from torchvision.utils import save_image


def normalized():
    return transforms.Compose([transforms.ToTensor(), transforms.Normalize([0.5] * 3, [0.25] * 3)])


class Sample(NamedTuple):
    image: torch.Tensor
    weight: float


class Photos(data.Dataset):
    def __init__(self, paths, pack):
        self.paths, self.pack, self.transform = paths, pack, normalized()

    def __len__(self):
        return len(self.paths)

    def __getitem__(self, i):
        return self.pack(self.transform(Image.open(self.paths[i]).convert("RGB")))


class Stream(data.IterableDataset):
    def __init__(self, paths):
        self.paths = paths

    def __iter__(self):
        for path in self.paths:
            yield normalized()(Image.open(path).convert("RGB"))


def dict_samples(paths):
    for batch in data.DataLoader(Photos(paths, lambda x: {"image": x})):
        save_image(batch["image"], "a.png")  # expect: tensor-scale


def named_samples(paths):
    batch = next(iter(data.DataLoader(Photos(paths, lambda x: Sample(x, 1.0)))))
    save_image(batch.image, "a.png")  # expect: tensor-scale


def stream(paths):
    for images in data.DataLoader(Stream(paths)):
        save_image(images, "a.png")  # expect: tensor-scale


def wrappers(root, indices):
    both = datasets.ImageFolder(root, normalized()) + datasets.SVHN(root, transform=normalized())
    for images, _ in data.DataLoader(data.Subset(both, indices)):
        save_image(images, "a.png")  # expect: tensor-scale


def members_that_differ(root):
    plain = datasets.SVHN(root, transform=transforms.ToTensor())
    for images, _ in data.DataLoader(data.ConcatDataset([plain, datasets.ImageFolder(root, normalized())])):
        save_image(images, "a.png")


def custom_collation(root):
    def restore(batch):
        return torch.stack([image for image, _ in batch]) * 0.25 + 0.5

    def keep(batch):
        return data.default_collate(batch)[0]

    folder = datasets.ImageFolder(root, normalized())
    for images in data.DataLoader(folder, collate_fn=restore):
        save_image(images, "a.png")
    for images in data.DataLoader(folder, collate_fn=keep):
        save_image(images, "a.png")  # expect: tensor-scale


def transform_set_later(root):
    folder = datasets.ImageFolder(root, normalized())
    folder.transform = transforms.ToTensor()
    save_image(folder[0][0], "a.png")


def custom_loader(root):
    return datasets.ImageFolder(
        root,
        transforms.Normalize([0.5] * 3, [0.25] * 3),  # expect: tensor-scale
        loader=lambda path: decode_image(path).float(),
    )


def data_bypasses_the_transform(root):
    digits = datasets.MNIST(root, transform=transforms.ToTensor())
    normalize = transforms.Normalize([0.13], [0.31])  # expect: tensor-scale
    for x, _ in data.DataLoader(data.TensorDataset(digits.data.float(), digits.targets)):
        normalize(x)


def each_batch_is_new(root):
    digits = datasets.MNIST(root)
    for _ in range(3):
        for (x,) in data.DataLoader(data.TensorDataset(digits.data.float())):
            x /= 255


def python_floats_become_doubles(paths, model):
    for _, target in data.DataLoader(Photos(paths, lambda x: (x, 1.0))):
        F.binary_cross_entropy(torch.rand(4), target)  # expect: tensor-dtype
        F.binary_cross_entropy(torch.rand(4), target.float())


def focal(scores, target):
    ops.sigmoid_focal_loss(scores, target)
    return ops.sigmoid_focal_loss(scores.sigmoid(), target)  # expect: tensor-domain


def changed_in_place(root):
    for step, (images, _) in enumerate(data.DataLoader(datasets.ImageFolder(root, transforms.ToTensor()))):
        images.sub_(0.5).div_(0.25)
        save_image(images, f"{step}.png")  # expect: tensor-scale
