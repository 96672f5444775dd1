"""Runs a pipeline one stage at a time."""

from dataclasses import dataclass, field, replace
from typing import Final

import torch
from torch import Tensor

from mypy_tensor_domains import Stats
from mypy_tensor_domains.runtime import tables
from mypy_tensor_domains.runtime.draws import random_state_kept
from mypy_tensor_domains.runtime.pictures import picture
from mypy_tensor_domains.runtime.samples import Summary, as_tensor, duplicate, leaves, summarize
from mypy_tensor_domains.runtime.stages import Stage, complaint, stages_of, statistics_of

_HEADINGS: Final = ("stage", "kind", *Summary._fields)


@dataclass(frozen=True)
class Row:
    """What one stage returned. Of a tuple, list or dict, the first array is described."""

    stage: str
    kind: str = ""
    summary: Summary | None = None
    problem: str | None = None
    """What was wrong with the stage's input."""
    picture: bytes | None = field(default=None, repr=False)
    """A PNG, with normalization undone."""

    def cells(self) -> list[str]:
        if self.summary is None:
            return [self.stage, self.kind, *[""] * len(Summary._fields)]
        shape, dtype, *numbers, finite = self.summary
        shown = [f"{number:.4g}" for number in numbers]
        return [self.stage, self.kind, str(list(shape)), dtype, *shown, "yes" if finite else "no"]


@dataclass(frozen=True)
class Trace:
    """One row for the sample, then one for each stage that ran."""

    rows: tuple[Row, ...]

    @property
    def broken(self) -> Row | None:
        """The first stage whose input breaks what it expects."""
        return next((row for row in self.rows if row.problem), None)

    def __repr__(self) -> str:
        return tables.as_text(_HEADINGS, self._lines())

    def _repr_html_(self) -> str:
        return tables.as_html(_HEADINGS, self._lines())

    def _lines(self) -> list[tables.Line]:
        return [
            tables.Line(row.cells(), row.problem and f'"{row.stage}" {row.problem}', row.picture)
            for row in self.rows
        ]


def trace(pipeline: object, sample: object) -> Trace:
    """Run a `Compose`, an `nn.Sequential` or a list of callables on a copy of `sample`.

    A stage that raises ends the table. The global random state is left as it was found.
    """
    value = duplicate(sample)
    applied: list[Stats] = []
    rows = [_row("(sample)", value, applied)]
    with random_state_kept(), torch.no_grad():
        for stage in list(stages_of(pipeline)):
            problem = None
            if not any(row.problem for row in rows):  # later ones are its consequences
                problem = complaint(stage, value, rows[-1].summary)
            try:
                value = stage(value)
            except Exception as error:
                raised = f"raised {type(error).__name__}: {error}"
                rows.append(Row(_name(stage), problem=problem or raised))
                break
            if stats := statistics_of(stage):
                applied.append(stats)
            rows.append(replace(_row(_name(stage), value, applied), problem=problem))
    return Trace(tuple(rows))


def _name(stage: Stage) -> str:
    return getattr(stage, "__name__", type(stage).__name__)


def _row(name: str, value: object, applied: list[Stats]) -> Row:
    for leaf in leaves(value):
        if (tensor := as_tensor(leaf)) is not None:
            kind = "PIL" if type(leaf).__module__.startswith("PIL.") else type(leaf).__name__
            png = picture(tensor, applied, channels_last=not isinstance(leaf, Tensor))
            return Row(name, kind, summarize(tensor), picture=png)
    return Row(name, type(value).__name__)
