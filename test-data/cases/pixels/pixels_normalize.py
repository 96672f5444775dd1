import torch
from PIL import Image
from torchvision import transforms as T
from torchvision.io import decode_image
from torchvision.transforms import v2
from torchvision.transforms.v2 import functional as VF

from mypy_tensor_domains import Signed, Unit

MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
BYTE_MEAN, BYTE_STD = [123.7, 116.3, 103.5], [58.4, 57.1, 57.4]


def unit(path):
    return T.ToTensor()(Image.open(path).convert("RGB"))


def unscaled(path):
    x = VF.to_dtype(decode_image(path), torch.float32)
    VF.normalize(x, BYTE_MEAN, BYTE_STD)
    VF.normalize(VF.normalize(x, [0.0], [255.0]), MEAN, STD)
    return VF.normalize(x, MEAN, STD)  # expect: tensor-scale "gets pixels in 0..255"


def statistics_for_bytes(path):
    VF.normalize(unit(path) * 255, BYTE_MEAN, BYTE_STD)
    return VF.normalize(unit(path), BYTE_MEAN, BYTE_STD)  # expect: tensor-scale "expects pixels in 0..255"


def statistics_divided(path):
    VF.normalize(unit(path), [m / 255 for m in BYTE_MEAN], [s / 255 for s in BYTE_STD])
    VF.normalize(unit(path), MEAN, [1 / 255] * 3)
    return VF.normalize(unit(path), [m / 255 for m in MEAN], [s / 255 for s in STD])  # expect: tensor-scale


def twice(path):
    x = VF.normalize(unit(path), [0.5], [0.5])
    VF.normalize(x, [-0.03, -0.088, -0.188], [0.458, 0.448, 0.45])
    VF.normalize(VF.normalize(x, [-1.0], [2.0]), MEAN, STD)
    return VF.normalize(x, MEAN, STD)  # expect: tensor-scale "normalized to [-1, 1]"


def twice_on_request(path, again):
    x = VF.normalize(unit(path), MEAN, STD)
    if again:
        x = VF.normalize(x, MEAN, STD)
    return x


def divided_by_a_scaler(path):
    return VF.normalize(unit(path), [0.0], [255.0])  # expect: tensor-scale


def in_place(path):
    x = unit(path)
    v2.Normalize(MEAN, STD, inplace=True)(x)
    return VF.adjust_brightness(x, 1.2)  # expect: tensor-scale


def not_floats(path):
    VF.normalize(decode_image(path), MEAN, STD)  # expect: tensor-dtype "gets uint8"
    return VF.normalize(Image.open(path), MEAN, STD)  # expect: tensor-dtype "gets a PIL image"


def unknown_statistics(path, mean, std):
    x = VF.normalize(decode_image(path).float(), mean, std)
    return VF.adjust_brightness(VF.normalize(x, MEAN, [2.0, 2.0, 2.0]), 1.2)


def one_mistake(path):
    x = VF.normalize(decode_image(path).float(), MEAN, STD)  # expect: tensor-scale
    return VF.to_pil_image(x * torch.tensor(STD).view(3, 1, 1) + torch.tensor(MEAN).view(3, 1, 1))


def declared(x: Signed, y: Unit):
    VF.normalize(y, MEAN, STD)
    VF.normalize(torch.nn.Conv2d(3, 3, 1)(y).tanh(), MEAN, STD)
    return VF.normalize(x, MEAN, STD)  # expect: tensor-scale
