"""Groups the rows into the small table behind each chart."""

from collections import defaultdict
from datetime import date, datetime
from decimal import Decimal

from pydantic import BaseModel

from waypost import Error

from . import columns
from .columns import EXACT, Values, add
from .models import Chart, Table

COLOURS = (
    "#1C5D99", "#E08A1E", "#2E8B57", "#C0392B", "#7D5BA6", "#17A2B8",
    "#8C6D46", "#D16BA5", "#6B7785", "#9BB63A", "#0B2E4F", "#F2C94C",
)  # fmt: skip
MOST_GROUPS = {"bar": 60, "column": 60, "line": 400, "pie": len(COLOURS)}
MOST_SERIES = 8
# How much of an ISO date names each period.
PERIODS = {"day": 10, "month": 7, "year": 4}
BLANK, COUNT = "（空 blank）", "行数 Rows"


class Summary(BaseModel):
    chart: Chart
    title: str
    groups: Values
    series: list[Values]

    def days(self) -> list[date]:
        """For groups that are dates: the first day of each."""
        return [date.fromisoformat(f"{cell}-01-01"[:10]) for cell in self.groups.cells]


def summarise(table: Table, chart: Chart) -> Summary:
    if chart.measure == "mean" and not chart.values:
        raise _refusal(chart, "needs `values` to take a mean of.")
    by = _groups(table, chart)
    groups = list(dict.fromkeys(by.cells))
    if by.kind != "text":
        groups.sort(key=Decimal if by.kind == "number" else str)
    if len(groups) > (most := MOST_GROUPS[chart.kind]):
        raise _refusal(chart, f"has {len(groups):,} groups, and takes {most}. Group by something coarser.")

    measured = [columns.read(table, columns.named(table, key), "number") for key in chart.values]
    measured = measured or [Values(label=COUNT, kind="number", cells=["1"] * len(table.rows))]
    parts = _split(table, chart, measured[0]) if chart.split_by else measured
    series = [_measure(chart, part, by.cells, groups) for part in parts]
    if chart.kind == "pie":
        cells = series[0].cells
        if len(series) > 1 or any(cell.startswith("-") for cell in cells) or not add(cells):
            raise _refusal(
                chart, "needs one series, with no value below zero and one above. Use a bar chart."
            )
    mean = "（平均 mean）" * (chart.measure == "mean")
    title = chart.title or f"{', '.join(each.label for each in measured)}{mean} · {by.label}"
    return Summary(chart=chart, title=title, groups=by.model_copy(update={"cells": groups}), series=series)


def _groups(table: Table, chart: Chart) -> Values:
    by = columns.read(table, columns.named(table, chart.by))
    cells = by.cells
    if chart.per:
        cells = [_day(chart, row, cell)[: PERIODS[chart.per]] for row, cell in enumerate(cells, 1)]
        return Values(label=by.label, kind="date", cells=cells)
    if by.kind == "text" or "" in cells:
        return Values(label=by.label, kind="text", cells=[by.show(cell) or BLANK for cell in cells])
    if by.kind == "number":
        # 1.5 and 1.50 are one group.
        spellings: dict[Decimal, str] = {}
        cells = [spellings.setdefault(Decimal(cell), cell) for cell in cells]
    return Values(label=by.label, kind=by.kind, cells=cells)


def _day(chart: Chart, row: int, cell: str) -> str:
    """The day as it is written, in the time's own zone."""
    try:
        return datetime.fromisoformat(cell).date().isoformat()
    except ValueError:
        raise _refusal(chart, f"needs ISO dates or times, but row {row} has {cell[:80]!r}.") from None


def _split(table: Table, chart: Chart, whole: Values) -> list[Values]:
    assert chart.split_by
    owners = columns.read(table, columns.named(table, chart.split_by), "text").cells
    names = dict.fromkeys(owners)
    if len(chart.values) > 1 or len(names) > MOST_SERIES:
        raise _refusal(chart, f"can split one of `values` into at most {MOST_SERIES} series.")
    return [
        Values(
            label=name or BLANK,
            kind="number",
            cells=[cell if owner == name else "" for cell, owner in zip(whole.cells, owners, strict=True)],
            decimals=whole.decimals,
        )
        for name in names
    ]


def _measure(chart: Chart, part: Values, owners: list[str], groups: list[str]) -> Values:
    """An empty cell is not a zero: it is left out of a mean, and a group with no value has none."""
    gathered = defaultdict(list)
    for owner, cell in zip(owners, part.cells, strict=True):
        if cell:
            gathered[owner].append(cell)

    def measure(cells: list[str]) -> str:
        value = add(cells)
        if chart.measure == "mean":
            places = max(2, part.decimals or 0, *(len(cell.partition(".")[2]) for cell in cells))
            value = EXACT.quantize(EXACT.divide(value, len(cells)), Decimal(1).scaleb(-places))
        return f"{value:f}"

    cells = [measure(gathered[group]) if group in gathered else "" for group in groups]
    return Values(label=part.label, kind="number", cells=cells, decimals=part.decimals, grouped=True)


def _refusal(chart: Chart, cause: str) -> Error:
    return Error("invalid_input", f"The {chart.kind} chart by {chart.by!r} {cause}")
