"""`trace` and `survival` on real torchvision pipelines."""

import doctest
import io
import pickle
import random
import re
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from torch import nn
from torchvision import models, tv_tensors
from torchvision import transforms as v1
from torchvision.transforms import _presets, v2

from mypy_tensor_domains import Logit, Signed
from mypy_tensor_domains.runtime import survival, trace
from mypy_tensor_domains.runtime.stages import _TAKE_UNIT_FLOATS

PIXELS = np.random.default_rng(0).integers(0, 256, (12, 16, 3), dtype=np.uint8)
PHOTO = Image.fromarray(PIXELS)
MEAN, STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
NORMALIZE = v2.Normalize(MEAN, STD)
SCALED = v2.Compose([v2.ToImage(), v2.ToDtype(torch.float32, scale=True)])
UNSCALED = v2.Compose([v2.ToImage(), v2.ToDtype(torch.float32)])
BYTE_NORMALIZE = v2.Normalize([124, 116, 104], [58, 57, 57])
INVERSE = v2.Normalize(
    [-mean / std for mean, std in zip(MEAN, STD, strict=True)], [1 / std for std in STD]
)
PRESET = models.ResNet18_Weights.DEFAULT.transforms(crop_size=8, resize_size=8)


class Generator(nn.Module):
    def forward(self, images: "Signed") -> Logit:
        return images


def random_state():
    return pickle.dumps((random.getstate(), np.random.get_state(), torch.get_rng_state().tolist()))


def draws_from_everything(x):
    return x + random.random() + np.random.rand() + torch.rand(1)


def test_the_table():
    sample = torch.tensor([[[0, 255]]], dtype=torch.uint8)
    assert repr(trace([UNSCALED, v2.Normalize([0.5], [0.5])], sample)).splitlines() == [
        "   stage      kind    shape      dtype    min  max  mean   std    finite",
        "   (sample)   Tensor  [1, 1, 2]  uint8    0    255  127.5  127.5  yes",
        "   ToImage    Image   [1, 1, 2]  uint8    0    255  127.5  127.5  yes",
        "   ToDtype    Image   [1, 1, 2]  float32  0    255  127.5  127.5  yes",
        ">  Normalize  Image   [1, 1, 2]  float32  -1   509  254    255    yes",
        '>  "Normalize" expects floats in [0, 1], but gets values from 0 to 255',
    ]


@pytest.mark.parametrize(
    ("pipeline", "stage", "problem"),
    [
        ([UNSCALED, NORMALIZE, NORMALIZE], "Normalize", "expects floats in [0, 1]"),
        ([SCALED, NORMALIZE, NORMALIZE], "Normalize", "gets values from -2"),
        ([SCALED, BYTE_NORMALIZE], "Normalize", "expects floats in [0, 255]"),
        ([SCALED, NORMALIZE, v2.ColorJitter(0.2)], "ColorJitter", "expects floats in [0, 1]"),
        ([UNSCALED, v1.ToPILImage()], "ToPILImage", "expects floats in [0, 1]"),
        ([UNSCALED, PRESET], "ImageClassification", "expects floats in [0, 1]"),
        ([v2.ToImage(), NORMALIZE, SCALED], "Normalize", "raised TypeError"),
        ([UNSCALED, nn.Sequential(Generator())], "Generator", "expects Signed, but gets"),
    ],
)
def test_the_first_broken_stage_is_marked(pipeline, stage, problem):
    traced = trace(pipeline, PHOTO)
    assert [row.stage for row in traced.rows if row.problem] == [stage]
    assert problem in traced.broken.problem


