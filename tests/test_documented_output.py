"""Runs the commands that README.md and docs/ show, and compares what they print.

In a fenced `console` block, each `$ mypy ...` and `$ mypy-tensor-domains ...` is run from the
repository's root, or from where a `$ cd` before it leads. A line of `...` stands for any lines.
If the command names a bare `.py` file at the root, the last `python` block above is that file.
"""

import re
import shlex
import sys

import command_line
import mypy_runs
import pytest
from command_line import ROOT

BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PROMPT = re.compile(r"^\$ (.*)\n", re.MULTILINE)


def shown_commands():
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]:
        source = ""
        for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
            if language == "python":
                source = block
                continue
            folder = ROOT
            _, *parts = PROMPT.split(block)
            for line, output in zip(parts[::2], parts[1::2], strict=True):
                for command in line.split(" && "):
                    program, *arguments = shlex.split(command, comments=True)
                    program = program.rpartition("/")[2]
                    if program == "cd":
                        folder = folder / arguments[0]
                    elif program in ("mypy", "mypy-tensor-domains"):
                        name = f"{page.name}: {command}"
                        named = re.findall(r"\w+\.py\b", command) if folder == ROOT else []
                        files = {file: source for file in named if f"/{file}" not in command}
                        yield pytest.param(folder, files, [program, *arguments], output, id=name)


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """Shared, so that mypy reads torch once."""
    return str(tmp_path_factory.mktemp("cache"))


@pytest.mark.xdist_group("documented-output")
@pytest.mark.parametrize(("folder", "files", "words", "shown"), list(shown_commands()))
def test_command_prints_what_is_shown(folder, files, words, shown, cache, tmp_path):
    program, *arguments = words
    if files:
        command_line.write(folder := tmp_path, files)
    if program == "mypy":
        command = [sys.executable, "-m", "mypy", *arguments]
        result = mypy_runs.run(command, folder, MYPY_CACHE_DIR=cache)
    else:
        result = command_line.run(folder, *arguments)
    printed = [line.rstrip() for line in (result.out + result.err).strip("\n").splitlines()]
    expected = shown.strip("\n").splitlines()
    pattern = "".join("(.*\n)*" if line == "..." else re.escape(line) + "\n" for line in expected)
    if not re.fullmatch(pattern, "\n".join([*printed, ""])):
        assert printed == expected
