# mypy: enable-error-code="tensor-advice"
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, models, transforms

NORMALIZE = transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225])


def read(path, *steps):
    return transforms.Compose([*steps, transforms.ToTensor(), NORMALIZE])(Image.open(path))[None]


def sizes(path):
    older, newer = models.resnet50(pretrained=True), models.resnet50(weights="DEFAULT")
    image = read(path, transforms.Resize(256), transforms.CenterCrop(224))
    older(image)
    newer(image)  # expect: tensor-advice "resized to 232 and cropped to 224"
    newer(read(path, transforms.RandomResizedCrop(224)))
    newer(models.ResNet50_Weights.DEFAULT.transforms()(Image.open(path))[None])


def fine_tuned_without_normalizing(path):
    model = models.resnet18(weights="DEFAULT")
    model.fc = nn.Linear(512, 2)
    return model(transforms.ToTensor()(Image.open(path))[None])  # expect: tensor-advice


def order(root):
    DataLoader(datasets.MNIST(root, train=True), shuffle=True)
    DataLoader(datasets.MNIST(root, train=False))
    DataLoader(datasets.MNIST(root, train=False), shuffle=True)  # expect: tensor-advice
