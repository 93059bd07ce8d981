"""A sheet gives the same policies however it was saved, or says where it is wrong."""

import csv
import io
import re
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from waypost import Error
from waypost_policy.catalogue import load

SAMPLE = Path(__file__).parent / "policies.csv"
TEXT = SAMPLE.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))
BUSINESS = {"region": "330106", "staff": 50, "revenue": "500万", "serious_dishonesty": False}


def delimited(delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(ROWS)
    return text.getvalue()


def with_column(heading, cell):
    header, *lines = TEXT.splitlines(True)
    return "".join([f"{heading},{header}", *(f"{cell},{line}" for line in lines)])


def typed(cell):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return date.fromisoformat(cell)
    return float(cell) if re.fullmatch(r"[\d.]+", cell) else cell


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    book.active.title = "政策"
    for row in [["惠企政策清单"], [], *ROWS]:
        book.active.append([typed(cell) for cell in row])
    return book


def test_what_the_sheet_says(in_use, judge):
    in_use(TEXT, "policies.csv")
    rent = judge("rent", **BUSINESS)
    assert (rent.status, rent.evidence) == ("eligible", "official")
    assert str(rent.benefits[0].amount.value) == "12000.50"
    assert [each.zh for each in rent.documents] == ["营业执照", "租赁合同"]
    for change in ({"staff": 51}, {"serious_dishonesty": True}, {"as_of": "2027-01-01"}):
        assert judge("rent", **BUSINESS | change).status == "not_eligible"
    research = judge("research", **BUSINESS, rd_spending="600万")
    assert (research.evidence, research.benefits[0].amount.value) == ("unconfirmed", 500_000)


def test_review_beside_a_test_asks_for_both(in_use, judge):
    in_use(TEXT, "policies.csv")
    old, young, silent = (
        judge("shops", **BUSINESS, established=day) for day in ("2016-09-01", "2016-09-02", None)
    )
    assert (old.status, len(old.review)) == ("unknown", 1)
    assert (young.status, young.near_miss.changes[0].needed) == ("not_eligible", "2026-09-02")
    assert (silent.status, silent.missing) == ("unknown", ["established"])


SAVED = {
    "Excel's CSV UTF-8": delimited(",").encode("utf-8-sig"),
    "Excel's CSV on Chinese Windows": delimited(",").encode("gbk"),
    "Unicode text": delimited("\t").encode("utf-16"),
    "semicolons": delimited(";").encode(),
    "a title and empty rows": f"惠企政策清单,,\n,,\n{TEXT},,,\n\n".encode(),
    "an id left blank": TEXT.replace("rent,,", ",,").encode(),
    "an id typed another way": TEXT.replace("rent,,", "Ｒent ,,").encode(),
    "other dates": TEXT.replace("2026-01-15", "2026/1/15").replace("2026-12-31", "2026年12月31日").encode(),
    "Excel's counts of days": TEXT.replace("2026-01-15", "46037").replace("2027-06-30", "46568").encode(),
    "month names": TEXT.replace("2026-01-15", "15-Jan-26").replace("2026-12-31", '"Dec 31, 2026"').encode(),
    "a column left out": with_column("#行业", "制造业").encode(),
    "a column of contacts": with_column("联系电话", "窗口").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_csv_file_as_it_is_saved(tmp_path, way):
    (path := tmp_path / "policies.csv").write_bytes(SAVED[way])
    assert load(path).version == load(SAMPLE).version


def test_a_workbook_with_merged_cells_and_other_sheets(tmp_path, book):
    for column in "ABCDEFG":
        book.active.merge_cells(f"{column}4:{column}5")
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.create_sheet("说明").append(["每行一个条件"])
    book.save(path := tmp_path / "policies.xlsx")
    assert load(path).version == load(SAMPLE).version


def test_a_column_that_is_not_known_goes_to_a_person(in_use, judge):
    in_use(with_column("行业", "制造业"), "policies.csv")
    rent = judge("rent", **BUSINESS)
    assert (rent.status, [each.zh for each in rent.review]) == ("unknown", ["行业：制造业"])
    assert judge("rent", **BUSINESS | {"staff": 51}).status == "not_eligible"


def test_a_heading_gives_the_unit(in_use, judge):
    in_use(TEXT.replace("金额（元）", "金额（万元）").replace("12000.5", "1.5"), "policies.csv")
    assert judge("rent", **BUSINESS).benefits[0].amount.value == 15_000


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("从业人数 ≤", "从业人员 ≤", "line 2, column '条件'", "'从业人员' is neither"),
        ("2027-06-30", "06/07/2027", "line 4, column '截止日期'", "day first or month first"),
        ("2027-06-30", "2027", "line 4, column '截止日期'", "not a valid date"),
        ("2027-06-30", "31-Dec-99", "line 4, column '截止日期'", "not a valid date"),
        ("截止日期", "截至日", "line 2", "'截至日' is not known"),
        ("截止日期", "End dat", "line 2", "'End dat' is not known"),
        ("截止日期", "", "line 2", "'' is not known"),
        ("开始日期", "截止日期", "line 1", "repeats another"),
        ("浙江省", "西湖区", "line 4, column '适用地区'", "does not name one place"),
        ("rent,,,,", "rent,,,宁波,", "line 3, column '适用地区'", "differs from '杭州市'"),
        ("rent,,", "rnet,,", "line 3", "'rnet' is a new policy"),
        ("!serious_dishonesty", "", "line 3", "give a test"),
        ("30000", "#REF!", "line 5, column '金额（元）'", "#REF!"),
        ('50万)"', "50万)", "line 4", "quotation marks"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, place, cause):
    (path := tmp_path / "policies.csv").write_text(TEXT.replace(old, new), "utf-8")
    with pytest.raises(Error) as refusal:
        load(path)
    assert refusal.value.message.startswith(f"{path}, {place}")
    assert cause in refusal.value.message


def test_a_mistake_in_a_workbook_is_named_with_its_sheet_and_row(tmp_path, book):
    book.active["I5"] = "!serious_dishonest"
    book.save(path := tmp_path / "policies.xlsx")
    with pytest.raises(Error, match=r"sheet '政策', row 5, column '条件'.*mean 'serious_dishonesty'"):
        load(path)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(Error, match="cannot be read as a workbook"):
        load(path)


def test_remarks_are_notes_and_not_conditions(in_use, judge):
    in_use(with_column("Remarks", "checked"), "policies.csv")
    rent = judge("rent", **BUSINESS)
    assert (rent.status, [each.en for each in rent.notes]) == ("eligible", ["checked"])
