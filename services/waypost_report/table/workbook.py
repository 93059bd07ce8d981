"""Writes the XLSX: a sheet of the rows, and a sheet for each chart with its figures."""

import io
from datetime import UTC, date, datetime
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range

from .columns import Values, width
from .models import Table
from .summaries import COLOURS, Summary

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# The title and the note stand above the labels.
LABELS = 2
WIDEST = 60
# Excel keeps 15 digits, and counts days rightly from this one.
DIGITS, FIRST_DAY = 15, "1900-03-01"
NAVY, DAY = "#1C3D63", "yyyy-mm-dd"


def render(table: Table, columns: list[Values], summaries: list[Summary]) -> bytes:
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        # Not the time of day, so that equal rows give equal bytes.
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        rows = Sheet(book, "数据 Data", table.title, table.note, columns)
        if table.rows and columns:
            rows.sheet.autofilter(LABELS, 0, LABELS + len(table.rows), len(columns) - 1)
            rows.sheet.freeze_panes(LABELS + 1, 0)
        for number, each in enumerate(summaries, 1):
            Sheet(book, f"图表 Chart {number}", each.title, "", [each.groups, *each.series]).draw(each)
    return output.getvalue()


class Sheet:
    """Users' text goes through `write_string` alone, since `write` would take some for formulas or links."""

    def __init__(self, book: Workbook, name: str, title: str, note: str, columns: list[Values]) -> None:
        self.book, self.sheet = book, book.add_worksheet(name)
        self._formats: dict[str, Any] = {}
        self.sheet.write_string(0, 0, title, self._format(bold=True, font_size=15, font_color=NAVY))
        self.sheet.write_string(1, 0, note, self._format(font_color="#5A6470"))
        for index, column in enumerate(columns):
            self._write_column(index, column)
        if any(each.total for each in columns) and not columns[0].total:
            self.sheet.write_string(
                LABELS + len(columns[0].cells) + 1, 0, "合计 Total", self._format(bold=True, top=1)
            )
        self.sheet.set_paper(9)
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)
        self.sheet.repeat_rows(LABELS)
        self.sheet.set_footer("&C&P / &N")

    def draw(self, summary: Summary) -> None:
        """The chart takes all its words from cells: given as strings, some would be read as references."""
        kind, name, count = summary.chart.kind, self.sheet.name, len(summary.groups.cells)
        chart = self.book.add_chart({"type": kind})
        for index, colour in enumerate(COLOURS[: len(summary.series)], 1):
            paint = {"fill": {"color": colour}, "gap": 60}
            if kind == "line":
                marker = {"type": "circle", "size": 4, "fill": {"color": colour}, "border": {"none": True}}
                paint = {"line": {"color": colour}, "marker": marker}
            elif kind == "pie":
                paint = {"points": [{"fill": {"color": each}} for each in COLOURS[:count]]}
                paint["data_labels"] = {"percentage": True, "position": "outside_end"}
            ranges = {
                "name": [name, LABELS, index],
                "categories": [name, LABELS + 1, 0, LABELS + count, 0],
                "values": [name, LABELS + 1, index, LABELS + count, index],
            }
            chart.add_series(ranges | paint)
        chart.set_title({"name": [name, 0, 0], "name_font": {"size": 12}})
        chart.set_legend({"position": "bottom", "none": kind != "pie" and len(summary.series) == 1})
        # In this library a bar chart's y axis holds the groups.
        set_groups, set_values = (chart.set_y_axis, chart.set_x_axis)[:: 1 if kind == "bar" else -1]
        days = summary.groups.kind == "date" and all(map(_is_day, summary.groups.cells))
        axis = {"date_axis" if days and kind == "line" else "text_axis": True, "reverse": kind == "bar"}
        set_groups(axis | {"label_position": "low", "num_format": DAY if days else None})
        whole = any(
            len(cell.lstrip("-").partition(".")[0]) > 3 for each in summary.series for cell in each.cells
        )
        lines = {"visible": True, "line": {"color": "#DDE2E8"}}
        set_values({"major_gridlines": lines, "num_format": "#,##0" if whole else None})
        chart.show_blanks_as("span")
        bars = count * len(summary.series) * (kind == "bar")
        chart.set_size({"width": 720, "height": max(400, 120 + 18 * bars)})
        self.sheet.insert_chart(LABELS, len(summary.series) + 2, chart)

    def _write_column(self, index: int, column: Values) -> None:
        align = "right" if column.kind == "number" else "left"
        widest = column.width() if column.kind == "number" else min(column.width(), WIDEST)
        self.sheet.set_column(index, index, max(widest, min(width(column.label), 24) + 2, 8) + 3)
        head = self._format(bold=True, font_color="white", bg_color=NAVY, text_wrap=True, align=align)
        self.sheet.write_string(LABELS, index, column.label, head)
        for row, cell in enumerate(column.cells, LABELS + 1):
            if not cell:
                continue
            if column.kind == "number" and _fits(cell):
                self.sheet.write_number(row, index, float(cell), self._number(column, cell))
            elif column.kind == "date" and _is_day(cell):
                style = self._format(num_format=DAY, align=align)
                self.sheet.write_datetime(row, index, date.fromisoformat(cell), style)
            else:
                self.sheet.write_string(
                    row, index, cell, self._format(num_format="@", text_wrap=True, align=align)
                )
        if column.total:
            self._write_total(index, column)

    def _write_total(self, index: int, column: Values) -> None:
        last = LABELS + len(column.cells)
        if column.cells and all(map(_fits, filter(None, [*column.cells, column.total]))):
            # SUBTOTAL follows the filter, and stays below the rows when they are sorted.
            formula = f"=SUBTOTAL(109,{xl_range(LABELS + 1, index, last, index)})"
            style = self._number(column, column.total, bold=True, top=1)
            self.sheet.write_formula(last + 1, index, formula, style, float(column.total))
        else:
            self.sheet.write_string(
                last + 1, index, column.total, self._format(bold=True, top=1, align="right")
            )

    def _number(self, column: Values, cell: str, **style: object) -> Any:
        pattern = ("#,##0." if column.grouped else "0.") + "0" * column.places(cell)
        return self._format(num_format=pattern.rstrip("."), **style)

    def _format(self, **style: object) -> Any:
        if (key := repr(style)) not in self._formats:
            self._formats[key] = self.book.add_format({"valign": "vcenter"} | style)
        return self._formats[key]


def _is_day(cell: str) -> bool:
    return len(cell) == len(FIRST_DAY) and cell >= FIRST_DAY


def _fits(number: str) -> bool:
    return len(number.replace(".", "").strip("-0")) <= DIGITS
