"""Invoices and receipts, as text layers so that each rule is tried without OCR."""

import pytest

from prereview.papers import ofd, text_pdf, till_pdf

HEADER = ["EXAMPLE TRADING LTD", "12 Sample Road", "25/03/2024 10:15"]


def digital_invoice(tax="60.00", words="壹仟零陆拾圆整", save=text_pdf):
    texts = [
        (430, 40, "发票号码:00332000000012345678"),
        (430, 56, "开票日期:2024年05月28日"),
        (320, 100, "名称:示例销售有限公司"),
        (40, 101, "名称:示例采购有限公司"),
        (40, 150, "项目名称"),
        (120, 150, "规格型号"),
        (60, 240, "合计"),
        (400, 240, "￥1000.00"),
        (520, 240, f"￥{tax}"),
        (40, 260, "价税合计(大写)"),
        (160, 260, words),
        (420, 260, "(小写)￥1060.00"),
    ]
    return save(texts[::-1])


@pytest.mark.parametrize("save", [text_pdf, ofd])
async def test_a_digital_invoice_is_read_by_position(read, save):
    reading = await read(digital_invoice(save=save))

    assert (reading["kind"], reading["issues"]) == ("invoice", [])
    assert reading["fields"] == {
        "number": "00332000000012345678",
        "date": "2024-05-28",
        "total": "1060.00",
        "seller": "示例销售有限公司",
        "buyer": "示例采购有限公司",
    }
    assert {evidence["source"] for evidence in reading["evidence"].values()} == {"text"}
    assert reading["evidence"]["seller"]["box"] == pytest.approx([0.58, 0.11, 0.71, 0.12], abs=0.01)


@pytest.mark.parametrize(
    ("change", "cause"), [({"tax": "70.00"}, "do not add up"), ({"words": "壹仟陆佰圆整"}, "in words")]
)
async def test_an_invoice_that_disagrees_with_itself_is_flagged(read, change, cause):
    [issue] = (await read(digital_invoice(**change)))["issues"]

    assert (issue["field"], issue["code"]) == ("total", "failed_check")
    assert cause in issue["message"]


@pytest.mark.parametrize("seller", ["From: Example Inc", "Example Inc"])
async def test_an_english_invoice(read, seller):
    rows = [
        seller,
        "12 Sample Road",
        "Austin, TX 78701",
        "Invoice No: A-17",
        "Date: 03/04/2024",
        "Due Date: 04/04/2024",
    ]
    reading = await read(till_pdf(*rows, "Bill To:", "Sample LLC", "Subtotal|1,000.00", "Total|$1,082.50"))

    assert reading["kind"] == "invoice"
    assert list(reading["fields"].values()) == ["A-17", "2024-03-04", "1082.50", "Example Inc", "Sample LLC"]


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        (["Subtotal|10.00", "Total GST|0.60", "Total (GST incl)|10.60", "Total savings|2.00"], "10.60"),
        (["Total|60.31", "Rounding|-0.01", "RM|60.30", "Cash|70.00"], "60.30"),
        (["Total|10.60", "GST Summary", "Total 10.00|0.60"], "10.60"),
        (["Subtotal|8.00", "Cash|10.00", "Change|2.00"], "8.00"),
        (["Total|1.234,50"], "1234.50"),
        (["Total|-5.00"], "-5.00"),
        (["合计|36.00", "现金|50.00", "找零|14.00"], "36.00"),
        (["Total|18.00", "Cash|20.00", "Change|7.00"], None),
        (["Tea|3.00", "Cash|50.00"], None),
        (["Tea|3.00", "Cake|4.50", "Cash|7.50"], "7.50"),
        (["Total|50.00", "Cash|20.00", "Visa|30.00", "Change|0.00"], "50.00"),
        (["Birthday card|4.00", "Total|4.00", "Service|0.40", "Grand total|4.40"], "4.40"),
        (["Total|7.00", "Tax Code Amount Tax", "Total 6.60|0.40"], "7.00"),
        (["Total|10.60", "Total amount of GST|0.60"], "10.60"),
        (["Total|100.00", "GST 6%|6.00", "Cash|106.00"], None),
    ],
)
async def test_the_total_is_what_was_due(read, rows, total):
    reading = await read(till_pdf(*HEADER, *rows))

    assert reading["fields"]["total"] == total
    assert [issue["field"] for issue in reading["issues"]] == ([] if total else ["total"])


@pytest.mark.parametrize(
    ("printed", "date"),
    [
        ("13/03/18", "2018-03-13"),
        ("12/28/2017", "2017-12-28"),
        ("29/12/201711:41", "2017-12-29"),
        ("28 MAR 18", "2018-03-28"),
        ("Mar 5, 2018", "2018-03-05"),
        ("2018.1.5", "2018-01-05"),
        ("31/02/2018", None),
        ("Valid until 01/05/2018", None),
    ],
)
async def test_dates_become_iso(read, printed, date):
    assert (await read(till_pdf(*HEADER[:2], printed, "Total|1.00")))["fields"]["date"] == date


