"""Extreme programs finish under a cap on memory, and the bug beside them is still found."""

import json
import resource
import subprocess

import pytest
from command_line import BUG, COMMAND, flagged, write

CAP = 2 << 30


def nested_branches(depth):
    lines = ["def nested(x, flags):"]
    for level in range(1, depth + 1):
        lines += [f"{' ' * level}x = x.exp()", f"{' ' * level}if flags[{level}]:"]
    return "\n".join([*lines, f"{' ' * (depth + 1)}return x"])


def nested_loops(depth):
    lines = [f"{' ' * (level + 1)}for x{level} in x:" for level in range(depth)]
    return "\n".join(["def loops(x):", " n = 0", *lines, f"{' ' * (depth + 1)}n = [n, n]"])


EXTREMES = {
    "recursion": "def a(x): return a(b(x)) + b(a(x))\ndef b(x): return a(x) * b(x)\na(1)",
    "long sum": "def total(x):\n    x = x.sigmoid()\n    return " + " + ".join(["x"] * 5000),
    "huge list": "zeros = [0] * 10**9\nmore = zeros * 10**9\ntext = 'a' * 10**10",
    "huge power": "a = 2 ** 10**9\nb = 1 << 10**10\nc = 9.0 ** 9 ** 9\nd = list(range(10**12))",
    "doubling": "x, s = [1], 'a'\n" + "x = [x, x] + x + x; s = s + s; d = {1: x, 2: x}\n" * 200,
    "nested branches": nested_branches(50),
    "nested loops": nested_loops(19),
    "branches in a row": "def row(f):\n    x = []\n" + "    if f(): x.append(F)\n" * 500,
    "call tree": "".join(f"def f{n}(x): return f{n + 1}(x), f{n + 1}(x)\n" for n in range(60)),
    "long file": "".join(f"def f{n}(x):\n    return F.relu(x) + {n}\n" for n in range(50_000)),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_extreme_program(name, tmp_path):
    write(tmp_path, {"extreme.py": BUG + EXTREMES[name] + "\n"})
    done = subprocess.run(
        [*COMMAND, "check", "--output", "json", "."],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    errors = [row for row in map(json.loads, done.stdout.splitlines()) if row["code"]]
    assert [(row["line"], row["code"]) for row in errors] == [(5, "tensor-domain")], done.stderr


def test_top_levels_that_use_each_other(tmp_path):
    files = {
        "a.py": f"import b\nX = b.Y\n{BUG}",
        "b.py": f"from c import *\nY = Z\n{BUG}",
        "c.py": f"from b import *\nfrom a import X\nZ = X\n{BUG}",
    }
    write(tmp_path, files)
    assert flagged(tmp_path, ".") == list(files)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        pytest.param("#" * (5 << 20), "larger than 4 MB", id="size"),
        pytest.param("x = " + "(" * 500 + ")" * 500, "does not parse", id="nesting"),
    ],
)
def test_a_file_past_a_limit_is_named(text, reason, tmp_path):
    write(tmp_path, {"past.py": BUG + text})
    done = subprocess.run(
        [*COMMAND, "check", "."], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert "past.py" in done.stdout + done.stderr
    assert reason in done.stdout + done.stderr


SOURCE = "from modèle import prédire\n" + BUG.replace("F.softmax(x, dim=1)", "prédire(x)")
STUB = "from mypy_tensor_domains import Prob\n\nclass É:\n    pass\n\ndef prédire(x) -> Prob: ...\n"
SPELLINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "latin-1": lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_encodings_of_source_and_stubs(spelling, tmp_path):
    encode = SPELLINGS[spelling]
    write(tmp_path, {"données/entraîner.py": encode(SOURCE), "données/modèle.pyi": encode(STUB)})
    assert flagged(tmp_path, ".") == ["données/entraîner.py"]
