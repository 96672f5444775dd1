"""Makes `dmypy` run the plugin again on the modules whose findings an edit may change.

The daemon looks only at what changes a symbol's type, and the evaluator reads function bodies. So
each module gets hidden variables whose literal types are digests, and its readers depend on these.
"""

from dataclasses import dataclass, field
from typing import Final

from mypy.errors import Errors
from mypy.nodes import GDEF, MypyFile, SymbolTableNode, Var
from mypy.types import Instance, LiteralType

from mypy_tensor_domains.host.analysis import Analysis
from mypy_tensor_domains.host.records import Verdict
from mypy_tensor_domains.host.trees import function_targets

# The dots keep a change from waking every `from module import *`.
_SOURCE: Final = "__tensor__.source"
_OPEN_CALLS: Final = "__tensor__.open_calls"


@dataclass
class _Reader:
    """The targets to check again when a file that the module has read changes."""

    targets: set[str] = field(default_factory=set)
    reaches_arrays: bool = False


class Daemon:
    """The dependencies that the plugin adds to the daemon's own."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._readers: dict[str, _Reader] = {}
        self._module_at: dict[str | None, str] = {}
        self._update: object = None
        self._first_build = True

    def starts_update(self, errors: Errors) -> bool:
        """True when first asked in an update, which the daemon begins by resetting its errors."""
        if self._update is errors.error_info_map:
            return False
        self._first_build = self._update is None
        self._update = errors.error_info_map
        layout = self._analysis.layout
        self._module_at = {layout.own_file(t.path): name for name, t in layout.modules.items()}
        return True

    def link_module(self, tree: MypyFile, path: str, verdict: Verdict, string: Instance) -> None:
        """Call at the end of the pass over a module."""
        name, sources = tree.fullname, self._analysis.sources
        reader = self._readers.setdefault(path, _Reader())
        reader.targets.add(name)
        reached_before = reader.reaches_arrays
        reader.reaches_arrays = path in self._analysis.records

        _define(tree, _SOURCE, repr((sources.digest(path), sources.imported(path))), string)
        positions = sorted(verdict.open_calls), sorted(verdict.open_callees)
        _define(tree, _OPEN_CALLS, repr(positions), string)
        _depend(tree, f"{name}.{_OPEN_CALLS}", set(function_targets(name, tree.defs)))
        self._depend_on_reads(tree, path)
        if not self._first_build:
            self._wake_readers(tree, path, reader.reaches_arrays and not reached_before)

    def link_function(self, tree: MypyFile, path: str, target: str) -> None:
        """Call when a call hook has had a function evaluated again."""
        self._readers[path].targets.add(target)
        self._depend_on_reads(tree, path)

    def _depend_on_reads(self, tree: MypyFile, path: str) -> None:
        """Covers deleted files, on which no pass runs."""
        record = self._analysis.records.get(path)
        for file in record.watched if record else ():
            if module := self._module_at.get(file):
                _depend(tree, f"{module}.{_SOURCE}", self._readers[path].targets)

    def _wake_readers(self, tree: MypyFile, path: str, newly_reaches_arrays: bool) -> None:
        """Let an edited module name its readers.

        The daemon takes dependencies only from a module that it has parsed anew, so a reader
        cannot declare what it comes to read because some other file was edited.
        """
        for file, reader in self._readers.items():
            if record := self._analysis.records.get(file):
                affected = path in record.watched
            else:
                affected = newly_reaches_arrays and self._analysis.sources.reaches_arrays(file)
            if affected:
                _depend(tree, f"{tree.fullname}.{_SOURCE}", reader.targets)


def _define(tree: MypyFile, name: str, value: str, string: Instance) -> None:
    variable = Var(name.replace(".", ""), LiteralType(value, string))
    variable._fullname = f"{tree.fullname}.{variable.name}"
    tree.names[name] = SymbolTableNode(
        GDEF, variable, module_public=False, module_hidden=True, no_serialize=True
    )


def _depend(tree: MypyFile, symbol: str, targets: set[str]) -> None:
    tree.plugin_deps.setdefault(f"<{symbol}>", set()).update(targets)
