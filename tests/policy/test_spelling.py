"""One value, however it is written, in a profile and in a condition."""

from datetime import date

import pytest
from pydantic import ValidationError

from waypost_policy.models import Query

FIVE_MILLION = [
    "500万",
    "5,000,000",
    "伍佰万元",
    "伍佰万元整",
    "五百万",
    "５００万元",
    "¥5,000,000.00",
    "0.05亿",
]
SHEET = '编号,政策名称,文号,适用地区,条件,优惠内容\nx,示例,示例1号,{},"{}",补贴\n'


@pytest.mark.parametrize("text", [*FIVE_MILLION, "人民币伍佰万圆整", "500万人民币", "5 000 000", "500,0000"])
def test_an_amount_in_a_profile(text):
    assert Query(revenue=text).revenue == 5_000_000


@pytest.mark.parametrize(
    ("text", "yuan"),
    [
        ("1亿2000万", "120000000"),
        ("壹万零伍元叁角贰分", "10005.32"),
        ("1.2345万", "12345"),
        ("十万", "100000"),
    ],
)
def test_compound_amounts(text, yuan):
    assert float(Query(revenue=text).revenue) == float(yuan)


@pytest.mark.parametrize(
    "text", ["500万美元", "约500万", "300-500万", "三千五", "5.000", "5,00", "500多万", ""]
)
def test_what_is_not_one_exact_amount_is_refused(text):
    with pytest.raises(ValidationError, match="not one exact amount"):
        Query(revenue=text)


@pytest.mark.parametrize("text", FIVE_MILLION)
def test_an_amount_in_a_condition(in_use, judge, text):
    in_use(SHEET.format("全国", f"营业收入不超过{text}"), "policies.csv")
    assert judge("x", revenue=5_000_000).status == "eligible"
    assert judge("x", revenue="5000000.01").status == "not_eligible"


@pytest.mark.parametrize("place", ["杭州", "杭州市", "330100", "浙江省杭州市", "Hangzhou", "杭州、深圳"])
def test_a_policy_s_place_holds_those_within_it(in_use, judge, place):
    in_use(SHEET.format(place, "true"), "policies.csv")
    statuses = [judge("x", region=region).status for region in (330106, "杭州", "浙江", "宁波")]
    assert statuses == ["eligible", "eligible", "unknown", "not_eligible"]


@pytest.mark.parametrize(
    "text",
    [
        *("2021-03-15", "2021/3/15", "2021年3月15日", "20210315", "15/03/2021"),
        *("15 Mar 2021", "March 15th, 2021", "15-MAR-21"),
    ],
)
def test_a_day(text):
    assert Query(established=text).established == date(2021, 3, 15)


def test_a_count_as_a_data_frame_writes_it():
    assert Query(staff=12.0).staff == 12
    for wrong in (12.5, True):
        with pytest.raises(ValidationError):
            Query(staff=wrong)
