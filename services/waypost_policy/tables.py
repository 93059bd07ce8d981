"""Reads a CSV file or a workbook as rows of text."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError, SheetVisibleEnum

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Table:
    # What comes before a row's number in a message: "a.csv, line" or "a.xlsx, sheet 'Sheet1', row".
    name: str
    rows: list[Row]


def of_text(path: Path, text: str, is_header: Callable[[list[str]], bool]) -> Table:
    """The delimiter is the one under which the file has a header."""
    for delimiter in ",\t;|":
        with suppress(ValueError):
            if any(is_header(cells) for _, cells in _split(text, delimiter, strict=False)):
                break
    else:
        delimiter = ","
    return Table(f"{path}, line", list(_split(text, delimiter, strict=True)))


def _split(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {line}: a cell's quotation marks do not pair up ({error})") from None


def of_workbook(path: Path, data: bytes) -> Iterator[Table]:
    """Each sheet that is not hidden."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=True) for name in names]
    except PasswordError:
        raise ValueError("it has a password. Save it without one") from None
    except CalamineError as error:
        raise ValueError(f"it cannot be read as a workbook ({error}). Save it again as .xlsx") from None
    for sheet in sheets:
        rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
        # A cell merged down over several rows speaks for each of them.
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
            for row in rows[top + 1 : bottom + 1]:
                row[column : column + 1] = rows[top][column : column + 1]
        yield Table(f"{path}, sheet {sheet.name!r}, row", list(enumerate(rows, 1)))


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    # Excel shows 15 digits, and so hides the float's error in a formula's result.
    return f"{Decimal(f'{cell:.15g}'):f}" if isinstance(cell, float) else str(cell)
