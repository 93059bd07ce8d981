"""What is known about a business. Every fact is optional, and one that is left out stays unknown."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from . import spelling


def spelt(read: Callable[[str], Any], accepts: Any) -> BeforeValidator:
    """Lets a field be given as text, in any spelling that `read` knows."""
    return BeforeValidator(
        lambda value: read(value) if isinstance(value, str) else value, json_schema_input_type=accepts
    )


def _whole(value: Any) -> Any:
    """Data frames write 12 as 12.0, which JSON Schema takes for an integer too."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Words = Annotated[str, Field(max_length=500)]
AMOUNT = spelt(spelling.amount, Words | float)
# These bounds keep a condition's arithmetic, in fen, well inside CEL's 64-bit integers.
SignedMoney = Annotated[Decimal, Field(gt=-(10**13), lt=10**13, decimal_places=2), AMOUNT]
Money = Annotated[Decimal, Field(ge=0, lt=10**13, decimal_places=2), AMOUNT]
Percent = Annotated[Decimal, Field(ge=0, le=100, decimal_places=2), spelt(spelling.percent, Words | float)]
Count = Annotated[
    int, Field(ge=0, le=10**8, strict=True), BeforeValidator(_whole), spelt(spelling.count, Words | int)
]
Day = Annotated[
    date, Field(ge=date(1900, 1, 1), le=date(2999, 12, 31), strict=True), spelt(spelling.day, Words)
]
Place = Annotated[
    Words, BeforeValidator(lambda value: str(value) if type(value) is int else value, Words | int)
]

LegalForm = Literal[
    "company",
    "branch",
    "individual_business",
    "sole_proprietorship",
    "partnership",
    "cooperative",
    "non_enterprise",
]
FounderGroup = Literal[
    "graduate", "employment_difficulty", "returning_migrant", "unemployed", "online_trader", "veteran"
]

PARTS_OF_A_WHOLE = [
    ("technology_staff", "staff"),
    ("rd_staff", "staff"),
    ("main_revenue", "revenue"),
    ("high_tech_income", "total_income"),
    ("domestic_rd_spending_3_years", "rd_spending_3_years"),
    ("core_ip_granted", "core_ip_filings"),
]


def fact(zh: str, en: str) -> Any:
    return Field(default=None, title=zh, description=en)


