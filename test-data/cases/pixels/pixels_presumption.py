import torch
from torchvision import transforms as T
from torchvision.transforms import v2

MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]

never_applied = v2.Compose([
    v2.RandomResizedCrop(32),
    v2.ToDtype(torch.float32),
    v2.Normalize(MEAN, STD),  # expect: tensor-scale
])

applied_to_floats = v2.Compose([v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])
applied_to_floats(torch.rand(3, 8, 8))

inner = v2.Compose([v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])
outer = v2.Compose([T.ToTensor(), inner])

no_conversion = T.Compose([T.Resize(32), T.Normalize(MEAN, STD)])


def opaque_first(load):
    return v2.Compose([load, v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])  # expect: tensor-scale


def opaque_later(augment):
    return v2.Compose([v2.ToImage(), augment, v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])


def opaque_run(extra):
    return v2.Compose([T.ToTensor(), *extra, v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])


def opaque_inside(augment):
    first = T.Compose([T.ToTensor(), augment])
    return v2.Compose([first, v2.ToDtype(torch.float32), v2.Normalize(MEAN, STD)])


def opaque_by_hand(picture, augment):
    x = augment(T.ToTensor()(picture))
    return v2.Normalize(MEAN, STD)(v2.ToDtype(torch.float32)(x))


def scaled_on_one_path(scale):
    steps = [v2.ToImage(), v2.ToDtype(torch.float32)]
    if scale:
        steps.append(lambda x: x / 255)
    return v2.Compose([*steps, v2.Normalize(MEAN, STD)])


def scale_unknown(scale):
    return v2.Compose([v2.ToImage(), v2.ToDtype(torch.float32, scale), v2.Normalize(MEAN, STD)])


def presumed_scaling_is_not_doubled(array):
    return T.ToTensor()(array) / 255


class Halve:
    def __call__(self, x):
        return x * 2 - 1


own_step = T.Compose([T.ToTensor(), Halve(), T.Normalize(MEAN, STD)])  # expect: tensor-scale


def mended_afterwards():
    steps = T.Compose([T.PILToTensor(), T.Normalize(MEAN, STD)])
    steps.transforms.insert(1, T.ConvertImageDtype(torch.float32))
    return steps
