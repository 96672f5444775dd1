"""Draw noisy pictures of four shapes into FOLDER/train and FOLDER/val, one subfolder a class."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

SIZE = 16
SHAPES = {
    "cross": lambda x, y: (np.minimum(abs(x), abs(y)) < 0.3) & (np.maximum(abs(x), abs(y)) < 1),
    "ring": lambda x, y: abs(np.hypot(x, y) - 0.8) < 0.22,
    "square": lambda x, y: np.maximum(abs(x), abs(y)) < 0.8,
    "triangle": lambda x, y: (y < 0.9) & (2 * abs(x) < y + 1),
}


def draw(inside, noise, rng):
    y, x = np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2
    radius, (left, top) = rng.uniform(4, 6), rng.uniform(-2, 2, 2)
    shape = inside((x - left) / radius, (y - top) / radius)
    pixels = np.where(shape[..., None], rng.uniform(110, 255, 3), rng.uniform(0, 145, 3))
    noisy = pixels + rng.normal(0, noise, pixels.shape)
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def main(root, noise=25):
    rng = np.random.default_rng(0)
    for split, count in (("train", 200), ("val", 100)):
        for name, inside in SHAPES.items():
            folder = Path(root, split, name)
            folder.mkdir(parents=True, exist_ok=True)
            for number in range(count):
                draw(inside, noise, rng).save(folder / f"{number}.png")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: make_data.py FOLDER")
    main(sys.argv[1])
