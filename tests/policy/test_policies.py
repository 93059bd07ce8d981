"""Every bundled policy, on both sides of each of its limits. The day is 2026-09-01."""

import pytest

PROFIT = "cn-small-profit-income-tax"
VAT = "cn-small-scale-vat"
SIX = "cn-six-taxes-two-fees"
INDIVIDUAL = "cn-individual-business-income-tax"
HIGH_TECH = "cn-high-tech-enterprise"
TECH = "cn-technology-sme"
DEDUCTION = "cn-rd-super-deduction"
LOAN = "cn-startup-guarantee-loan"
REFUND = "cn-job-stabilisation-refund"
ONE_OFF = "cn-one-off-startup-subsidy"
SPECIALISED = "cn-specialised-innovative-sme"
SHANGHAI = "sh-first-startup-subsidy"
SHENZHEN = "sz-startup-subsidy"
EAGLET = "hz-new-eaglet-enterprise"


def facts(**given):
    return given


def none_of(*names):
    return dict.fromkeys(names, False)


LISTS = none_of("abnormal_operations", "serious_dishonesty")
WAIVERS = none_of("high_tech_certificate", "national_science_award", "recognised_rd_body", "led_standard")
LOW_PROFIT = facts(legal_form="company", restricted_industry=False, taxable_income=1, staff=1, assets=1)
STARTUP = facts(
    legal_form="company", industry="other", staff=5, established="2025-06-01", trading_months=12,
    founder_groups=["graduate"], founder_graduated="2025-01-01",
)  # fmt: skip

# For each policy, a business that meets every condition that figures can decide.
PASSING = {
    PROFIT: LOW_PROFIT,
    VAT: facts(vat_sales=1, general_vat_taxpayer=False),
    SIX: LOW_PROFIT | facts(general_vat_taxpayer=True),
    INDIVIDUAL: facts(legal_form="individual_business"),
    HIGH_TECH: facts(
        legal_form="company", established="2020-01-01", staff=100, technology_staff=50, revenue=1,
        revenue_3_years=1000, rd_spending_3_years=50, domestic_rd_spending_3_years=30, total_income=100,
        high_tech_income=100, major_incident_1_year=False,
    ),
    TECH: LISTS | WAIVERS | facts(
        legal_form="company", taxed_on_accounts=True, staff=100, technology_staff=100, revenue=100, assets=1,
        rd_spending=20_000_000, class_1_ip=1, class_2_ip=0, restricted_industry=False,
        major_incident_2_years=False,
    ),
    DEDUCTION: facts(
        legal_form="company", industry="software", rd_spending=1, taxed_on_accounts=True,
        rd_recorded_separately=True,
    ),
    LOAN: facts(
        founder_other_loans=True, industry="industrial", revenue=1, staff=100, priority_hires=10,
        priority_hires_contracted=True, wage_or_insurance_arrears=False,
    ),
    REFUND: LISTS | facts(unemployment_insurance_months=12, layoff_percent=0, insured_staff=31),
    ONE_OFF: STARTUP | facts(first_business=True),
    SPECIALISED: LISTS | facts(
        industry="other", staff=10, innovative_sme_title=True, niche_years=3, revenue=15_000_000,
        main_revenue=14_000_000, new_equity_2_years=0, assets=100, debts=0, rd_spending=1_000_000,
        prior_rd_spending=1_000_000, prior_revenue=1, class_1_ip_in_use=True, ministry_score=50,
        major_incident_3_years=False,
    ),
    SHANGHAI: STARTUP | facts(
        region="上海", founder_shanghai_hukou=True, first_shanghai_business=True, founder_always_head=True,
        social_insurance_months=6,
    ),
    SHENZHEN: STARTUP | facts(region="深圳", founder_insurance_months=6, earlier_startup_subsidy=False),
    EAGLET: LISTS | facts(
        region="杭州", established="2023-01-01", zhejiang_technology_sme=True, staff=100, rd_staff=20,
        revenue=100, rd_spending=10, rd_spending_3_years=10, core_ip_filings=3, core_ip_granted=1,
        pct_filings=0, hangzhou_class_d_talent=False, provincial_science_award=False,
        qualified_equity=20_000_000,
    ),
}  # fmt: skip
REVIEWED = {HIGH_TECH: 3, SPECIALISED: 1, EAGLET: 1}

