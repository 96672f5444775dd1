"""Runs the programs in test-data/cases through mypy: one run a folder, one test a file.

A line marked `# expect: CODE` or `# expect: CODE "text"` must get exactly that error, with the
text in its message. A line may carry several marks. Every other line must get no tensor error.
"""

import re
import sys

import pytest
from mypy_runs import REPOSITORY, Workspace

CASES = REPOSITORY / "test-data" / "cases"
MARK = re.compile(r'#\s*expect: ([\w-]+)(?: "(.*?)"(?=\s*(?:#|$)))?')


def family_of(file):
    return CASES / file.relative_to(CASES).parts[0]


@pytest.fixture(scope="module")
def errors_in(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("cases"), sys.executable)
    runs = {}

    def errors(file):
        family = family_of(file)
        if family not in runs:
            runs[family] = workspace.mypy("-O", "json", "--show-traceback", paths=[family])
        return [
            row
            for row in runs[family].rows
            if workspace.folder / row["file"] == file
            and row["severity"] == "error"
            and (row["code"] or "").startswith("tensor")
        ]

    return errors


@pytest.mark.parametrize(
    "file",
    [
        pytest.param(
            file,
            id=file.relative_to(CASES).as_posix(),
            marks=pytest.mark.xdist_group(family_of(file).name),
        )
        for file in sorted([*CASES.glob("*/**/*.py"), *CASES.glob("*/**/*.pyi")])
    ],
)
def test_case(file, errors_in):
    unexpected = errors_in(file)
    faults = []
    for line, text in enumerate(file.read_text(encoding="utf-8").split("\n"), 1):
        for code, words in MARK.findall(text):
            fitting = [
                row
                for row in unexpected
                if (row["line"], row["code"]) == (line, code) and words in row["message"]
            ]
            if fitting:
                unexpected.remove(fitting[0])
            else:
                faults.append(f"{file}:{line}: missing [{code}] {words}")
    faults += [f"{file}:{r['line']}: unexpected [{r['code']}] {r['message']}" for r in unexpected]
    assert not faults, "\n".join(faults)
