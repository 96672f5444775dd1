import cv2
import torch
from torch import nn
from torchvision import models
from torchvision.datasets import ImageFolder
from torchvision.io import decode_image
from torchvision.models import EfficientNet_V2_L_Weights, ResNet18_Weights, resnet18
from torchvision.models.detection import fasterrcnn_resnet50_fpn, ssd300_vgg16
from torchvision.models.segmentation import deeplabv3_resnet50
from torchvision.transforms import v2

MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]


def read(path):
    return decode_image(path, mode="RGB")[None]


def unscaled_is_wrong_even_for_training(path):
    model = resnet18(weights="DEFAULT").train()
    return model(read(path).float())  # expect: tensor-weights "but gets pixels in 0..255"


def still_bytes(path):
    return resnet18()(read(path))  # expect: tensor-dtype


def legacy_keyword(path):
    return models.vgg16(pretrained=True).eval()(read(path) / 255)  # expect: tensor-weights


def legacy_position(path):
    return models.alexnet(True).eval()(read(path) / 255)  # expect: tensor-weights


def by_name(path):
    weights = models.get_weight("ViT_B_16_Weights.DEFAULT")
    model = models.get_model("vit_b_16", weights=weights).eval()
    return model(read(path) / 255)  # expect: tensor-weights "vit_b_16"


def weights_with_other_statistics(path):
    model = models.efficientnet_v2_l(weights="DEFAULT").eval()
    model(EfficientNet_V2_L_Weights.DEFAULT.transforms()(read(path)))
    return model(ResNet18_Weights.DEFAULT.transforms()(read(path)))  # expect: tensor-weights


def statistics_of_the_preset(path):
    preset = ResNet18_Weights.DEFAULT.transforms()
    return resnet18(weights="DEFAULT").eval()(v2.Normalize(preset.mean, preset.std)(read(path) / 255))


def preset_on_normalized_pixels(path):
    preset = ResNet18_Weights.DEFAULT.transforms()  # expect: tensor-scale
    return preset(v2.Normalize(MEAN, STD)(read(path) / 255))


def segmenter(path):
    model = deeplabv3_resnet50(weights="DEFAULT").eval()
    return model(read(path) / 255)["out"]  # expect: tensor-weights


def detector(path):
    model = fasterrcnn_resnet50_fpn(weights="DEFAULT")
    model([read(path)[0] / 255])
    return model([v2.Normalize(MEAN, STD)(read(path)[0] / 255)])  # expect: tensor-weights


def detector_that_does_not_normalize(path):
    model = ssd300_vgg16(weights="DEFAULT", image_mean=[0, 0, 0], image_std=[1, 1, 1])
    return model([v2.Normalize(MEAN, STD)(read(path)[0] / 255)])


def blue_first(path):
    image = torch.from_numpy(cv2.imread(path)).permute(2, 0, 1)[None] / 255
    return resnet18(weights="DEFAULT")(v2.Normalize(MEAN, STD)(image))  # expect: tensor-channels


def first_layers(path):
    return models.vgg19(weights="DEFAULT").features[:9].eval()(read(path) / 255)  # expect: tensor-weights


def all_but_the_head(path):
    trunk = nn.Sequential(*list(resnet18(weights="DEFAULT").children())[:-1]).eval()
    return trunk(read(path) / 255)  # expect: tensor-weights


def head_removed(path):
    model = resnet18(weights="DEFAULT")
    model.fc = nn.Identity()
    return model.eval()(read(path) / 255)  # expect: tensor-weights


def later_layers(path):
    return models.vgg19(weights="DEFAULT").features[4:9].eval()(read(path) / 255)


def new_head(path):
    model = resnet18(weights="DEFAULT")
    model.fc = nn.Linear(512, 3)
    return model.eval()(read(path) / 255)


def trained_afterwards(path):
    model = resnet18(weights="DEFAULT").eval()
    before = model(read(path) / 255)
    model.train()
    return before


def new_first_layer(path):
    model = resnet18(weights="DEFAULT")
    model.conv1 = nn.Conv2d(3, 64, 3)
    return model.eval()(read(path).float())


def scaling_folded_into_the_first_layer(path):
    model = resnet18(weights="DEFAULT").eval()
    model.conv1.weight.data /= 255
    return model(read(path).float())


def own_checkpoint(path, state):
    model = resnet18(weights="DEFAULT").eval()
    model.load_state_dict(state)
    return model(read(path).float())


def weights_unknown(path, pretrained):
    return resnet18(pretrained=pretrained).eval()(read(path).float())


def inception_told_not_to_convert(path):
    model = models.inception_v3(weights="DEFAULT", transform_input=False).eval()
    return model(read(path) / 127.5 - 1)


def from_the_hub(path):
    model = torch.hub.load("pytorch/vision:v0.10.0", "resnet18", pretrained=True).eval()
    return model(read(path) / 255)  # expect: tensor-weights


def from_another_hub(path):
    return torch.hub.load("someone/else", "resnet18", pretrained=True).eval()(read(path) / 255)


def fine_tuned_in_eval_mode(root):
    model = resnet18(weights="DEFAULT").eval()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for x, y in torch.utils.data.DataLoader(ImageFolder(root, v2.ToTensor())):
        nn.functional.cross_entropy(model(x), y).backward()
        optimizer.step()