# The policy, a fact, its last passing value, its first failing value, and other facts that bring it to bear.
LIMITS = [
    *((policy, *limit, {}) for policy in (PROFIT, SIX) for limit in [
        ("taxable_income", "3000000", "3000000.01"),
        ("staff", 300, 301),
        ("assets", "50000000", "50000000.01"),
        ("legal_form", "company", "partnership"),
        ("as_of", "2027-12-31", "2028-01-01"),
    ]),
    (SIX, "as_of", "2023-01-01", "2022-12-31", {}),
    (SIX, "vat_sales", "5000000", "5000000.01", facts(staff=301, general_vat_taxpayer=False)),
    (SIX, "legal_form", "individual_business", "sole_proprietorship", {}),
    (VAT, "vat_sales", "5000000", "5000000.01", {}),
    (VAT, "as_of", "2026-01-01", "2025-12-31", {}),
    (VAT, "as_of", "2027-12-31", "2028-01-01", {}),
    (INDIVIDUAL, "legal_form", "individual_business", "company", {}),
    (INDIVIDUAL, "as_of", "2023-01-01", "2022-12-31", {}),
    (INDIVIDUAL, "as_of", "2027-12-31", "2028-01-01", {}),
    (HIGH_TECH, "established", "2025-09-01", "2025-09-02", {}),
    (HIGH_TECH, "as_of", "2016-01-01", "2015-12-31", facts(established="2010-01-01")),
    (HIGH_TECH, "technology_staff", 10, 9, {}),
    (HIGH_TECH, "rd_spending_3_years", "50", "49.99", facts(revenue=50_000_000)),
    (HIGH_TECH, "rd_spending_3_years", "40", "39.99", facts(revenue="50000000.01")),
    (HIGH_TECH, "rd_spending_3_years", "40", "39.99", facts(revenue=200_000_000)),
    (HIGH_TECH, "revenue_3_years", "1000", "1000.01", facts(revenue="200000000.01", rd_spending_3_years=30)),
    (HIGH_TECH, "domestic_rd_spending_3_years", "30", "29.99", {}),
    (HIGH_TECH, "high_tech_income", "60", "59.99", {}),
    (TECH, "staff", 500, 501, {}),
    (TECH, "revenue", "200000000", "200000000.01", {}),
    (TECH, "assets", "200000000", "200000000.01", {}),
    (TECH, "technology_staff", 10, 9, {}),
    (TECH, "technology_staff", 20, 19, facts(class_1_ip=0)),
    *((TECH, waiver, True, False, facts(technology_staff=0)) for waiver in WAIVERS),
    (DEDUCTION, "rd_spending", "0.01", "0", {}),
    (DEDUCTION, "as_of", "2023-01-01", "2022-12-31", {}),
    (DEDUCTION, "industry", "construction", "retail", {}),
    (DEDUCTION, "tobacco_or_entertainment", False, True, facts(industry="other")),
    (LOAN, "priority_hires", 10, 9, {}),
    (LOAN, "priority_hires", 6, 5, facts(staff=101)),
    (LOAN, "priority_hires", 10, 9, facts(staff=200)),
    (LOAN, "revenue", "19999999.99", "20000000", facts(staff=300, priority_hires=30)),
    (LOAN, "founder_other_loans", False, True, facts(priority_hires=0, founder_groups=["unemployed"])),
    (LOAN, "as_of", "2023-10-01", "2023-09-30", {}),
    (LOAN, "as_of", "2028-09-30", "2028-10-01", {}),
    (REFUND, "unemployment_insurance_months", 12, 11, {}),
    (REFUND, "layoff_percent", "5.5", "5.51", {}),
    (REFUND, "layoff_percent", "20", "20.01", facts(insured_staff=30)),
    (REFUND, "insured_staff", 30, 31, facts(layoff_percent=20)),
    (ONE_OFF, "founder_graduated", "2024-09-01", "2024-08-31", {}),
    (ONE_OFF, "founder_graduated", "2026-09-01", "2026-09-02", {}),
    (ONE_OFF, "founder_groups", ["returning_migrant"], [], {}),
    (ONE_OFF, "staff", 99, 100, {}),
    (ONE_OFF, "trading_months", 12, 11, {}),
    (ONE_OFF, "established", "2025-09-01", "2025-09-02", {}),
    (SPECIALISED, "as_of", "2026-04-01", "2026-03-31", {}),
    (SPECIALISED, "staff", 299, 300, {}),
    (SPECIALISED, "niche_years", 3, 2, {}),
    (SPECIALISED, "revenue", "15000000", "14999999.99", {}),
    (SPECIALISED, "new_equity_2_years", "20000000", "19999999.99", facts(revenue=14_000_000)),
    (SPECIALISED, "main_revenue", "12000000", "11999999.99", {}),
    (SPECIALISED, "debts", "80", "80.01", {}),
    (SPECIALISED, "rd_spending", "1000000", "999999.99", {}),
    (SPECIALISED, "rd_spending", "3000000", "2999999.99", facts(revenue=10**8, main_revenue=10**8)),
    (SPECIALISED, "prior_rd_spending", "1000000", "999999.99", {}),
    (SPECIALISED, "prior_rd_spending", "3000000", "2999999.99", facts(prior_revenue=10**8)),
    (SPECIALISED, "ministry_score", 50, 49, {}),
    (SHANGHAI, "region", "310115", "杭州", {}),
    (SHANGHAI, "founder_graduated", "2023-06-01", "2023-05-31", {}),
    (SHANGHAI, "trading_months", 12, 11, {}),
    (SHANGHAI, "social_insurance_months", 6, 5, {}),
    (SHANGHAI, "as_of", "2026-06-01", "2026-05-31", {}),
    (SHANGHAI, "as_of", "2026-12-01", "2026-12-02", {}),
    (SHANGHAI, "as_of", "2026-02-28", "2026-03-01",
     facts(established="2024-08-31", founder_graduated="2024-06-30")),
    (SHENZHEN, "region", "440305", "广州", {}),
    (SHENZHEN, "established", "2023-09-01", "2023-08-31", {}),
    (SHENZHEN, "established", "2026-03-01", "2026-03-02", {}),
    (SHENZHEN, "trading_months", 6, 5, {}),
    (SHENZHEN, "founder_insurance_months", 6, 5, {}),
    (SHENZHEN, "legal_form", "company", "branch", {}),
    (EAGLET, "region", "浙江省建德市", "宁波", {}),
    (EAGLET, "as_of", "2024-10-11", "2024-10-10", {}),
    (EAGLET, "as_of", "2027-12-31", "2028-01-01", {}),
    (EAGLET, "established", "2021-09-01", "2021-08-31", {}),
    (EAGLET, "rd_staff", 20, 19, {}),
    (EAGLET, "rd_spending", "10", "9.99", {}),
    (EAGLET, "core_ip_filings", 3, 2, {}),
    (EAGLET, "core_ip_granted", 1, 0, {}),
    (EAGLET, "pct_filings", 1, 0, facts(core_ip_granted=0)),
    (EAGLET, "qualified_equity", "20000000", "19999999.99", {}),
    (EAGLET, "rd_spending", "10000000", "9999999.99", facts(qualified_equity=0)),
    (EAGLET, "rd_spending_3_years", "20000000", "19999999.99", facts(qualified_equity=0)),
    # In floats, 0.57 * 100 falls short of 5.7 * 10.
    (EAGLET, "revenue", "5.70", "5.71", facts(rd_spending="0.57")),
]  # fmt: skip