class Profile(BaseModel):
    """A business. Money is in yuan, and a yearly figure is last year's unless its name says otherwise."""

    model_config = ConfigDict(extra="forbid")

    as_of: Day | None = fact("评估日期", "Date of assessment")

    name: Words | None = fact("名称", "Name")
    credit_code: Words | None = fact("统一社会信用代码", "Credit code")
    legal_representative: Words | None = fact("法定代表人", "Legal representative")
    established: Day | None = fact("成立日期", "Date established")
    address: Words | None = fact("住所", "Address")
    company_type: Words | None = fact("类型", "Type")
    registered_capital: Words | None = fact("注册资本", "Registered capital")

    region: Place | None = fact("注册地", "Place of registration")
    legal_form: LegalForm | None = fact("组织形式", "Legal form")
    industry: Words | None = fact("行业", "Industry")
    staff: Count | None = fact("从业人数", "Staff")
    trading_months: Count | None = fact("已经营月数", "Months of trading")
    revenue: Money | None = fact("营业收入", "Revenue")
    prior_revenue: Money | None = fact("前年营业收入", "Revenue, year before last")
    revenue_3_years: Money | None = fact("近三年营业收入", "Revenue over 3 years")
    main_revenue: Money | None = fact("主营业务收入", "Revenue from the main business")
    total_income: Money | None = fact("总收入", "Total income")
    assets: Money | None = fact("资产总额", "Total assets")
    debts: Money | None = fact("负债总额", "Total debts")
    new_equity_2_years: Money | None = fact("近两年合格投资者实缴股权", "Qualified equity paid in, 2 years")
    qualified_equity: Money | None = fact("合格投资者累计实缴股权", "Qualified equity paid in, in all")

    taxable_income: SignedMoney | None = fact("应纳税所得额", "Taxable income")
    taxed_on_accounts: bool | None = fact("查账征收", "Taxed on its accounts")
    general_vat_taxpayer: bool | None = fact("登记为一般纳税人", "Registered as a general VAT taxpayer")
    vat_sales: Money | None = fact("年应征增值税销售额", "Yearly sales subject to VAT")
    vat_period: Literal["month", "quarter"] | None = fact("增值税申报周期", "VAT filing period")
    vat_period_sales: Money | None = fact("本期销售额", "Sales in the filing period")

    restricted_industry: bool | None = fact("属限制、禁止或淘汰类", "Restricted, banned or phased out")
    tobacco_or_entertainment: bool | None = fact("主营烟草制造或娱乐业", "Mainly tobacco or entertainment")
    abnormal_operations: bool | None = fact("列入经营异常名录", "On the abnormal-operations list")
    serious_dishonesty: bool | None = fact("列入严重失信名单", "On the serious-dishonesty list")
    major_incident_1_year: bool | None = fact("近一年有重大事故或违法", "Major accident or offence, 1 year")
    major_incident_2_years: bool | None = fact(
        "今年或去年有重大事故、违法或科研失信", "Major accident, offence or research fraud, this year or last"
    )
    major_incident_3_years: bool | None = fact("近三年有重大事故或违法", "Major accident or offence, 3 years")

    technology_staff: Count | None = fact("科技人员数", "Science and technology staff")
    rd_staff: Count | None = fact("研发人员数", "R&D staff")
    rd_spending: Money | None = fact("研发费用", "R&D spending")
    prior_rd_spending: Money | None = fact("前年研发费用", "R&D spending, year before last")
    rd_spending_3_years: Money | None = fact("近三年研发费用", "R&D spending over 3 years")
    domestic_rd_spending_3_years: Money | None = fact("近三年境内研发费用", "R&D spending in China, 3 years")
    rd_recorded_separately: bool | None = fact("研发费用单独核算", "R&D costs recorded separately")
    high_tech_income: Money | None = fact("高新技术产品（服务）收入", "High-tech income")
    class_1_ip: Count | None = fact("Ⅰ类知识产权数", "Class I IP rights")
    class_2_ip: Count | None = fact("Ⅱ类知识产权数", "Class II IP rights")
    class_1_ip_in_use: bool | None = fact("Ⅰ类知识产权用于主导产品", "Class I IP used in the main product")
    core_ip_filings: Count | None = fact("自主申请核心知识产权数", "Own core IP filings")
    core_ip_granted: Count | None = fact("已授权核心知识产权数", "Core IP filings granted")
    pct_filings: Count | None = fact("PCT申请数", "PCT filings")

    high_tech_certificate: bool | None = fact("持有效高新技术企业证书", "Valid high-tech certificate")
    national_science_award: bool | None = fact("五年内国家科技奖前三名", "National award, top 3, in 5 years")
    provincial_science_award: bool | None = fact("省科技奖二等奖及以上", "Provincial award, 2nd class or up")
    recognised_rd_body: bool | None = fact("有省部级研发机构", "Province or ministry R&D body")
    led_standard: bool | None = fact("五年内主导制定标准", "Led a standard in 5 years")
    innovative_sme_title: bool | None = fact("已获科技和创新型中小企业称号", "Holds the innovative SME title")
    zhejiang_technology_sme: bool | None = fact("浙江省科技型中小企业", "Zhejiang technology-based SME")
    hangzhou_class_d_talent: bool | None = fact("有杭州D类及以上核心人才", "Hangzhou class D talent or above")
    niche_years: Count | None = fact("截至上年末从事细分市场年数", "Years in its niche by last year's end")
    ministry_score: Count | None = fact("工信部在线评价得分", "Score in the ministry's assessment")

    social_insurance_months: Count | None = fact("为员工缴纳社保月数", "Months of social insurance paid")
    unemployment_insurance_months: Count | None = fact(
        "足额缴纳失业保险月数", "Months of unemployment insurance paid in full"
    )
    unemployment_insurance_paid: Money | None = fact("上年实缴失业保险费", "Unemployment insurance paid")
    insured_staff: Count | None = fact("参保人数", "Insured staff")
    layoff_percent: Percent | None = fact("裁员率", "Layoff rate")
    priority_hires: Count | None = fact("一年内新招重点群体人数", "Priority-group hires in the past year")
    priority_hires_contracted: bool | None = fact("新招人员合同满一年", "Their contracts run a year or more")
    wage_or_insurance_arrears: bool | None = fact("拖欠工资或社保", "Owes wages or social insurance")

    founders: Count | None = fact("符合条件的创业者人数", "Founders who qualify")
    founder_groups: list[FounderGroup] | None = fact("创业者所属群体", "Founder's groups")
    founder_graduated: Day | None = fact("创业者毕业日期", "Founder's date of graduation")
    founder_other_loans: bool | None = fact("本人或配偶有其他贷款", "Founder or spouse has other loans")
    founder_shanghai_hukou: bool | None = fact("注册时具有上海户籍", "Shanghai hukou at registration")
    founder_always_head: bool | None = fact("注册以来一直任负责人", "Founder has led it since registration")
    founder_insurance_months: Count | None = fact(
        "创业者连续缴纳社保月数", "Founder's insured months in a row"
    )
    first_business: bool | None = fact("首次创业", "Founder's first business")
    first_shanghai_business: bool | None = fact("首次在沪创业", "Founder's first business in Shanghai")
    earlier_startup_subsidy: bool | None = fact("曾领取创业补贴", "Has had a start-up subsidy")

    other_facts: dict[Words, Words | bool | int | float | None] | None = fact(
        "其他事项", "Facts that the office's own policy file declares"
    )

    @model_validator(mode="after")
    def parts_fit_their_wholes(self) -> Self:
        for part, whole in PARTS_OF_A_WHOLE:
            some, total = getattr(self, part), getattr(self, whole)
            if some is not None and total is not None and some > total:
                raise ValueError(f"{part} is more than {whole}, which includes it. Correct one of them.")
        return self
