"""What the PDF and the pictures show: text for each cell, and each value's place on its chart's axes."""

import math
from decimal import Decimal
from typing import Any

from .columns import Values, width
from .models import Table
from .summaries import COLOURS, Summary

PICTURED_ROWS, PICTURED_COLUMNS = 30, 12
WIDEST, LONGEST = 40, 64


def document(table: Table, columns: list[Values], summaries: list[Summary]) -> dict[str, Any]:
    return {
        "title": table.title,
        "note": table.note,
        "table": _grid(columns),
        "charts": [_chart(each) | {"table": _grid([each.groups, *each.series])} for each in summaries],
    }


def pictures(table: Table, columns: list[Values], summaries: list[Summary]) -> list[dict[str, Any]]:
    if summaries:
        return [{"title": table.title, "chart": _chart(each), "table": None} for each in summaries]
    first = [
        each.model_copy(update={"cells": list(map(_short, each.cells[:PICTURED_ROWS]))})
        for each in columns[:PICTURED_COLUMNS]
    ]
    corner = _grid(first) | {"count": len(table.rows), "column_count": len(columns)}
    return [{"title": table.title, "chart": None, "table": corner}]


def _short(text: str) -> str:
    """A picture has no next page to run on to."""
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _grid(columns: list[Values]) -> dict[str, Any]:
    rows = [list(row) for row in zip(*(map(each.show, each.cells) for each in columns), strict=True)]
    return {
        "columns": [
            {"label": each.label, "kind": each.kind, "width": _width(each), "total": each.show(each.total)}
            for each in columns
        ],
        "rows": rows,
        "count": len(rows),
    }


def _width(column: Values) -> int:
    """A number is never broken over lines, and a label may take two."""
    cells = min(column.width(), WIDEST) if column.kind == "text" else column.width()
    return max(4, cells, min(width(column.label), 16))


def _chart(summary: Summary) -> dict[str, Any]:
    numbers = [Decimal(cell) for each in summary.series for cell in each.cells if cell]
    ticks = _ticks(min([Decimal(0), *numbers]), max([Decimal(0), *numbers]))

    def place(value: Decimal) -> float:
        return float((value - ticks[0]) / (ticks[-1] - ticks[0]))

    return {
        "kind": summary.chart.kind,
        "title": summary.title,
        "colours": list(COLOURS),
        "zero": place(Decimal(0)),
        "ticks": [{"at": place(tick), "label": f"{tick:,f}"} for tick in ticks],
        "groups": [
            {"label": _short(label), "at": at}
            for label, at in zip(summary.groups.cells, _along(summary), strict=True)
        ],
        "series": [
            {
                "label": _short(each.label),
                "points": [
                    {"at": place(Decimal(cell)), "label": each.show(cell)} if cell else None
                    for cell in each.cells
                ],
            }
            for each in summary.series
        ],
    }


def _ticks(low: Decimal, high: Decimal) -> list[Decimal]:
    """Round numbers that span the values, in at most six steps or so."""
    rough = (high - low or Decimal(5)) / 5
    step = next(each for size in (1, 2, 5, 10) if (each := Decimal(size).scaleb(rough.adjusted())) >= rough)
    first = math.floor(low / step)
    return [step.normalize() * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _along(summary: Summary) -> list[float]:
    """Groups are evenly spaced, but a line keeps its dates at their true distances."""
    count = len(summary.groups.cells)
    if summary.chart.kind != "line" or summary.groups.kind != "date" or count < 2:
        return [(index + 0.5) / count for index in range(count)]
    days = summary.days()
    return [0.04 + 0.92 * ((day - days[0]) / (days[-1] - days[0])) for day in days]
