"""Measures the share of torch calls in source trees that have a bundled signature.

    python scripts/stub_coverage.py FOLDER... [--at-least PERCENT] [--missing COUNT]

It counts each call of a name in `torch`, `torch.nn` or `torch.nn.functional` that the installed
torch defines as a layer, or as a function that returns tensors. Methods are not counted.
"""

import argparse
import ast
import inspect
import sys
import warnings
from collections import Counter
from functools import cache
from pathlib import Path

import torch
from stub_catalog import exports

NAMESPACES = {"torch": torch, "torch.nn": torch.nn, "torch.nn.functional": torch.nn.functional}


def imported_names(tree):
    """What each imported name stands for."""
    names = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                names[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
    return names


def full_name(node, names):
    if isinstance(node, ast.Attribute):
        owner = full_name(node.value, names)
        return owner and f"{owner}.{node.attr}"
    return names.get(node.id) if isinstance(node, ast.Name) else None


@cache
def builtin_results():
    """The return annotations that torch's own type stubs give its compiled functions."""
    path = Path(torch.__file__).parent / "_C" / "_VariableFunctions.pyi"
    results = {}
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef) and node.returns:
            results[node.name] = results.get(node.name, "") + ast.unparse(node.returns)
    return results


@cache
def returns_tensors(name):
    module, _, short = name.rpartition(".")
    real = getattr(NAMESPACES.get(module), short, None)
    if not callable(real) or short.startswith("_"):
        return False
    if isinstance(real, type):
        return issubclass(real, torch.nn.Module | torch.Tensor) or short.endswith("Tensor")
    if module != "torch" or getattr(real, "__module__", "") == "torch.functional":
        return short != "broadcast_shapes"
    result = builtin_results().get(short, "")
    if inspect.isfunction(real):
        result = str(inspect.signature(real).return_annotation)
    return (
        "Guard" not in result
        and "TypeIs" not in result
        and ("Tensor" in result or "return_types" in result)
    )


def count_calls(folders):
    calls = Counter()
    for path in sorted(path for folder in folders for path in folder.rglob("*.py")):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(path.read_bytes())
        except (SyntaxError, ValueError, OSError) as error:
            print(f"{path}: skipped: {error}", file=sys.stderr)
            continue
        names = imported_names(tree)
        called = (full_name(n.func, names) for n in ast.walk(tree) if isinstance(n, ast.Call))
        calls.update(name for name in called if name and returns_tensors(name))
    return calls


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--at-least", type=float, default=95.0, help="fail below this percentage")
    parser.add_argument("--missing", type=int, default=20, help="list this many missing names")
    options = parser.parse_args(arguments)
    for folder in options.folders:
        if not folder.is_dir():
            parser.error(f"{folder}: not a folder")
    calls = count_calls(options.folders)
    if not calls:
        parser.error("the folders hold no calls of torch")
    known = {f"{module}.{name}" for module in NAMESPACES for name in exports(module)}
    missing = Counter({name: count for name, count in calls.items() if name not in known})
    covered = calls.total() - missing.total()
    share = 100 * covered / calls.total()
    print(f"{covered} of {calls.total()} calls have a signature: {share:.2f}%")
    print(f"{len(calls) - len(missing)} of {len(calls)} distinct names")
    for name, count in missing.most_common(options.missing):
        print(f"{count:6} {name}")
    return 0 if share >= options.at_least else 1


if __name__ == "__main__":
    sys.exit(main())