@pytest.mark.parametrize(
    "pipeline",
    [
        v1.Compose([v1.ToTensor(), v1.Normalize(0.5, 0.5), Generator()]),
        [SCALED, v2.Resize(40, v2.InterpolationMode.BICUBIC), v2.ColorJitter(0.2), NORMALIZE],
        [UNSCALED, BYTE_NORMALIZE],
        [UNSCALED, v2.Normalize([0.0] * 3, [255.0] * 3), NORMALIZE],
        [SCALED, NORMALIZE, INVERSE, v2.ToPILImage()],
        [v2.ToImage(), v2.RandAugment(), PRESET],
        [UNSCALED, v2.Grayscale(), v2.ToPILImage("F")],
        [SCALED, v2.RandomApply([NORMALIZE], p=0), NORMALIZE, torch.exp, lambda x: x.tolist()],
    ],
)
def test_right_pipelines_are_not_marked(pipeline):
    assert trace(pipeline, PHOTO).broken is None


def test_the_stages_that_are_judged_exist():
    assert all(hasattr(v2, name) or hasattr(_presets, name) for name in _TAKE_UNIT_FLOATS)


def test_a_subclass_that_runs_in_its_own_way_is_one_stage():
    class Residual(nn.Sequential):
        def forward(self, x):
            return x + super().forward(x)

    _, row = trace(Residual(nn.Identity()), torch.ones(1)).rows
    assert (row.stage, row.summary.max) == ("Residual", 2)


def test_the_first_array_of_a_sample_is_described():
    rows = trace([SCALED], {"name": "a", "image": PHOTO, "label": 1}).rows
    assert [row.kind for row in rows] == ["PIL", "Image", "Image"]


def test_values_that_are_not_finite_are_left_out_of_the_statistics():
    summary = trace(torch.log, torch.tensor([-1.0, 0.0, 1.0])).rows[1].summary
    assert (summary.min, summary.max, summary.finite) == (0, 0, False)


def test_a_stage_must_be_callable():
    with pytest.raises(TypeError, match="must be callable, but one is None"):
        trace([SCALED, None], PHOTO)


@pytest.mark.parametrize(
    "pipeline", [[SCALED, NORMALIZE, INVERSE], [UNSCALED, NORMALIZE], [UNSCALED, BYTE_NORMALIZE]]
)
def test_pictures_have_normalization_undone(pipeline):
    traced = trace(pipeline, PHOTO)
    pictures = re.findall(r'base64,([^"]+)', traced._repr_html_())
    assert len(pictures) == len(traced.rows)
    for picture in pictures:
        assert np.array_equal(Image.open(io.BytesIO(b64decode(picture))), PIXELS)


def test_text_in_html_stays_text():
    def fail(_):
        raise ValueError("<script>")

    html = trace([lambda x: x, fail], PHOTO)._repr_html_()
    assert "&lt;lambda&gt;" in html
    assert "&lt;script&gt;" in html


@pytest.mark.parametrize("run", [trace, lambda *given: survival(*given, torch.any, draws=3)])
def test_the_sample_and_the_random_state_are_left_alone(run):
    sample, before = torch.ones(2, requires_grad=True) * 2, random_state()
    run(lambda x: draws_from_everything(x.add_(1)), sample)
    assert random_state() == before
    assert sample.tolist() == [2, 2]


def test_the_random_state_is_put_back_after_an_error():
    before = random_state()
    with pytest.raises(ZeroDivisionError):
        survival(draws_from_everything, 0, lambda _: 1 / 0)
    assert random_state() == before


def test_the_share_of_crops_that_keep_a_corner():
    torch.manual_seed(0)
    mask = tv_tensors.Mask(torch.arange(9).view(3, 3))
    result = survival(v2.RandomCrop(2), (torch.ones(1, 3, 3), mask), lambda out: 0 in out[1])
    assert result.share == pytest.approx(0.25, abs=0.06)
    assert (result.distinct, result.draws) == (4, 500)


def test_a_random_crop_that_is_always_the_same():
    result = survival(v2.RandomCrop((12, 16)), PHOTO, lambda image: image.width == 16, draws=20)
    assert str(result) == "The probe held after 100.0% of 20 draws, with 1 distinct output"


def test_survival_needs_a_draw():
    with pytest.raises(ValueError, match="at least one draw"):
        survival(SCALED, PHOTO, bool, draws=0)


def test_the_outputs_in_the_docs_are_true():
    page = Path(__file__).parent.parent / "docs" / "runtime.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert attempted
    assert not failed
