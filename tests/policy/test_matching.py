"""Missing facts, what follows from a licence, size classes and bad profiles."""

import pytest
from pydantic import ValidationError
from stdnum.cn import uscc

from waypost import Error

PROFIT = "cn-small-profit-income-tax"
EAGLET = "hz-new-eaglet-enterprise"


def credit_code(division, kind="91"):
    start = f"{kind}{division}MA0000000"
    return start + uscc.calc_check_digit(start)


def test_an_empty_profile_decides_nothing(match):
    assert all(each.status == "unknown" and each.missing for each in match().matches)


def test_zero_is_a_fact_and_absence_is_not(judge):
    business = {"legal_form": "company", "restricted_industry": False, "staff": 0, "assets": 0}
    assert judge(PROFIT, **business, taxable_income=0).status == "eligible"
    assert judge(PROFIT, **business, taxable_income="-5000.50").status == "eligible"
    silent = judge(PROFIT, **business)
    assert (silent.status, silent.missing) == ("unknown", ["taxable_income"])
    assert silent.reason.model_dump() == {"zh": "缺少：应纳税所得额。", "en": "Missing: Taxable income."}


def test_one_failed_condition_decides_whatever_is_missing(judge):
    result = judge(PROFIT, staff=301)
    assert (result.status, result.missing) == ("not_eligible", [])
    assert result.reason.en == "Conditions not met: It has 300 staff or fewer."


def test_a_reason_says_when_its_condition_is_not_confirmed(judge):
    assert judge(PROFIT, legal_form="partnership").reason.en.endswith("(not confirmed).")


def test_a_closed_route_asks_for_no_facts(judge):
    result = judge("cn-startup-guarantee-loan", wage_or_insurance_arrears=True)
    assert result.missing == ["founder_groups", "founder_other_loans"]


def test_no_staff_meets_no_share_of_staff(judge):
    assert judge("cn-high-tech-enterprise", staff=0, technology_staff=0).status == "not_eligible"


@pytest.mark.parametrize(
    ("facts", "region"),
    [
        *(({"region": name}, "330100") for name in ("杭州", "杭州市", "330100", "Hangzhou", "浙江 杭州")),
        ({"address": "浙江省杭州市西湖区示例路1号"}, "330106"),
        ({"address": "浙江省桐庐县示例路1号"}, "330122"),
        ({"address": "中国（上海）自由贸易试验区示例路1号"}, "310000"),
        ({"address": "中国(浙江)自由贸易试验区杭州市滨江区示例路1号"}, "330108"),
        ({"address": "深圳市南山区示例路1号"}, "440305"),
        ({"address": "北京市朝阳区示例路1号"}, "110105"),
        ({"address": "南京市上海路1号"}, "320100"),
        ({"address": "浙江省杭州湾新区示例路1号"}, "330000"),
        ({"address": "上海路1号"}, None),
        ({"address": "西湖区示例路1号"}, None),
        ({"address": "西湖区示例路1号", "credit_code": credit_code(330106)}, "330106"),
        ({"address": "宁波市示例路1号", "credit_code": credit_code(330106)}, "330200"),
        ({"credit_code": credit_code(100000)}, None),
        ({"credit_code": credit_code(330106).replace("330106", "330108")}, None),
    ],
)
def test_place_of_registration(match, facts, region):
    assert match(**facts, limit=0).region == region


def test_a_province_does_not_settle_its_city(judge):
    outcomes = [judge(EAGLET, region=region).conditions[0].outcome for region in ("330106", "浙江", "江苏")]
    assert outcomes == ["met", "unknown", "not_met"]


def test_national_policies_stop_at_the_mainland(match):
    assert {each.status for each in match(region="香港").matches} == {"not_eligible"}


@pytest.mark.parametrize(
    ("company_type", "legal_form"),
    [
        ("有限责任公司(自然人独资)", "company"),
        ("其他股份有限公司（非上市）", "company"),
        ("有限责任公司分公司", "branch"),
        ("个人独资企业", "sole_proprietorship"),
        ("有限合伙企业", "partnership"),
        ("个体工商户", "individual_business"),
        ("农民专业合作社", "cooperative"),
        ("全民所有制", None),
    ],
)
def test_legal_form_follows_from_the_printed_type(match, company_type, legal_form):
    assert match(company_type=company_type, limit=0).legal_form == legal_form


