"""Reports from rows, read back with other libraries."""

import io
import zipfile
from datetime import datetime

import openpyxl
import pypdfium2
import pytest
from PIL import Image, ImageColor

from waypost import Error
from waypost_report import typeset
from waypost_report.table import columns, content, workbook
from waypost_report.table.models import Table
from waypost_report.table.summaries import COLOURS, summarise

PAID = [
    {"at": "2026-03-01T00:10:00+08:00", "place": "西湖", "kind": "loan", "amount": "0.10"},
    {"at": "2026-01-31T23:50:00+08:00", "place": "滨江", "kind": "grant", "amount": "1200.20"},
    {"at": "2026-03-09", "place": "西湖", "kind": "grant", "amount": "0.20"},
    {"at": "2026-03-09", "place": None, "kind": "grant", "amount": "-5.00"},
    {"at": "2026-03-09", "place": "西湖", "kind": "grant"},
]


def prepare(rows, title="Title", **options):
    table = Table(title=title, rows=rows, **options)
    return table, columns.read_all(table), [summarise(table, chart) for chart in table.charts]


def pdf(*arguments, **options):
    return pypdfium2.PdfDocument(
        typeset.render("table.typ", content.document(*prepare(*arguments, **options)))[0]
    )


def text(pages):
    return "".join("".join(page.get_textpage().get_text_range() for page in pages).split())


def book(*arguments, **options):
    return openpyxl.load_workbook(io.BytesIO(workbook.render(*prepare(*arguments, **options))))


def picture(*arguments, **options):
    [only] = content.pictures(*prepare(*arguments, **options))
    return Image.open(io.BytesIO(typeset.render("picture.typ", only, "png")[0])).convert("RGB")


@pytest.mark.parametrize(
    ("values", "shown", "stored"),
    [
        (["1234.50", "1000"], "1,234.50 1,000", [1234.5, 1000]),
        ([0.1 + 0.2, 12, 1.25], "0.30 12.00 1.25", [0.3, 12, 1.25]),
        ([2025, 2026], "2025 2026", [2025, 2026]),
        (["13800138000", "007"], "13800138000 007", ["13800138000", "007"]),
        (["13800138000"], "13800138000", ["13800138000"]),
        ([330106199001011234, 1], "330106199001011234 1", ["330106199001011234", 1]),
        ([" 1234.50 ", "\u3000", "2.00\xa0"], "1,234.50 2.00", [1234.5, None, 2]),
        (["1.5", "N/A"], "1.5 N/A", ["1.5", "N/A"]),
        (
            ["2026-03-31", "1899-01-01"],
            "2026-03-31 1899-01-01",
            [datetime.fromisoformat("2026-03-31"), "1899-01-01"],
        ),
        ([True, None, False], "是 Yes 否 No", ["是 Yes", None, "否 No"]),
    ],
)
def test_values_keep_their_meaning(values, shown, stored):
    rows = [{"value": value} for value in values]
    assert f"value{shown.replace(' ', '')}" in text(pdf(rows))
    assert [row[0] for row in book(rows).active.values][3:] == stored


def test_a_total_is_exact_and_rounded_only_to_be_shown():
    rows = [{"name": "a", "small": "0.004", "large": "12345678901234567890123456789.01"}] * 3
    chosen = ["name", {"key": "small", "decimals": 2, "total": True}, {"key": "large", "total": True}]
    assert "合计Total0.0137,037,036,703,703,703,670,370,370,367.03" in text(pdf(rows, columns=chosen))
    totals = list(book(rows, columns=chosen).active.values)[-1]
    assert totals == ("合计 Total", "=SUBTOTAL(109,B4:B6)", "37037036703703703670370370367.03")


@pytest.mark.parametrize(
    ("chart", "figures"),
    [
        ({"by": "place", "values": ["amount"]}, [("西湖", 0.3), ("滨江", 1200.2), ("（空 blank）", -5)]),
        ({"by": "place"}, [("西湖", 3), ("滨江", 1), ("（空 blank）", 1)]),
        ({"by": "kind", "values": ["amount"], "measure": "mean"}, [("loan", 0.1), ("grant", 398.47)]),
        (
            {"by": "at", "per": "month", "values": ["amount"], "split_by": "kind", "kind": "line"},
            [("2026-01", None, 1200.2), ("2026-03", 0.1, -4.8)],
        ),
    ],
)
def test_a_chart_groups_its_rows(chart, figures):
    sheet = book(PAID, charts=[chart]).worksheets[1]
    assert list(sheet.values)[3:] == figures
    [drawn] = sheet._charts
    assert drawn.series[0].val.numRef.f.endswith(f"$B$4:$B${3 + len(figures)}")


