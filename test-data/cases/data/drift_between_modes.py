import cv2
import torch
from PIL import Image
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms


def prepare(mean=None, std=None):
    steps = [transforms.ToTensor()]
    return transforms.Compose(steps + [transforms.Normalize(mean, std)] if mean else steps)


def train(model, transform):
    model.train()
    for x, y in DataLoader(datasets.ImageFolder("photos", transform), shuffle=True):
        nn.functional.cross_entropy(model(x), y).backward()


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Conv2d(3, 5, 32)

    def forward(self, x):
        return self.layer(x).flatten(1)


def other_statistics(model, path):
    train(model, prepare([0.5] * 3, [0.5] * 3))
    model.eval()
    return model(prepare([0.49] * 3, [0.25] * 3)(Image.open(path))[None])  # expect: tensor-drift


def rounded_statistics(model, path):
    train(model, prepare([0.4914, 0.4822, 0.4465], [0.2470, 0.2435, 0.2616]))
    model.eval()
    return model(prepare([0.49, 0.48, 0.45], [0.25, 0.24, 0.26])(Image.open(path))[None])


def other_channel_order(model, path):
    train(model, prepare())
    model.eval()
    return model(prepare()(cv2.imread(path))[None])  # expect: tensor-drift "trained on RGB, but gets BGR"


def statistics_out_of_sight(model, path, mean, std):
    train(model, transforms.Compose([transforms.ToTensor(), transforms.Normalize(mean, std)]))
    model.eval()
    return model(prepare([0.49] * 3, [0.25] * 3)(Image.open(path))[None])


def two_models(first, second, path):
    train(first, prepare([0.5] * 3, [0.5] * 3))
    second.eval()
    return second(prepare()(Image.open(path))[None])


def no_sign_of_a_model(show, path):
    show(prepare([0.5] * 3, [0.5] * 3)(Image.open(path)))
    with torch.no_grad():
        show(prepare()(Image.open(path)))


def fit():
    net = Net()
    train(net, prepare([0.4] * 3, [0.2] * 3))
    torch.save(net.state_dict(), "net.pt")


@torch.no_grad()
def predict(path):
    net = Net()
    net.load_state_dict(torch.load("net.pt"))
    net.eval()
    net(prepare([0.4] * 3, [0.2] * 3)(Image.open(path))[None])
    return net(transforms.ToTensor()(Image.open(path))[None])  # expect: tensor-drift "Net"


def another_benchmark(model, root):
    model.train()
    for x, _ in DataLoader(datasets.CIFAR10(root, transform=prepare([0.49] * 3, [0.25] * 3))):
        model(x)
    model.eval()
    for x, _ in DataLoader(datasets.SVHN(root, "test", prepare([0.44] * 3, [0.2] * 3))):
        model(x)


def teacher_with_its_own_statistics(state):
    student, teacher = Net(), Net()
    teacher.load_state_dict(state)
    teacher.eval()
    for x, _ in DataLoader(datasets.ImageFolder("photos", prepare())):
        nn.functional.mse_loss(student(transforms.Normalize([0.4] * 3, [0.2] * 3)(x)), teacher(x * 2 - 1)).backward()
