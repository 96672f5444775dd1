from corpus import English, German
from torch import nn

from mypy_tensor_domains import Index, Logit


class Translator(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed = nn.Embedding(6, 16)
        self.encoder = nn.GRU(16, 16, batch_first=True)
        self.head = nn.Linear(16, 6)

    def forward(self, words: Index[English]) -> Logit[German]:
        states, _ = self.encoder(self.embed(words))
        return self.head(states)
