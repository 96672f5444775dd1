import sys

import torch
from data import loaders
from model import ShapeNet
from torch import nn


def main(root, seed=0):
    torch.manual_seed(seed)
    train_loader, val_loader = loaders(root)
    model = ShapeNet(classes=4)
    criterion = nn.CrossEntropyLoss()
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    for _ in range(8):
        for images, labels in train_loader:
            loss = criterion(model(images), labels)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()

    model.eval()
    correct = 0
    with torch.no_grad():
        for images, labels in val_loader:
            correct += (model(images).argmax(dim=1) == labels).sum().item()
    return correct / len(val_loader.dataset)


if __name__ == "__main__":
    print(f"accuracy {main(sys.argv[1]):.3f}")
