"""Runs `mypy-tensor-domains` on small projects."""

import contextlib
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

from mypy_tensor_domains.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-m", "mypy_tensor_domains"]

MODEL = """\
from torch import nn


def build():
    return nn.Sequential(nn.Linear(4, 3), nn.Softmax(dim=1))
"""
FIXED_MODEL = MODEL.replace(", nn.Softmax(dim=1)", "")
TRAIN = """\
import torch.nn.functional as F
from model import build


def step(x, y):
    return F.cross_entropy(build()(x), y)
"""
BUG = """\
import torch.nn.functional as F


def step(x, y):
    return F.cross_entropy(F.softmax(x, dim=1), y)
"""
OPT_IN_BUG = """\
from mypy_tensor_domains import Unit


def density(image: Unit):
    return image.log()
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines() if line]


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def run(folder, *arguments):
    """Run the command in this process, with `folder` as the working directory."""
    if arguments[:1] == ("check",):  # A process in which torch has started threads must not fork.
        arguments = ("check", "--jobs", "1", *arguments[1:])
    out, err = io.StringIO(), io.StringIO()
    with contextlib.chdir(folder), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def flagged(folder, *arguments):
    """The file of each error that `check` reports."""
    result = run(folder, "check", "--output", "json", *arguments)
    files = [row["file"] for row in result.rows if row["severity"] == "error"]
    assert result.status == (1 if files else 0), result.err
    return files


def notebook(*cells, **fields):
    """A notebook as Jupyter saves it. A cell that starts with `## ` is Markdown."""
    saved = [
        {
            "cell_type": "markdown" if cell.startswith("## ") else "code",
            "metadata": {},
            "source": cell.splitlines(keepends=True),
        }
        for cell in cells
    ]
    return json.dumps({"cells": saved, "metadata": {}, "nbformat": 4, **fields}, indent=1)
