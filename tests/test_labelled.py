"""Scores the labelled cases through real mypy."""

import sys

import pytest
from mypy_runs import REPOSITORY, run

LABELLED = REPOSITORY / "test-data" / "labelled"
KNOWN_MISSES = {
    "core": set(),
    "domains": set(),
    "pipelines": set(),
    "field": {"bug_item_range_from_user_count.py", "bug_sampled_from_hidden_width.py"},
}
"""docs/limits.md says why."""


def score(name, *flags):
    done = run([sys.executable, "scripts/score.py", "cases", *flags, LABELLED / name], REPOSITORY)
    *rows, total = done.out.splitlines() or [done.err]
    assert total.startswith("bugs found"), done.out + done.err
    missed = {row.split()[1].partition(":")[0] for row in rows if row.startswith("missed")}
    return missed, [row for row in rows if not row.startswith("missed")]


@pytest.mark.parametrize("name", KNOWN_MISSES)
def test_bugs_are_found_and_nothing_else(name):
    assert score(name) == (KNOWN_MISSES[name], [])


def test_the_same_holds_when_mypy_sees_torch():
    assert score("domains", "--installed") == (set(), [])