def test_a_stray_space_makes_no_group_of_its_own():
    sheet = book([{"place": "西湖"}, {"place": "西湖 "}], charts=[{"by": "place"}]).worksheets[1]
    assert list(sheet.values)[3:] == [("西湖", 2)]


@pytest.mark.parametrize("kind", ["bar", "column", "pie"])
def test_a_pictures_areas_are_in_proportion_to_its_values(kind):
    rows = [{"name": "a", "value": 100}, {"name": "b", "value": 300}]
    chart = {"kind": kind, "by": "name", "values": ["value"], "split_by": None if kind == "pie" else "name"}
    areas = {colour: count for count, colour in picture(rows, charts=[chart]).getcolors(2**24)}
    first, second = (areas[ImageColor.getrgb(each)] for each in COLOURS[:2])
    assert second / first == pytest.approx(3, rel=0.05)


@pytest.mark.parametrize("values", [[0], [None], [-3, -1], ["0.0001", "0.0002"], [10**29, 1], range(60)])
def test_any_values_can_be_drawn(values):
    rows = [{"name": f"第{index}个" * 9, "value": value} for index, value in enumerate(values)]
    charts = [
        {"kind": kind, "by": "name", "values": ["value"], "title": kind} for kind in ("bar", "column", "line")
    ]
    printed = text(pdf(rows, charts=charts))
    assert all(chart["title"] in printed for chart in charts)


@pytest.mark.parametrize(
    "words",
    [
        "=1+1",
        "@SUM(A1)",
        "{=A1}",
        "https://example.com",
        "Sheet1!$A$1",
        "<r><t>a</t></r>",
        "#panic() *a* $x$ &P",
    ],
)
def test_users_text_stays_text(words):
    options = {"title": words, "note": words, "charts": [{"by": words, "title": words, "split_by": words}]}
    rows = [{words: words}]
    for sheet in book(rows, **options):
        cells = [cell for row in sheet for cell in row if cell.value not in (None, "", 1)]
        assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [(words, "s", None)] * 4
    assert text(pdf(rows, **options)).count(words.replace(" ", "")) == 6


def test_control_characters_leave_the_workbook_well_formed():
    data = workbook.render(*prepare([{"a\0": "b\x1b\uffff"}], charts=[{"by": "a\0"}]))
    assert openpyxl.load_workbook(io.BytesIO(data)).worksheets[1]._charts
    assert b"b_x001B_" in zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")


@pytest.mark.parametrize(("count", "inches"), [(2, 8.27), (4, 11.69), (30, None)])
def test_the_page_is_as_wide_as_the_columns_need(count, inches):
    row = {f"c{index}": "123456789012345.67" for index in range(count - 1)} | {
        "long": "Q" * 900 + "龘" * 3000
    }
    pages = pdf([row])
    assert (text(pages).count("Q"), text(pages).count("龘")) == (900, 3000)
    assert text(pages).count("123,456,789,012,345.67") == count - 1
    for page in pages:
        assert inches is None or page.get_width() / 72 == pytest.approx(inches, abs=0.01)
        words = page.get_textpage()
        assert all(words.get_rect(each)[2] <= page.get_width() - 50 for each in range(words.count_rects()))


def test_labels_repeat_on_each_page():
    pages = pdf([{"序号": number} for number in range(150)])
    assert len(pages) > 2
    assert all("序号" in text([page]) for page in pages)


def test_no_rows_make_a_report_that_says_so():
    assert "Therearenorows" in text(pdf([]))
    assert list(book([], columns=[{"key": "a", "total": True}]).active.values)[2:] == [("a",), ("0",)]
    assert picture([]).width > 1000


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": ["amont"]}, "No row has the key 'amont'"),
        ({"columns": [{"key": "place", "total": True}]}, "Row 1: 'place' is '西湖', not a number"),
        ({"columns": [{"key": "at", "kind": "date"}]}, "Row 1: 'at'.*not a date"),
        ({"charts": [{"by": "place", "per": "day"}]}, "row 1 has '西湖'"),
        ({"charts": [{"kind": "pie", "by": "place", "values": ["amount"]}]}, "no value below zero"),
        ({"charts": [{"by": "place", "measure": "mean"}]}, "needs `values`"),
        ({"rows": [{"a": 1}, {"a": [1]}]}, "Row 2: 'a' is a list"),
        ({"rows": [{"a": "1,234"}], "charts": [{"by": "a", "values": ["a"]}]}, "'1,234', not a number"),
        ({"rows": [{"a": each} for each in range(61)], "charts": [{"by": "a"}]}, "61 groups"),
        ({"rows": [{str(each): 1} for each in range(51)]}, "takes 50 columns"),
    ],
)
def test_a_mistake_is_named(options, cause):
    with pytest.raises(Error, match=cause):
        prepare(**{"rows": PAID} | options)