@pytest.mark.parametrize("title", ["Receipt", "Invoice No: A-17"])
@pytest.mark.parametrize(
    ("printed", "sign", "date"),
    [
        ("04/03/18", "Tea|£1.00", "2018-03-04"),
        ("04/03/18", "Tea|RM1.00", "2018-03-04"),
        ("04/03/18", "RM CASH|1.00", "2018-03-04"),
        ("04/03/18", "50000 Kuala Lumpur, Malaysia", "2018-03-04"),
        ("04/03/18", "AUSTIN TX 78701", "2018-04-03"),
        ("04/03/18", "Leeds LS1 4AP", "2018-03-04"),
        ("24/03/18", "Example Pty Ltd", "2018-03-24"),
        ("04/03/18", "Austin, TX 78701 (512) 555-0100", "2018-04-03"),
        ("04/03/18", "BOISE, ID 83702", "2018-04-03"),
        ("04/03/18", "Valid until 25/03/2018", "2018-03-04"),
        ("04/03/18", "Valid until 04/25/2018", "2018-04-03"),
        ("04/04/18", "Tea|$1.00", "2018-04-04"),
        ("04/03/18", "Tea|$1.00", None),
        ("04/03/18", "GST|0.05", None),
        ("04/03/18", "£1.00 at Austin, TX 78701", None),
        ("04/03/18", "Due Apr 3, 2018", None),
        ("04/03/18", "POS v21.3.10", None),
        ("04/03/18", "Singapore Mei Fun|1.00", None),
        ("04/03/18", "RM 412", None),
        ("04/03/18", "Milano MI 20121", None),
        ("04/03/18", "Terminal ID 84721", None),
        ("04/03/18", "Taste of Malaysia", None),
        ("26-03-04", "Tea|€1.00", None),
        ("24/03/04", "Tea|$1.00", None),
    ],
)
async def test_the_page_tells_the_order_of_a_date(read, title, printed, sign, date):
    kind = title.split()[0].lower()
    reading = await read(till_pdf(*HEADER[:2], title, f"Date: {printed}", sign, "Total|1.00"), kind=kind)

    assert reading["fields"]["date"] == date
    doubts = [issue["message"] for issue in reading["issues"] if issue["field"] == "date"]
    assert ["in which order" in each for each in doubts] == ([] if date else [True])
    assert bool(reading["evidence"]["date"]["guess"]) != bool(date)


async def test_the_buyers_country_does_not_tell_the_order_of_a_date(read):
    rows = ["Example Ltd", "Leeds LS1 4AP", "Invoice No: A-17", "Date: 03/04/2024", "Bill To:", "Sample LLC"]
    reading = await read(till_pdf(*rows, "Austin, TX 78701", "Total|$1.00"), kind="invoice")

    assert reading["fields"]["date"] == "2024-04-03"


async def test_the_registered_name_is_preferred_to_the_brand(read):
    rows = ["Tasty Bites", "Example Foods", "Sdn Bhd (123456-X)", "Lot 1, Jalan Contoh", "50000 Kuala Lumpur"]
    fields = (await read(till_pdf(*rows, "Tel: 03-0000 0000", "01/02/2024", "Total|1.00")))["fields"]

    assert fields["company"] == "Example Foods Sdn Bhd"
    assert fields["address"] == "Lot 1, Jalan Contoh 50000 Kuala Lumpur"


@pytest.mark.parametrize(
    ("rows", "company"),
    [
        (["EXAMPLE STREET CAFE"], "EXAMPLE STREET CAFE"),
        (["Welcome to Example Mart"], "Example Mart"),
        (["EXAMPLE FAMILY", "RESTAURANT"], "EXAMPLE FAMILY RESTAURANT"),
        (["PASAR MINI JIN CONTOH"], "PASAR MINI JIN CONTOH"),
        (["Good Times", "Fresh Daily"], None),
    ],
)
async def test_a_name_without_a_legal_form_is_given_only_when_it_is_plain(read, rows, company):
    fields = (await read(till_pdf(*rows, *HEADER[1:], "Total|1.00")))["fields"]

    assert (fields["company"], fields["address"]) == (company, "12 Sample Road")


async def test_other_text_is_of_unknown_kind(read):
    reading = await read(till_pdf("Minutes of the meeting", "请携带营业执照"))

    assert (reading["kind"], reading["fields"]) == ("unknown", {})
    assert [issue["code"] for issue in reading["issues"]] == ["wrong_kind"]


async def test_a_stated_kind_is_used_and_doubted(read):
    reading = await read(till_pdf(*HEADER, "Total|1.00"), kind="id_card")

    assert reading["kind"] == "id_card"
    assert not any(reading["fields"].values())
    assert "wrong_kind" in [issue["code"] for issue in reading["issues"]]