def assert_passes(result):
    assert result.missing == []
    assert len(result.review) == REVIEWED.get(result.id, 0)
    assert result.status == ("unknown" if result.id in REVIEWED else "eligible")


def test_all_fourteen_policies_are_covered(match):
    assert sorted(each.id for each in match().matches) == sorted(PASSING)
    assert len(PASSING) == 14


@pytest.mark.parametrize(("policy", "fact", "passing", "failing", "others"), LIMITS)
def test_limit(judge, policy, fact, passing, failing, others):
    business = PASSING[policy] | others
    assert_passes(judge(policy, **business | {fact: passing}))
    assert judge(policy, **business | {fact: failing}).status == "not_eligible"


@pytest.mark.parametrize(
    ("policy", "fact"),
    [
        (PROFIT, "restricted_industry"),
        (VAT, "general_vat_taxpayer"),
        (HIGH_TECH, "major_incident_1_year"),
        *(
            (TECH, fact)
            for fact in (*LISTS, "taxed_on_accounts", "restricted_industry", "major_incident_2_years")
        ),
        *((DEDUCTION, fact) for fact in ("taxed_on_accounts", "rd_recorded_separately")),
        *((LOAN, fact) for fact in ("priority_hires_contracted", "wage_or_insurance_arrears")),
        (REFUND, "serious_dishonesty"),
        (ONE_OFF, "first_business"),
        *((SPECIALISED, fact) for fact in (*LISTS, "innovative_sme_title", "major_incident_3_years")),
        *(
            (SHANGHAI, fact)
            for fact in ("founder_shanghai_hukou", "first_shanghai_business", "founder_always_head")
        ),
        (SHENZHEN, "earlier_startup_subsidy"),
        *((EAGLET, fact) for fact in ("zhejiang_technology_sme", "serious_dishonesty")),
    ],
)
def test_a_yes_or_no_fact_decides_and_is_never_assumed(judge, policy, fact):
    business = PASSING[policy]
    assert judge(policy, **business | {fact: not business[fact]}).status == "not_eligible"
    silent = judge(policy, **business | {fact: None})
    assert (silent.status, silent.missing) == ("unknown", [fact])


