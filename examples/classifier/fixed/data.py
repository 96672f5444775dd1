import torch
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder
from torchvision.transforms import v2

train_transform = v2.Compose(
    [
        v2.ToImage(),
        v2.RandomHorizontalFlip(),
        v2.ToDtype(torch.float32, scale=True),
        v2.Normalize(mean=[0.38, 0.38, 0.38], std=[0.25, 0.25, 0.25]),
    ]
)
val_transform = v2.Compose(
    [
        v2.ToImage(),
        v2.ToDtype(torch.float32, scale=True),
        v2.Normalize(mean=[0.38, 0.38, 0.38], std=[0.25, 0.25, 0.25]),
    ]
)


def loaders(root):
    train = ImageFolder(f"{root}/train", train_transform)
    val = ImageFolder(f"{root}/val", val_transform)
    return DataLoader(train, batch_size=32, shuffle=True), DataLoader(val, batch_size=100)
