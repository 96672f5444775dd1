"""Lays out a table for a terminal or a notebook."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

_CELL: Final = "text-align:left;padding:2px 10px"
_MARKED: Final = ' style="background:rgba(230,60,60,0.2)"'  # shows on light and dark themes
_PICTURE: Final = "width:80px;height:80px;object-fit:contain;image-rendering:pixelated"


class Line(NamedTuple):
    cells: Sequence[str]
    remark: str | None = None
    picture: bytes | None = None


def as_text(headings: Sequence[str], lines: Sequence[Line]) -> str:
    table = [Line(headings), *lines]
    widths = [max(map(len, column)) for column in zip(*(x.cells for x in table), strict=True)]
    rows = [
        "  ".join([">" if line.remark else " ", *map(str.ljust, line.cells, widths)]).rstrip()
        for line in table
    ]
    return "\n".join([*rows, *(f">  {line.remark}" for line in lines if line.remark)])


def as_html(headings: Sequence[str], lines: Sequence[Line]) -> str:
    rows = [f"<tr>{_cells('th', [*headings, 'picture'])}</tr>"]
    for line in lines:
        image = ""
        if line.picture:
            data = b64encode(line.picture).decode()
            image = f'<img alt="picture" style="{_PICTURE}" src="data:image/png;base64,{data}">'
        style = _MARKED if line.remark else ""
        rows.append(f'<tr{style}>{_cells("td", line.cells)}<td style="{_CELL}">{image}</td></tr>')
        if line.remark:
            cell = f'<td colspan="{len(headings) + 1}" style="{_CELL}">{escape(line.remark)}</td>'
            rows.append(f"<tr{style}>{cell}</tr>")
    return f'<table style="border-collapse:collapse">{"".join(rows)}</table>'


def _cells(tag: str, texts: Sequence[str]) -> str:
    opening = f'<{tag} style="{_CELL};white-space:nowrap">'
    return "".join(f"{opening}{escape(text)}</{tag}>" for text in texts)
