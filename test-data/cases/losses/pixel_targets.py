import torch.nn.functional as F
from PIL import Image
from torchvision import transforms


def normalized_target(output, path):
    prepare = transforms.Compose([transforms.ToTensor(), transforms.Normalize((0.5,), (0.5,))])
    return F.binary_cross_entropy(output, prepare(Image.open(path)))  # expect: tensor-scale


def byte_target(output, path):
    image = transforms.PILToTensor()(Image.open(path).convert("RGB"))
    return F.binary_cross_entropy(output, image.float())  # expect: tensor-scale "0..255"


def scaled_target(output, path):
    return F.binary_cross_entropy(output, transforms.ToTensor()(Image.open(path)))


def mask_that_may_hold_only_zeros_and_ones(output, path):
    mask = transforms.PILToTensor()(Image.open(path).convert("L"))
    return F.binary_cross_entropy(output, mask.float())
