"""Measure what each bug of examples/classifier costs in validation accuracy.

Each row trains the fixed project with only that row's edits, once for each seed.
"""

import argparse
import runpy
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import torch

CLASSIFIER = Path(__file__).resolve().parent.parent / "examples" / "classifier"

NORMALIZE = "        v2.Normalize(mean=[0.38, 0.38, 0.38], std=[0.25, 0.25, 0.25]),\n"
FLIP = "Flip(),\n        v2.ToDtype(torch.float32"
SOFTMAX = ("model.py", "self.features(images))", "self.features(images)).softmax(dim=1)")
UNSCALED = ("data.py", f"{FLIP}, scale=True)", f"{FLIP})")
DRIFT = ("data.py", f"{NORMALIZE}    ]\n)\n\n", "    ]\n)\n\n")
VARIANTS = {
    "None (`fixed/`)": [],
    "Softmax before the loss": [SOFTMAX],
    "Unscaled `ToDtype` in training": [UNSCALED],
    "Unscaled `ToDtype` in training and validation": [("data.py", ", scale=True", "")],
    "No `Normalize` in validation": [DRIFT],
    "All three (`wrong/`)": [SOFTMAX, UNSCALED, DRIFT],
}


def write_variant(edits, folder):
    shutil.copytree(CLASSIFIER / "fixed", folder, ignore=shutil.ignore_patterns(".*", "__*"))
    for name, old, new in edits:
        text = (folder / name).read_text()
        if old not in text:
            sys.exit(f"{CLASSIFIER / 'fixed' / name} no longer contains {old!r}")
        (folder / name).write_text(text.replace(old, new))


def load_main(folder):
    """The `main` of the folder's train.py. The next project may reuse its modules' names."""
    sys.path.insert(0, str(folder))
    try:
        return runpy.run_path(str(folder / "train.py"))["main"]
    finally:
        sys.path.remove(str(folder))
        for source in folder.glob("*.py"):
            sys.modules.pop(source.stem, None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--noise", type=float, default=25, help="std of the pixel noise, of 255")
    options = parser.parse_args()
    seeds = range(options.seeds)
    if not seeds:
        parser.error("--seeds must be at least 1")
    torch.set_num_threads(1)
    print("| Bug | Mean accuracy | Worst seed | Best seed |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "shapes")
        runpy.run_path(str(CLASSIFIER / "make_data.py"))["main"](data, options.noise)
        for number, (name, edits) in enumerate(VARIANTS.items()):
            folder = Path(scratch, str(number))
            write_variant(edits, folder)
            train = load_main(folder)
            scores = [train(data, seed) for seed in seeds]
            figures = (statistics.mean(scores), min(scores), max(scores))
            print(f"| {name} | {' | '.join(f'{x:.1%}' for x in figures)} |", flush=True)


if __name__ == "__main__":
    main()
