"""Reads rows into columns of one kind each, with numbers kept exact."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import reduce

from pydantic import BaseModel, JsonValue

from waypost import Error

from .models import MAX_COLUMNS, Column, Kind, Table

MAX_CELLS = 250_000
MAX_TEXT = 4000
# A leading zero marks a code, such as an invoice's number.
NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,29})(\.[0-9]{1,30})?")
EXACT = Context(prec=100, rounding=ROUND_HALF_UP)


class Values(BaseModel):
    """A column as read. A number is a plain decimal string, a date is ISO, and an empty cell is ""."""

    label: str
    kind: Kind
    cells: list[str]
    total: str = ""
    decimals: int | None = None
    grouped: bool = False

    def places(self, cell: str) -> int:
        return len(cell.partition(".")[2]) if self.decimals is None else self.decimals

    def show(self, cell: str) -> str:
        if self.kind != "number" or not cell:
            return cell
        rounded = EXACT.quantize(Decimal(cell), Decimal(1).scaleb(-self.places(cell)))
        return format(rounded, "z,f" if self.grouped else "zf")

    def width(self) -> int:
        """Of its widest cell, in half-width characters."""
        return max(width(self.show(cell)) for cell in {*self.cells, self.total})


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def add(cells: Iterable[str]) -> Decimal:
    return reduce(EXACT.add, map(Decimal, filter(None, cells)), Decimal(0))


def read_all(table: Table) -> list[Values]:
    columns = _columns(table)
    if len(columns) > MAX_COLUMNS or len(columns) * len(table.rows) > MAX_CELLS:
        raise Error(
            "too_large",
            f"There are {len(table.rows):,} rows of {len(columns):,} columns. A report takes {MAX_COLUMNS} "
            f"columns and {MAX_CELLS:,} cells: choose fewer with `columns`, or split the rows.",
        )
    return [read(table, column) for column in columns]


def named(table: Table, key: str) -> Column:
    """A chart may use a key that the table does not show."""
    return next((each for each in _columns(table) if each.key == key), Column(key=key))


def read(table: Table, column: Column, kind: Kind | None = None) -> Values:
    key = column.key
    if table.rows and not any(key in row for row in table.rows):
        raise Error("invalid_input", f"No row has the key {key!r}. The first has {list(table.rows[0])[:20]}.")
    given = [row.get(key) for row in table.rows]
    cells = [_text(value, row, key) for row, value in enumerate(given, 1)]
    charted = any(key in chart.values for chart in table.charts)
    measured = column.total or column.decimals is not None or (charted and column.kind != "text")
    kind = kind or ("number" if measured else column.kind) or _kind_of(given, cells)
    for row, cell in enumerate(cells, 1):
        if cell and not _is(kind, cell):
            example = "1234.50, with at most 30 digits each side" if kind == "number" else "2026-03-31"
            raise Error(
                "invalid_input", f"Row {row}: {key!r} is {cell[:80]!r}, not a {kind} such as {example}."
            )
    if kind == "number" and not any(isinstance(value, str) and value for value in given):
        # JSON's 12.5 and 12 say nothing about places, so they line up with 12.25.
        places = max((len(cell.partition(".")[2]) for cell in cells), default=0)
        cells = [cell and f"{Decimal(cell):.{places}f}" for cell in cells]
    return Values(
        label=key if column.label is None else column.label,
        kind=kind,
        cells=cells,
        total=f"{add(cells):f}" if column.total else "",
        decimals=column.decimals,
        # Other whole numbers may be years or ids.
        grouped=measured or any("." in cell for cell in cells),
    )


def _columns(table: Table) -> list[Column]:
    chosen = table.columns or dict.fromkeys(key for row in table.rows for key in row)
    return [Column(key=each) if isinstance(each, str) else each for each in chosen]


def _text(value: JsonValue, row: int, key: str) -> str:
    if isinstance(value, dict | list):
        raise Error("invalid_input", f"Row {row}: {key!r} is a list or an object. Leave it out of `columns`.")
    if isinstance(value, bool):
        return "是 Yes" if value else "否 No"
    if isinstance(value, float):
        # As a spreadsheet does, so that 0.1 + 0.2 is 0.3.
        return f"{Decimal(f'{value:.15g}'):f}"
    # Otherwise a stray space would make a second group that looks like the first, or a number into text.
    text = "" if value is None else str(value).strip()
    if len(text) > MAX_TEXT:
        raise Error(
            "too_large", f"Row {row}: {key!r} has {len(text):,} characters. A cell takes {MAX_TEXT:,}."
        )
    return text


def _kind_of(given: list[JsonValue], cells: list[str]) -> Kind:
    filled = list(filter(None, cells))
    # Strings of digits alone are more often phone numbers and ids than amounts.
    digits_only = all(isinstance(value, str | None) for value in given) and "." not in "".join(filled)
    if not digits_only and all(_is("number", cell) for cell in filled):
        return "number"
    return "date" if filled and all(_is("date", cell) for cell in filled) else "text"


def _is(kind: Kind, cell: str) -> bool:
    if kind == "date":
        try:
            return date.fromisoformat(cell).isoformat() == cell
        except ValueError:
            return False
    return kind == "text" or bool(NUMBER.fullmatch(cell))
