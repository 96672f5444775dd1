"""Python text: its lines, and whether it parses."""

import ast
import io
import re
import tokenize
import warnings
from typing import Final

_LINE_END: Final = re.compile(r"\r\n|\r|\n")


class ParseError(Exception):
    """Text that is not Python. Its own text says where and why."""


def split_lines(text: str) -> list[str]:
    """Split where Python does, which is in fewer places than `str.splitlines`."""
    return _LINE_END.split(text)


def decoded_lines(source: bytes) -> list[str]:
    """The lines of a source file, in the encoding that it declares."""
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
        return split_lines(source.decode(encoding, "replace"))
    except (SyntaxError, LookupError, UnicodeError):
        return split_lines(source.decode("utf-8-sig", "replace"))


def parse(source: str | bytes, first_line: int = 1) -> ast.Module:
    """Parse without printing warnings. An error numbers the first line as `first_line`."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except SyntaxError as error:
        where = f" (line {error.lineno + first_line - 1})" if error.lineno else ""
        raise ParseError(f"it does not parse: {error.msg}{where}") from None
    except ValueError as error:
        raise ParseError(f"it does not parse: {error}") from None
    except (RecursionError, MemoryError):
        raise ParseError("it is nested too deeply for Python's parser") from None
