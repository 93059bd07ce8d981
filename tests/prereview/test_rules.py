"""Rules for text and archives that need neither OCR nor a mesh."""

import io
import sys
import zipfile
from datetime import date

import pytest

from waypost import Error
from waypost_prereview import checks, layout, ofd, reading, spelling
from waypost_prereview.form import Form
from waypost_prereview.layout import Line, Sheet


def read(*rows):
    lines = [
        Line(
            row, [20 * x + 10 for x in range(len(row))], [1] * len(row), 0, 40 * y, 20 * len(row), 40 * y + 20
        )
        for y, row in enumerate(rows)
    ]
    sheet = Sheet(0, lines, [[1, 0, 0], [0, 1, 0], [0, 0, 1]])
    return reading.read([sheet], None, date(2026, 1, 1))


def fields(*rows):
    return read(*rows).fields


@pytest.mark.parametrize(
    ("term", "end"),
    [
        ("营业期限 2010年01月05日至2020年01月04日***", "2020-01-04"),
        ("执照有效期 2016年01月05日至2020年01月04日", "2020-01-04"),
        ("营业期限 2010年01月05日至2O2年01月04日***", None),
        ("营业期限 2010年01月05日至******", "长期"),
        ("营业期限 2010年01月05日至长期", "长期"),
    ],
)
def test_a_licence_that_ends_is_not_read_as_endless(term, end):
    assert fields("营业执照", "法定代表人 张三", term)["valid_until"] == end


@pytest.mark.parametrize(
    ("rows", "day"),
    [
        (["1 MARKER 12.00", "TOTAL 12.00"], None),
        (["5 September 2024", "TOTAL 12.00"], "2024-09-05"),
        (["February 5, 2024", "TOTAL 12.00"], "2024-02-05"),
        (["日期:24-03-25 10:15", "合计 12.00"], "2024-03-25"),
        (["Date 日期:24-03-25 10:15", "Total 合计 12.00"], "2025-03-24"),
    ],
)
def test_a_receipts_date_is_not_an_item_or_back_to_front(rows, day):
    assert fields(*rows)["date"] == day


@pytest.mark.parametrize(
    "rows",
    [
        ["应收 36.00", "实付 50.00", "找零 14.00"],
        ["合计 40.00", "优惠 4.00", "实付 36.00", "找零 0.00"],
        ["合计 40.00", "优惠 4.00", "实付 36.00", "现金 50.00", "找零 14.00"],
    ],
)
def test_cash_handed_over_is_not_the_total(rows):
    assert fields(*rows)["total"] == "36.00"


@pytest.mark.parametrize(
    ("document", "compression", "cause"),
    [
        ("<Document/>", zipfile.ZIP_DEFLATED, "no pages"),
        ("<D><Pages><Page/></Pages></D>", zipfile.ZIP_BZIP2, "Deflate"),
        ('<!DOCTYPE D [<!ENTITY a "b">]><D><Pages><Page/></Pages></D>', zipfile.ZIP_DEFLATED, "entities"),
    ],
)
def test_an_ofd_that_is_empty_or_could_unpack_without_bound_is_refused(document, compression, cause):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        archive.writestr("OFD.xml", "<OFD><DocRoot>Document.xml</DocRoot></OFD>")
        archive.writestr("Document.xml", document)

    with pytest.raises(Error, match=cause):
        ofd.count(data.getvalue())


LICENCE = [
    "营业执照",
    "统一社会信用代码 91110000600037341L",
    "名称 杭州示例软件有限公司",
    "法定代表人 张三",
    "成立日期 2010年01月05日",
]
FRONT = ["姓名 张三", "性别 男 民族 汉", "公民身份号码 11010519491231002X"]
BACK = ["签发机关 杭州市公安局", "有效期限 2020.01.05-2040.01.05"]


def application(licence=LICENCE, id_card=FRONT, **more):
    return {paper: read(*rows) for paper, rows in {"licence": licence, "id_card": id_card, **more}.items()}


def doubts(**papers):
    return [fault.doubts for fault in checks.faults(application(**papers), {}, date(2026, 1, 1))]


@pytest.mark.parametrize("rows", [["营业期限"], ["登记机关", "2010年01月05日至2020年01月04日"]])
def test_a_term_that_lost_its_value_or_its_label_goes_to_a_reviewer(rows):
    assert doubts(licence=LICENCE + rows) == [(("licence", "valid_until"),)]


def test_both_pictures_must_be_of_one_card():
    assert doubts(id_card_back=FRONT + BACK) == []
    assert doubts(id_card_back=["姓名 李四", *FRONT[1:], *BACK]) == [()]
    assert doubts(id_card_back=[*FRONT[:2], "公民身份号码 110105194912310011", *BACK]) == [()]
    assert doubts(id_card=FRONT + BACK, id_card_back=[BACK[0], "有效期限 2021.01.05-2041.01.05"]) == [()]


def test_a_card_without_its_back_passes_with_a_note():
    assert doubts() == []
    assert "expiry was not checked" in checks.unchecked(application())[0].en
    assert checks.unchecked(application(id_card_back=BACK)) == []
    assert checks.unchecked(application(id_card=FRONT + BACK)) == []


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        (["Total 20.00", "Discount -2.00"], None),
        (["Total 20.00", "Voucher 2.00", "Cash 50.00"], None),
        (["Total 20.00", "Service charge 2.00"], None),
        (["Total 20.00", "Tax 1.20"], None),
        (["Total 20.00", "GST included 1.13"], "20.00"),
        (["Total 20.00", "Discount -2.00", "Net total 18.00"], "18.00"),
        (["Tea 8.00", "Amount 20.00"], "20.00"),
        (["Amount 8.00", "Amount 12.00"], None),
        (["Total Item(s): 2 20.00"], "20.00"),
        (["Total Item(s): 2 Total 20.00"], "20.00"),
        (["合计 ¥36.5"], "36.50"),
        (["合计:36元"], "36.00"),
        (["合计 36", "现金 50", "找零 14"], "36.00"),
        (["合计 ¥36.5", "优惠 2"], None),
        (["合计 3"], None),
        (["苹果 36.55", "合计 ¥36.5"], None),
    ],
)
def test_a_total_is_given_only_when_it_is_final_and_no_figure_is_the_company(rows, total):
    found = fields(*rows)
    assert (found["total"], found["company"]) == (total, None)


@pytest.mark.parametrize("name", ["KLING", "SHAW", "ALAN", "KAYANG", "Kiang"])
def test_a_faint_name_is_not_turned_into_a_town(name):
    line = Line(name, list(range(len(name))), [0.68] * len(name), 0, 0, 100, 20)
    assert spelling.mended(line, ()).text == name


@pytest.mark.parametrize("columns", [1, 30, 10_000])
def test_the_work_on_scattered_glyphs_grows_with_their_number(columns):
    def calls(count):
        places = [(60 * (i % columns), 40 * (i // columns)) for i in range(count)]
        glyphs = [layout.typeset("名甲乙"[i % 3], x, y, x + 20, y + 20) for i, (x, y) in enumerate(places)]
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            Form(glyphs, {"name": "名"})
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(600) < 5 * calls(150)