def test_an_individual_business_is_known_by_its_credit_code(match):
    assert match(credit_code=credit_code(330106, "92")).legal_form == "individual_business"
    assert match(credit_code=credit_code(330106)).legal_form is None


@pytest.mark.parametrize(
    ("industry", "measures", "large", "medium", "small"),
    [
        ("农林牧渔业", "revenue", [20000], [500], [50]),
        ("工业", "staff revenue", [1000, 40000], [300, 2000], [20, 300]),
        ("建筑业", "revenue assets", [80000, 80000], [6000, 5000], [300, 300]),
        ("批发业", "staff revenue", [200, 40000], [20, 5000], [5, 1000]),
        ("零售业", "staff revenue", [300, 20000], [50, 500], [10, 100]),
        ("交通运输业", "staff revenue", [1000, 30000], [300, 3000], [20, 200]),
        ("仓储业", "staff revenue", [200, 30000], [100, 1000], [20, 100]),
        ("邮政业", "staff revenue", [1000, 30000], [300, 2000], [20, 100]),
        ("住宿业", "staff revenue", [300, 10000], [100, 2000], [10, 100]),
        ("餐饮业", "staff revenue", [300, 10000], [100, 2000], [10, 100]),
        ("信息传输业", "staff revenue", [2000, 100000], [100, 1000], [10, 100]),
        ("软件和信息技术服务业", "staff revenue", [300, 10000], [100, 1000], [10, 50]),
        ("房地产开发经营", "revenue assets", [200000, 10000], [1000, 5000], [100, 2000]),
        ("物业管理", "staff revenue", [1000, 5000], [300, 1000], [100, 500]),
        ("租赁和商务服务业", "staff assets", [300, 120000], [100, 8000], [10, 100]),
        ("其他未列明行业", "staff", [300], [100], [10]),
    ],
)
def test_size_limits(match, industry, measures, large, medium, small):
    for limits, size, below in (
        (large, "large", "medium"),
        (medium, "medium", "small"),
        (small, "small", "micro"),
    ):
        facts = {
            measure: limit if measure == "staff" else limit * 10_000
            for measure, limit in zip(measures.split(), limits, strict=True)
        }
        assert match(limit=0, industry=industry, **facts).size == size
        for measure, limit in facts.items():
            less = limit - 1 if measure == "staff" else f"{limit - 1}.99"
            assert match(limit=0, industry=industry, **facts | {measure: less}).size == below


def test_one_measure_settles_size_only_as_far_as_it_can(match, judge):
    assert match(industry="software", staff=9).size == "micro"
    assert match(industry="software", staff=99).size is None
    loan = {"founder_other_loans": True, "priority_hires_contracted": True, "priority_hires": 20}
    loan |= {"wage_or_insurance_arrears": False, "industry": "software"}
    assert judge("cn-startup-guarantee-loan", **loan, staff=99).status == "eligible"
    assert judge("cn-startup-guarantee-loan", **loan, staff=100).missing == ["revenue"]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"region": "Atlantis"}, "does not name one place"),
        ({"region": "西湖区"}, "does not name one place"),
        ({"region": "339999"}, "does not name one place"),
        ({"region": "上海", "address": "杭州市示例路1号"}, "the address is in 浙江省杭州市"),
        ({"legal_form": "company", "company_type": "个体工商户"}, "company_type says individual_business"),
        ({"industry": "alchemy"}, "Use one of: farming"),
        ({"established": "2026-09-02"}, "established is after as_of"),
    ],
)
def test_facts_that_make_no_sense_are_refused(match, facts, cause):
    with pytest.raises(Error, match=cause) as refusal:
        match(**facts)
    assert refusal.value.code == "invalid_input"


@pytest.mark.parametrize(
    "facts",
    [{"revenue": "1.001"}, {"revenue": -1}, {"revenue": 10**13}, {"staff": -1}, {"rd_staff": 2, "staff": 1}],
)
def test_impossible_figures_are_refused(match, facts):
    with pytest.raises(ValidationError, match=next(iter(facts))):
        match(**facts)


def test_the_largest_figures_do_not_overflow(match):
    amounts = ("revenue", "rd_spending", "revenue_3_years", "rd_spending_3_years", "assets", "debts")
    assert len(match(**dict.fromkeys(amounts, "9999999999999.99")).matches) == 14