@pytest.mark.parametrize(
    ("technology_staff", "rd_spending", "class_1_ip", "class_2_ip", "lowered"),
    [
        (30, 5, 0, 0, facts(technology_staff=29)),
        (25, 3, 0, 4, facts(technology_staff=24)),
        (20, 4, 0, 3, facts(technology_staff=19)),
        (15, 5, 0, 2, facts(technology_staff=14)),
        (10, 6, 0, 1, facts(rd_spending="5.99")),
        (30, 5, 0, 0, facts(rd_spending="4.99")),
        (20, 4, 0, 3, facts(rd_spending="3.99")),
        (25, 3, 0, 9, facts(rd_spending="2.99")),
        (30, 2, 1, 0, facts(rd_spending="1.99")),
        (25, 3, 0, 4, facts(class_2_ip=3)),
        (30, 2, 1, 0, facts(class_1_ip=0, class_2_ip=9)),
    ],
)
def test_a_score_of_exactly_60_passes_and_a_lower_one_goes_to_review(
    judge, technology_staff, rd_spending, class_1_ip, class_2_ip, lowered
):
    business = PASSING[TECH] | facts(
        technology_staff=technology_staff,
        rd_spending=rd_spending,
        class_1_ip=class_1_ip,
        class_2_ip=class_2_ip,
    )
    assert_passes(judge(TECH, **business))
    assert judge(TECH, **business | lowered).status == "unknown"


@pytest.mark.parametrize(("period", "threshold"), [("month", 100_000), ("quarter", 300_000)])
def test_vat_exemption_is_left_to_a_person_exactly_at_the_threshold(judge, period, threshold):
    outcomes = [
        judge(VAT, **PASSING[VAT], vat_period=period, vat_period_sales=sales).benefits[0].outcome
        for sales in (f"{threshold - 1}.99", threshold, f"{threshold}.01")
    ]
    assert outcomes == ["met", "review", "not_met"]


def test_the_refund_rate_follows_size(judge):
    for staff, outcomes in (299, ["met", "not_met"]), (300, ["not_met", "met"]):
        benefits = judge(REFUND, **PASSING[REFUND], industry="other", staff=staff).benefits
        assert [benefit.outcome for benefit in benefits] == outcomes


