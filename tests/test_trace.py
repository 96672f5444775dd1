"""The `trace` command."""

import re

import pytest
from command_line import ROOT, run, write

DATA = """\
import torch
from torchvision.transforms import v2

prepare = v2.Compose(
    [
        v2.ToImage(),
        v2.RandomHorizontalFlip(),
        v2.ToDtype(torch.float32),
        v2.Normalize([0.5], [0.5]),
    ]
)
"""
OTHERS = """\
import albumentations as A
from torch import nn
from torchvision import transforms as T
from elsewhere import augment, flag

def to_gray(picture):
    return picture.convert("L")

finish = T.Compose([T.ToTensor(), T.Normalize([0.5], [0.25])])
by_split = {"train": T.Compose([T.Grayscale(), *([T.RandomCrop(8)] if flag else []), finish])}
steps = [to_gray, T.ToTensor(), augment, T.ConvertImageDtype(float)]
layers = nn.Sequential(T.Resize(8), T.RandomVerticalFlip())
named = A.Compose([A.HorizontalFlip(), A.ToFloat(), A.Normalize(), A.Normalize()])
model = nn.Sequential(nn.Linear(2, 2))
open("ran", "w")
"""


def trace(folder, target):
    write(folder, {"data.py": DATA, "others.py": OTHERS, "broken.py": "x = (", "empty.py": ""})
    return run(folder, "trace", target)


def rows(result):
    table = result.out.split("\n\n")[0].splitlines()[1:]
    return [re.split(r"\s{2,}", line[2:]) for line in table]


def test_marks_the_stage_that_goes_wrong_as_the_docs_show(tmp_path):
    result = trace(tmp_path, "data.py:prepare")
    assert result.status == 1
    assert [line[:11] for line in result.out.splitlines() if line[:1] == ">"] == ["> Normalize"]
    page = (ROOT / "docs" / "pipelines.md").read_text()
    assert DATA in page
    assert result.out in page


def test_spells_out_nested_and_optional_stages(tmp_path):
    result = trace(tmp_path, "others.py:by_split.train")
    assert result.status == 0
    assert [(row[0], row[-1]) for row in rows(result)] == [
        ("Grayscale", "no"),
        ("RandomCrop (optional)", "yes"),
        ("ToTensor", "no"),
        ("Normalize", "no"),
    ]
    assert rows(result)[-1][1:6] == ["Tensor", "float32", "[-2, 2]", "mean 0.5, std 0.25", "L"]
    assert not (tmp_path / "ran").exists()


def test_knows_nothing_after_a_step_out_of_sight(tmp_path):
    table = rows(trace(tmp_path, "others.py:steps"))
    assert [row[0] for row in table[:3]] == ["to_gray", "ToTensor", "elsewhere.augment"]
    assert table[2][1:] == ["?"] * 6


def test_follows_a_sequential(tmp_path):
    table = rows(trace(tmp_path, "others.py:layers"))
    assert [(row[0], row[-1]) for row in table] == [("Resize", "no"), ("RandomVerticalFlip", "yes")]


def test_marks_only_the_first_wrong_stage(tmp_path):
    result = trace(tmp_path, "others.py:named")
    assert [line[0] for line in result.out.splitlines()[1:5]] == [" ", " ", ">", " "]


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("others.py:model", "its pipelines are finish, by_split.train, steps, layers, named"),
        ("empty.py:prepare", "it has none"),
        ("data.py", "FILE:NAME"),
        ("absent.py:prepare", "cannot read absent.py"),
        (".:prepare", "cannot read ."),
        ("broken.py:x", "broken.py does not parse"),
    ],
)
def test_bad_usage(tmp_path, target, complaint):
    result = trace(tmp_path, target)
    assert (result.status, result.out) == (2, "")
    assert complaint in result.err
