"""What `report.table` hears and answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from waypost import File

Name = Annotated[str, Field(max_length=200)]
Kind = Literal["text", "number", "date"]
MAX_COLUMNS = 50


class Column(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: Name
    label: Name | None = None
    kind: Kind | None = Field(default=None, description="By default, what all of its values are")
    decimals: int | None = Field(default=None, ge=0, le=12, description="Shown; sums use the exact values")
    total: bool = False


class Chart(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["bar", "column", "line", "pie"] = "bar"
    title: Name | None = None
    by: Name = Field(description="Rows with the same value here make one bar, point or slice")
    per: Literal["day", "month", "year"] | None = Field(default=None, description="If `by` holds ISO times")
    values: list[Name] = Field(default=[], max_length=8, description="With none, the rows are counted")
    measure: Literal["sum", "mean"] = "sum"
    split_by: Name | None = Field(default=None, description="One series for each of this column's values")


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: Name
    note: str = Field(default="", max_length=2000, description="Printed under the title")
    rows: list[dict[Name, JsonValue]] = Field(max_length=50_000)
    columns: list[Name | Column] | None = Field(
        default=None, min_length=1, max_length=MAX_COLUMNS, description="By default, every key of the rows"
    )
    charts: list[Chart] = Field(default=[], max_length=12)
    formats: list[Literal["pdf", "xlsx", "png"]] = Field(default=["pdf", "xlsx", "png"], min_length=1)


class Report(BaseModel):
    pdf: File | None
    xlsx: File | None
    png: list[File] = Field(description="One for each chart or, with no chart, one of the first rows")
    unprintable: list[str] = Field(
        description="Characters that the fonts lack, as U+20BB7. PDF and PNG show that code in their place"
    )
