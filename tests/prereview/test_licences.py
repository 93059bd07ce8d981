"""Business licences and ID cards."""

import json
import random

import pytest
from PIL import ImageEnhance, ImageFilter

from prereview import papers, variety
from prereview.papers import saved
from waypost_demo import specimens

FIELDS = {
    "name": "宁波示例精密机械制造有限公司",
    "credit_code": papers.CREDIT_CODE,
    "company_type": "有限责任公司(自然人投资或控股)",
    "legal_representative": "李四",
    "registered_capital": "捌佰万元整",
    "established": "2016-11-08",
    "valid_until": "长期",
    "address": "浙江省宁波市鄞州区示例街道样本路128号3幢502室",
}


def problems(reading):
    return {(issue["field"], issue["code"]) for issue in reading["issues"]}


@pytest.mark.parametrize(
    ("design", "drift", "angle"), [(papers.portrait_licence, 12, 183), (papers.landscape_licence, -16, -8)]
)
async def test_a_photograph_of_a_sealed_and_watermarked_licence_is_read(read, design, drift, angle):
    picture = variety.sealed(design(drift=drift), 420, 480, 110, FIELDS["name"])
    picture = variety.photographed(variety.watermarked(picture, FIELDS["name"]), random.Random(1), angle)

    reading = await read(saved(picture, "JPEG"))

    assert (reading["kind"], reading["fields"], reading["issues"]) == ("business_licence", FIELDS, [])


async def test_a_sole_traders_licence_has_other_labels_and_no_capital(read):
    entries = {
        "名称": "杭州市西湖区示例小吃店",
        "类型": "个体工商户",
        "经营者": "欧阳示例",
        "经营范围": "餐饮服务",
        "组成形式": "个人经营",
        "注册日期": "二〇一二年十二月二十一日",
        "经营场所": "杭州市西湖区示例路3号",
    }
    reading = await read(saved(papers.landscape_licence(entries)))

    assert reading["issues"] == []
    assert reading["fields"] == {
        "name": "杭州市西湖区示例小吃店",
        "credit_code": papers.CREDIT_CODE,
        "company_type": "个体工商户",
        "legal_representative": "欧阳示例",
        "registered_capital": None,
        "established": "2012-12-21",
        "valid_until": None,
        "address": "杭州市西湖区示例路3号",
    }


async def test_a_wrong_check_digit_is_read_and_flagged_and_a_name_may_wrap(read):
    code = papers.CREDIT_CODE[:-1] + "7"
    entries = papers.COMPANY | {"名称": "内蒙古示例新能源装备制造集团股份\n有限公司"}
    reading = await read(saved(papers.landscape_licence(entries, code)))

    assert reading["fields"] == FIELDS | {
        "credit_code": code,
        "name": "内蒙古示例新能源装备制造集团股份有限公司",
    }
    assert problems(reading) == {("credit_code", "failed_check")}


async def test_lone_characters_in_a_font_that_is_not_embedded_are_read_at_their_size(read):
    name = [(120 + 10 * i, 100, character) for i, character in enumerate("杭州市示例小吃店")]
    texts = [(200, 60, "营业执照"), (50, 100, "名称"), *name, (50, 130, "经营者"), (120, 130, "李四")]

    reading = await read(papers.text_pdf([*texts, (50, 190, "注册日期:2012年12月21日")]))

    assert reading["fields"]["name"] == "杭州市示例小吃店"
    _, top, _, bottom = reading["evidence"]["name"]["box"]
    assert round((bottom - top) * 842) == 10


async def test_words_in_the_business_scope_are_not_taken_for_a_label(read):
    texts = [(200, 60, "营业执照"), (90, 100, "称"), (120, 100, "杭州市示例小吃店"), (50, 130, "经营者")]
    texts += [(120, 130, "李四"), (50, 160, "经营范围"), (120, 160, "餐饮服务;企业名称代理服务")]

    assert (await read(papers.text_pdf([*texts, (50, 190, "注册日期:2012年12月21日")])))["fields"][
        "name"
    ] == "杭州市示例小吃店"


async def test_a_gap_is_not_filled_from_a_neighbour_or_the_serial_number(read):
    entries = papers.COMPANY | {"法定代表人": "", "名称": "宁波示例精密机械制"}
    reading = await read(saved(papers.landscape_licence(entries, code="")))

    assert reading["fields"] == FIELDS | dict.fromkeys(["name", "credit_code", "legal_representative"])
    assert {field for field, _ in problems(reading)} == {"name", "credit_code", "legal_representative"}


SPOILT = {
    "blurred": lambda picture: picture.filter(ImageFilter.GaussianBlur(3.2)),
    "cut off": lambda picture: picture.crop((0, 0, 560, 1270)),
    "dark": lambda picture: ImageEnhance.Brightness(picture.filter(ImageFilter.GaussianBlur(2.5))).enhance(
        0.03
    ),
}


@pytest.mark.parametrize("flaw", SPOILT)
async def test_a_spoilt_picture_says_what_to_retake_and_gives_no_wrong_value(read, flaw):
    reading = await read(saved(SPOILT[flaw](papers.portrait_licence())))

    assert any(issue["code"] == "retake" and flaw in issue["message"] for issue in reading["issues"])
    assert all(value in (None, FIELDS[field]) for field, value in reading["fields"].items())


@pytest.mark.parametrize(
    ("printed", "source", "issues"),
    [("", "qr", set()), (specimens.CREDIT_CODE, "ocr", {("credit_code", "failed_check")})],
)
async def test_a_qr_code_supplies_the_credit_code_or_contradicts_it(read, printed, source, issues):
    picture = papers.landscape_licence(code=printed)
    picture.paste(variety.qr(f"https://register.example/?uniscid={papers.CREDIT_CODE}", 150), (980, 170))
    reading = await read(saved(picture))

    assert reading["fields"]["credit_code"] == (printed or papers.CREDIT_CODE)
    assert (reading["evidence"]["credit_code"]["source"], problems(reading)) == (source, issues)


async def test_an_id_number_is_checked_against_its_digit_and_the_birth_date(read):
    reading = await read(saved(papers.card_front("李  四", "330100198512310010")))

    assert reading["fields"] == {
        "name": "李四",
        "id_number": "330100198512310010",
        "birth_date": "1990-03-07",
        "valid_until": None,
    }
    assert problems(reading) == {("id_number", "failed_check"), ("birth_date", "failed_check")}


async def test_both_sides_of_a_card_are_read_from_two_pages(read):
    back = papers.card_back("2020.01.05-长期")
    front = papers.card_front("张三", specimens.ID_NUMBER)
    reading = await read(saved(front, "TIFF", save_all=True, append_images=[back]))

    assert list(reading["fields"].values()) == ["张三", specimens.ID_NUMBER, "1990-03-07", "长期"]
    assert reading["issues"] == []


@pytest.mark.parametrize(
    "name",
    [
        "licences/portrait-mockup.png",
        "id-cards/mockup-c-upside-down.jpg",
        "invoices/roll-fuel.png",
        "invoices/digital-special.ofd",
    ],
)
async def test_documents_made_by_others_read_as_labelled(read, documents, name):
    path = documents / name
    labels = json.loads(path.with_suffix(".json").read_bytes())

    assert (await read(path.read_bytes()))["fields"].items() >= labels.items()