@pytest.mark.parametrize(
    ("policy", "fact", "passing", "doubtful"),
    [
        (REFUND, "as_of", "2026-12-31", "2027-01-01"),
        (PROFIT, "as_of", "2023-01-01", "2022-12-31"),
        (PROFIT, "legal_form", "company", "branch"),
        (SHENZHEN, "founder_graduated", "2021-09-01", "2021-08-31"),
    ],
)
def test_terms_that_are_not_known_go_to_review(judge, policy, fact, passing, doubtful):
    assert_passes(judge(policy, **PASSING[policy] | {fact: passing}))
    result = judge(policy, **PASSING[policy] | {fact: doubtful})
    assert (result.status, len(result.review), result.missing) == ("unknown", 1, [])


@pytest.mark.parametrize(
    ("policy", "others", "values"),
    [
        (PROFIT, facts(taxable_income="300万"), ["600000.00"]),
        (PROFIT, facts(taxable_income="0.03"), ["0.01"]),
        (PROFIT, facts(taxable_income=-5000), ["0.00"]),
        (HIGH_TECH, facts(taxable_income="100万"), ["100000.00"]),
        (DEDUCTION, facts(rd_spending="190万"), ["1900000.00"]),
        (LOAN, {}, ["4000000.00"]),
        (REFUND, facts(industry="other", staff=299, unemployment_insurance_paid=1000), ["600.00"]),
        (REFUND, facts(industry="other", staff=300, unemployment_insurance_paid=1000), ["300.00"]),
        (SHANGHAI, {}, ["8000.00"]),
        (SHENZHEN, facts(founders=9), ["90000.00"]),
        (SHENZHEN, facts(founders=11), ["100000.00"]),
        (SHENZHEN, facts(founders=1, earlier_startup_subsidy=True), []),
    ],
)
def test_what_a_benefit_is_worth(judge, policy, others, values):
    benefits = judge(policy, **PASSING[policy] | others).benefits
    assert [str(each.amount.value) for each in benefits if each.amount] == values


def test_an_amount_is_not_worked_out_from_a_missing_fact(judge):
    amount = judge(SHENZHEN, **PASSING[SHENZHEN]).benefits[0].amount
    assert (amount.value, amount.missing) == (None, ["founders"])


@pytest.mark.parametrize(
    ("policy", "others", "changes"),
    [
        (PROFIT, facts(staff=301), {"staff": 300}),
        (PROFIT, facts(taxable_income="375万"), {"taxable_income": "3000000.00"}),
        (PROFIT, facts(taxable_income="3750000.02"), {}),
        (PROFIT, facts(staff=301, assets="5001万"), {}),
        (PROFIT, facts(staff=301, as_of="2028-01-01"), {}),
        (PROFIT, facts(restricted_industry=True), {"restricted_industry": False}),
        (PROFIT, facts(restricted_industry=True, staff=None), {}),
        (LOAN, facts(priority_hires=9), {"priority_hires": 10, "staff": 90}),
        (ONE_OFF, facts(staff=100), {"staff": 99}),
        (SHENZHEN, facts(established="2026-04-01"), {"as_of": "2026-10-01"}),
    ],
)
def test_a_near_miss_gives_the_least_change(judge, policy, others, changes):
    business = PASSING[policy] | others
    result = judge(policy, **business)
    assert result.status == "not_eligible"
    found = result.near_miss.changes if result.near_miss else []
    assert {each.fact: each.needed for each in found} == changes
    for each in found:
        assert_passes(judge(policy, **business | {each.fact: each.needed}))


@pytest.mark.parametrize("policy", PASSING)
def test_leaving_out_a_fact_never_rules_a_business_out(judge, policy):
    for fact in PASSING[policy]:
        result = judge(policy, **PASSING[policy] | {fact: None})
        assert result.status != "not_eligible", fact
        assert result.status == "eligible" or result.missing or result.review, fact
