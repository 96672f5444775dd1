import torch
import torch.nn.functional as F
from torch import nn


def numbered(words):
    return {word: i for i, word in enumerate(sorted(set(words)))}


def two_dicts(sources, targets):
    source_ids, target_ids = numbered(sources), numbered(targets)
    table = nn.Embedding(len(source_ids) + 1, 8)
    table(torch.tensor([source_ids.get(word, 0) for word in sources]))
    table(torch.tensor([target_ids[word] for word in targets]))  # expect: tensor-index


def sized_by_the_list(text):
    words = sorted(set(text))
    table = nn.Embedding(len(words), 8)
    return table(torch.tensor([numbered(text)[word] for word in text]))


class Dictionary:
    def __init__(self):
        self.ids = {}

    def add(self, words):
        for word in words:
            if word not in self.ids:
                self.ids[word] = len(self.ids)

    def __len__(self):
        return len(self.ids)

    def __getitem__(self, word):
        return self.ids[word]


def two_objects(sources, targets):
    english, german = Dictionary(), Dictionary()
    english.add(sources)
    german.add(targets)
    table = nn.Embedding(len(english), 8)
    table(torch.tensor([english[word] for word in sources]))
    table(torch.tensor([german[word] for word in targets]))  # expect: tensor-index


def may_be_one_object(english, german, words):
    return nn.Embedding(len(english), 8)(torch.tensor([german[word] for word in words]))


def names(x):
    best = nn.Linear(8, 3)(x).argmax(-1).item()
    print(["cat", "dog", "bird"][best])
    print(["cat", "dog"][best])  # expect: tensor-index
