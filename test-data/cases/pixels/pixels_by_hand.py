import numpy as np
import torch
from PIL import Image
from torchvision import transforms as T
from torchvision.io import decode_image
from torchvision.transforms import functional as TF

MEAN = torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1)
STD = torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1)


def unit(path):
    return decode_image(path, mode="RGB") / 255


def mean_before_scale(path):
    right = (unit(path) - MEAN) / STD
    wrong = (decode_image(path).float() - MEAN) / STD  # expect: tensor-scale "Subtracting the mean"
    return right, wrong


def byte_mean(path):
    right = (unit(path) * 255 - 127.5) / 128
    return right, (unit(path) - 127.5) / 128  # expect: tensor-scale


def divided_twice(path):
    return unit(path) / 255  # expect: tensor-scale "Dividing by 255"


def divided_if_needed(path, is_raw):
    x = unit(path)
    if is_raw:
        x = x / 255
    y = unit(path)
    if y.max() > 1:
        y = y / 255
    return TF.normalize(x, [0.5], [0.5]), TF.normalize(y, [0.5], [0.5])


def through_numpy(path):
    crop = np.transpose(np.array(Image.open(path))[:, :, :3], (2, 0, 1))[:, 4:20, 4:20]
    x = torch.from_numpy(crop.astype(np.float32))
    TF.normalize(x / 255, [0.485, 0.456, 0.406], [0.229, 0.224, 0.225])
    return TF.normalize(x, [0.485, 0.456, 0.406], [0.229, 0.224, 0.225])  # expect: tensor-scale


def clamped(path):
    x = (unit(path) - MEAN) / STD
    (x * STD + MEAN).clamp(0, 1)
    (x * 0.5 + 0.5).clamp(0, 1)
    x.clamp(-3, 3)
    return (x + torch.rand(3, 8, 8) * 0.03).clamp(0, 1)  # expect: tensor-scale "Clamping"


def contrast_is_not_normalization(path):
    x = unit(path)
    return ((x - 0.5) * 2 + 0.5).clamp(0, 1), ((x - 0.2) / 0.6).clamp(0, 1), (1 - x).clamp(0, 1)


def undone_channel_by_channel(path):
    x = (unit(path) - MEAN) / STD
    y, z = x.clone(), x.clone()
    for c in range(3):
        x[c] = x[c] * STD[c] + MEAN[c]
        y[c] *= STD[c]
        y[c] += MEAN[c]
    for plane, m, s in zip(z, MEAN, STD):
        plane.mul_(s).add_(m)
    return T.ToPILImage()(x), T.ToPILImage()(y), T.ToPILImage()(z)


def mask_of_small_numbers(path):
    mask = torch.from_numpy(np.array(Image.open(path).convert("L"))).float()
    return mask - 0.5, mask.clamp(0, 1), TF.to_pil_image(mask), TF.to_pil_image(mask * 2 - 1)


def sixteen_bits(path):
    depth = torch.from_numpy(np.array(Image.open(path)).astype(np.float32))[None]
    return TF.normalize(depth / 65535, [0.5], [0.5]), depth / 256 / 256


def wrapped_around(path):
    x = unit(path) * 2 - 1
    (x * 127.5 + 127.5).byte()
    return (x * 255).byte()  # expect: tensor-scale "to uint8"


def attacked(path, step):
    (unit(path) + step).clamp(0, 1)
    return ((unit(path) - MEAN) / STD + step).clamp(0, 1)  # expect: tensor-scale
