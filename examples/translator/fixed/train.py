import torch
import torch.nn.functional as F
from corpus import sentences
from model import Translator


def main():
    torch.manual_seed(0)
    model = Translator()
    optimizer = torch.optim.Adam(model.parameters(), lr=0.02)
    for _ in range(60):
        english, german = sentences(32)
        scores = model(english)
        loss = F.cross_entropy(scores.flatten(0, 1), german.flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    english, german = sentences(200)
    return (model(english).argmax(dim=-1) == german).float().mean().item()


if __name__ == "__main__":
    print(f"accuracy {main():.3f}")
