"""Turning IPython cells into Python, line for line."""

import ast
import io
import keyword
import re
import tokenize
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from mypy_tensor_domains.cli.syntax import ParseError, parse

_UNSEEN: Final = "__unseen__"
"""Never defined, so that the evaluator takes a call of it for code that could do anything."""

_TRANSPARENT_CELL_MAGICS: Final = frozenset({"time", "capture", "prun"})
_CELL_MAGIC: Final = re.compile(r"\s*%%(\w+)(.*)")
_TARGETS: Final = r"[\w.,()\[\]*'\" \t]+?"
_TIMED: Final = re.compile(rf"(\s*)({_TARGETS}=\s*)?(%time\s+)(?=[^-\s!%])")
_CAPTURE: Final = re.compile(rf"(\s*{_TARGETS}=\s*)[!%]")
_BARE_MAGICS: Final = (
    "autoreload|cat|cd|conda|cp|env|load_ext|ls|matplotlib|mkdir|mv|pip|rm|run|timeit|time"
)
_ESCAPED: Final = re.compile(
    rf"\s*(?:[!%?]|[\w.*\[\]()]+\?\??\s*(?:#.*)?$|(?:{_BARE_MAGICS})\s+(?:[\w\"'$~]|[-./]\S))"
)
_REBINDS_ANYTHING: Final = re.compile(r"\s*(?:%?run|%store\s+-r|%reset|%load)\s")
_IMPORT: Final = re.compile(r"(?:import|from)\s")
_STAR_IMPORT: Final = re.compile(r"\bimport\s*\*")
_WORD: Final = re.compile(r"[^\W\d]\w*")
_BINDING: Final = re.compile(
    r"^\s*(?:import|from|del)\s.*|\bfor\s.*?\sin\b|\b(?:def|class|as)\s+\w+|^[\w, \t()]+[=:]", re.M
)


class Translation(NamedTuple):
    """A cell as Python: `header`, then one line for each of the cell's."""

    header: list[str]
    lines: list[str]
    failure: str | None = None


class Translator:
    """Translates a notebook's cells in order, remembering the names that they bound."""

    def __init__(self) -> None:
        self._variables: set[str] = set()

    def translate(self, cell: Sequence[str]) -> Translation:
        lines = list(cell)
        first = next((i for i, line in enumerate(lines) if line.strip()), 0)
        header = []
        if magic := _CELL_MAGIC.match(lines[first]):
            header.append(_forget(self._variables.intersection(_WORD.findall(magic[2]))))
            if magic[1] not in _TRANSPARENT_CELL_MAGICS:
                return Translation(header, [])
            lines[first] = ""
        try:
            return Translation(header, []) if not any(lines) else self._python(header, lines)
        except ParseError as error:
            imports = [line for line in cell if _IMPORT.match(line) and _parses(line)]
            forgetting = self._forget_mentions("\n".join(cell))
            return Translation([*header, forgetting, *imports], [], str(error))

    def _python(self, header: list[str], lines: list[str]) -> Translation:
        code = next((line for line in lines if line.strip()[:1] not in ("", "#")), "")
        if code[:1].isspace():  # IPython accepts a cell that is indented as a whole.
            header = [*header, "if True:"]
        try:
            tree = parse("\n".join([*header, *lines, ""]))
        except ParseError:
            lines = self._without_magics(lines)
            tree = parse("\n".join([*header, *lines, ""]), first_line=1 - len(header))
        self._variables.update(_bound_names(tree))
        return Translation(header, lines)

    def _without_magics(self, lines: Sequence[str]) -> list[str]:
        done: list[str] = []
        continued = False
        for line in lines:
            python = "" if continued else self._as_python(line, done)
            is_magic = continued or (python != line and not _TIMED.match(line))
            continued = is_magic and line.endswith("\\")
            done.append(python)
        return done

    def _as_python(self, line: str, before: Sequence[str]) -> str:
        if not (_ESCAPED.match(line) or _CAPTURE.match(line)) or not _is_complete(before):
            return line
        if timed := _TIMED.match(line):
            filler = "" if timed[2] else "pass;"
            return line[: timed.start(3)] + filler.ljust(len(timed[3])) + line[timed.end() :]
        if capture := _CAPTURE.match(line):
            return f"{capture[1]}{_UNSEEN}()"
        if not line.lstrip().startswith(("!", "%")) and _parses(line.strip()):
            return line
        indent = line[: len(line) - len(line.lstrip())]
        if _REBINDS_ANYTHING.match(line + " "):
            so_far = "\n".join(text for text in before if not _IMPORT.match(text))
            return indent + _forget(self._variables | _words_bound(so_far))
        return indent + "pass"

    def _forget_mentions(self, text: str) -> str:
        """A cell that cannot be read may have changed any variable that it names."""
        named = self._variables if _STAR_IMPORT.search(text) else _WORD.findall(text)
        return _forget(self._variables.intersection(named) | _words_bound(text))


def _forget(names: Iterable[str]) -> str:
    """A statement after which nothing is known of these variables or what they referred to."""
    usable = sorted(name for name in names if name.isidentifier() and not keyword.iskeyword(name))
    return f"{' = '.join(usable)} = {_UNSEEN}({', '.join(usable)})" if usable else "pass"


def _words_bound(text: str) -> set[str]:
    """The names that text which may not parse seems to bind."""
    return {word for binding in _BINDING.findall(text) for word in _WORD.findall(binding)}


def _bound_names(tree: ast.Module) -> Iterable[str]:
    """The names that a cell binds other than by import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name


def _parses(line: str) -> bool:
    try:
        parse(line)
    except ParseError:
        return False
    return True


def _is_complete(lines: Sequence[str]) -> bool:
    """Whether a statement may start after these lines: no string or bracket is left open."""
    text = io.StringIO("".join(f"{line}\n" for line in lines))
    try:
        list(tokenize.generate_tokens(text.readline))
    except (tokenize.TokenError, SyntaxError, ValueError):
        return False
    return True
