# Support policies for small businesses in China. This is not legal advice, and nothing here was checked
# against the official text. Each statement says what it rests on:
#   evidence: secondary     agrees with public notes or articles that cite the policy
#   evidence: unconfirmed   written from general knowledge
# The README beside this folder describes the format.

terms:
  pays_enterprise_tax: legal_form in ["company", "cooperative", "non_enterprise"]
  is_branch: legal_form == "branch"
  small_scale_vat_taxpayer: vat_sales <= 500万 && !general_vat_taxpayer
  small_low_profit: >-
    pays_enterprise_tax && !restricted_industry
    && taxable_income <= 300万 && staff <= 300 && assets <= 5000万
  high_tech_rd_share: 'revenue <= 5000万 ? 5% : revenue <= 2亿 ? 4% : 3%'
  score_waived: high_tech_certificate || national_science_award || recognised_rd_body || led_standard
  staff_points: >-
    technology_staff == 0 ? 0
    : technology_staff >= staff * 30% ? 20
    : technology_staff >= staff * 25% ? 16
    : technology_staff >= staff * 20% ? 12
    : technology_staff >= staff * 15% ? 8
    : technology_staff >= staff * 10% ? 4 : 0
  rd_points: >-
    rd_spending == 0 || revenue == 0 ? 0
    : rd_spending >= revenue * 6% ? 50
    : rd_spending >= revenue * 5% ? 40
    : rd_spending >= revenue * 4% ? 30
    : rd_spending >= revenue * 3% ? 20
    : rd_spending >= revenue * 2% ? 10 : 0
  ip_points: 'class_1_ip >= 1 ? 30 : class_2_ip >= 4 ? 24 : class_2_ip * 6'
  graduate: '"graduate" in founder_groups'

policies:
  - id: cn-small-profit-income-tax
    title: {zh: 小型微利企业所得税优惠, en: Income tax relief for small low-profit enterprises}
    source: &notice_2023_12
      zh: 财政部 税务总局公告2023年第12号
      en: Finance and tax announcement 2023 No. 12
      evidence: secondary
    region: national
    starts: {day: 2023-01-01, evidence: unconfirmed}
    ends: {day: 2027-12-31, evidence: secondary}
    conditions:
      - zh: 不属于限制或禁止类行业
        en: Its industry is neither restricted nor banned
        test: '!restricted_industry'
        evidence: secondary
      - zh: 年应纳税所得额不超过300万元
        en: Yearly taxable income is 3,000,000 yuan or less
        test: taxable_income <= 300万
        evidence: secondary
      - zh: 从业人数不超过300人
        en: It has 300 staff or fewer
        test: staff <= 300
        evidence: secondary
      - zh: 资产总额不超过5000万元
        en: Assets total 50,000,000 yuan or less
        test: assets <= 5000万
        evidence: secondary
      - zh: 缴纳企业所得税（个体工商户、个人独资企业和合伙企业不缴纳）
        en: It pays enterprise income tax, as individual businesses, sole proprietors and partnerships do not
        test: pays_enterprise_tax
        otherwise_review: is_branch
        evidence: unconfirmed
    benefits:
      - zh: 应纳税所得额减按25%计算，税率20%，实际税负5%
        en: A quarter of taxable income is taxed at 20%, which comes to 5%
        amount: taxable_income * (25% - 5%)
        label: &saving {zh: 比按25%税率少缴, en: Saved against the 25% rate}
        evidence: secondary
    notes:
      - &in_the_return {zh: 纳税申报时直接享受，无需提交材料。, en: 'Claimed in the tax return, with no documents.'}
      - zh: 未经确认：人数和资产按四个季度平均计算，人数含劳务派遣人员。
        en: 'Not confirmed: staff and assets are averaged over four quarters, and agency workers count.'

  - id: cn-small-scale-vat
    title: {zh: 小规模纳税人增值税起征点及减按1%征收, en: VAT threshold and 1% rate for small-scale taxpayers}
    source: {zh: 财政部 税务总局公告2026年第10号, en: Finance and tax announcement 2026 No. 10, evidence: secondary}
    region: national
    starts: {day: 2026-01-01, evidence: secondary}
    ends: {day: 2027-12-31, evidence: secondary}
    conditions:
      - zh: 年应征增值税销售额不超过500万元，且未登记为一般纳税人
        en: Yearly taxable sales are 5,000,000 yuan or less, and it has not registered as a general taxpayer
        test: small_scale_vat_taxpayer
        evidence: secondary
    benefits:
      - zh: 月销售额不满10万元（按季申报的，季度不满30万元）免征增值税
        en: No VAT on sales under 100,000 yuan a month, or 300,000 yuan a quarter if it files quarterly
        test: vat_period_sales < 10万 || vat_period == "quarter" && vat_period_sales < 30万
        otherwise_review: >-
          vat_period == "month" && vat_period_sales == 10万 || vat_period == "quarter" && vat_period_sales == 30万
        evidence: secondary
      - zh: 适用3%征收率的销售额减按1%征收，销售、出租不动产和转让土地使用权除外
        en: Sales at the 3% rate are taxed at 1%, except sales or lets of real estate and land-use rights
        evidence: secondary
    notes:
      - *in_the_return
      - zh: 2023年至2025年适用财政部 税务总局公告2023年第19号。
        en: From 2023 to 2025, announcement 2023 No. 19 applied instead.
      - zh: 未经确认：销售额恰好等于起征点时是否免税；开具专用发票的销售额是否免税。
        en: 'Not confirmed: whether sales exactly at the threshold, or on a special VAT invoice, are exempt.'

  - id: cn-six-taxes-two-fees
    title: {zh: “六税两费”减半征收, en: Six taxes and two fees halved}
    source: *notice_2023_12
    region: national
    starts: {day: 2023-01-01, evidence: secondary}
    ends: {day: 2027-12-31, evidence: secondary}
    conditions:
      - zh: 属于增值税小规模纳税人、小型微利企业或个体工商户
        en: It is a small-scale VAT taxpayer, a small low-profit enterprise or an individual business
        test: small_scale_vat_taxpayer || small_low_profit || legal_form == "individual_business"
        otherwise_review: is_branch
        evidence: secondary
    benefits:
      - zh: 减半征收资源税（不含水资源税）、城市维护建设税、房产税、城镇土地使用税、印花税（不含证券交易）、耕地占用税、教育费附加和地方教育附加，可与其他优惠叠加
        en: >-
          Half off the taxes on resources (but not water), urban maintenance, property, urban land use and
          farmland occupation, stamp duty (but not on securities) and both education surcharges, on top of
          any other relief
        evidence: secondary
    notes: [*in_the_return]

  - id: cn-individual-business-income-tax
    title: {zh: 个体工商户个人所得税减半征收, en: Income tax halved for individual businesses}
    source: *notice_2023_12
    region: national
    starts: {day: 2023-01-01, evidence: secondary}
    ends: {day: 2027-12-31, evidence: secondary}
    conditions:
      - zh: 登记为个体工商户
        en: It is registered as an individual business
        test: legal_form == "individual_business"
        evidence: secondary
    benefits:
      - zh: 年应纳税所得额不超过200万元的部分，个人所得税减半
        en: Half the income tax on taxable income up to 2,000,000 yuan a year
        evidence: secondary
    notes: [*in_the_return]

  - id: cn-high-tech-enterprise
    title: {zh: 高新技术企业认定, en: High-tech enterprise certificate}
    source: {zh: 国科发火〔2016〕32号、195号, en: Science ministry notices 2016 Nos. 32 and 195, evidence: secondary}
    region: national
    starts: {day: 2016-01-01, evidence: secondary}
    conditions:
      - zh: 注册满365天的居民企业
        en: It is a resident enterprise, registered for 365 days or more
        test: pays_enterprise_tax && as_of >= established.plus_days(365)
        evidence: secondary
      - zh: 拥有主要产品的核心知识产权
        en: It owns the intellectual property that its main products rest on
        review: true
        evidence: secondary
      - zh: 技术属于国家重点支持的高新技术领域
        en: Its technology is in a high-tech field that the state supports
        review: true
        evidence: secondary
      - zh: 科技人员占比不低于10%
        en: 10% or more of its staff work in science and technology
        test: technology_staff > 0 && technology_staff >= staff * 10%
        evidence: secondary
      - zh: 近三年研发费用占销售收入不低于5%（上年收入超过5000万元的为4%，超过2亿元的为3%）
        en: >-
          Over 3 years R&D took 5% or more of sales (4% if last year's were over 50,000,000 yuan, 3% if over
          200,000,000 yuan)
        test: rd_spending_3_years > 0 && rd_spending_3_years >= revenue_3_years * high_tech_rd_share
        evidence: secondary
      - zh: 境内研发费用占比不低于60%
        en: 60% or more of its R&D spending was in China
        test: domestic_rd_spending_3_years >= rd_spending_3_years * 60%
        evidence: secondary
      - zh: 上年高新技术产品（服务）收入占总收入不低于60%
        en: High-tech products and services brought 60% or more of last year's income
        test: high_tech_income > 0 && high_tech_income >= total_income * 60%
        evidence: secondary
      - zh: 创新能力评价高于70分
        en: Its innovation scores over 70 of 100
        review: true
        evidence: secondary
      - zh: 近一年无重大安全、质量事故或严重环境违法行为
        en: It had no major safety or quality accident or serious environmental offence in the past year
        test: '!major_incident_1_year'
        evidence: secondary
    benefits:
      - zh: 企业所得税税率由25%降至15%
        en: Enterprise income tax falls from 25% to 15%
        amount: taxable_income * (25% - 15%)
        label: *saving
        evidence: secondary
    documents:
      - &form {zh: 申请书, en: Application form, evidence: unconfirmed}
      - &licence {zh: 营业执照, en: Business licence, evidence: unconfirmed}
      - &ip {zh: 知识产权证书, en: Intellectual property certificates, evidence: unconfirmed}
      - {zh: 研发项目资料, en: Records of R&D projects, evidence: unconfirmed}
      - {zh: 人员情况说明, en: Statement on staff, evidence: unconfirmed}
      - {zh: 研发费用和高新收入专项审计报告, en: Audit of R&D spending and high-tech income, evidence: unconfirmed}
      - {zh: 近三年财务报表和所得税申报表, en: Accounts and income tax returns for 3 years, evidence: unconfirmed}
    notes:
      - {zh: 据报道2026年8月仍在施行。, en: Reported in force in August 2026.}
      - zh: 未经确认：证书有效期三年；不能与小型微利企业所得税优惠同时享受。
        en: 'Not confirmed: a certificate lasts 3 years, and excludes the relief for small low-profit enterprises.'

  - id: cn-technology-sme
    title: {zh: 科技型中小企业评价, en: Technology-based SME registration}
    source: {zh: 国科发政〔2017〕115号, en: Science ministry notice 2017 No. 115, evidence: secondary}
    region: national
    starts: {day: 2017-01-01, evidence: unconfirmed}
    conditions:
      - zh: 实行查账征收的居民企业
        en: It is a resident enterprise, taxed on its accounts
        test: pays_enterprise_tax && taxed_on_accounts
        evidence: secondary
      - zh: 职工不超过500人，年销售收入和资产总额均不超过2亿元
        en: It has 500 staff or fewer, and neither yearly sales nor assets pass 200,000,000 yuan
        test: staff <= 500 && revenue <= 2亿 && assets <= 2亿
        evidence: secondary
      - zh: 产品不属于禁止、限制或淘汰类
        en: Its products are not banned, restricted or being phased out
        test: '!restricted_industry'
        evidence: secondary
      - zh: 今年和去年无重大事故、严重环境违法或科研严重失信行为
        en: It had no major accident, serious environmental offence or research fraud this year or last
        test: '!major_incident_2_years'
        evidence: secondary
      - &on_neither_list
        zh: 未列入经营异常名录和严重失信名单
        en: It is on neither the abnormal-operations list nor the serious-dishonesty list
        test: '!abnormal_operations && !serious_dishonesty'
        evidence: secondary
      - zh: 科技人员占比不低于10%，或符合免评条件
        en: 10% or more of its staff work in science and technology, or scoring is waived
        test: score_waived || staff_points > 0
        evidence: secondary
      # R&D may be scored against costs instead, on bands that are not known: hence the review.
      - zh: 综合评分不低于60分，或符合免评条件
        en: It scores 60 or more of 100, or scoring is waived
        test: score_waived || staff_points + rd_points + ip_points >= 60
        otherwise_review: staff_points + 50 + ip_points >= 60
        evidence: unconfirmed
    benefits:
      - zh: 取得其他政策所需的入库登记编号；亏损结转年限由5年延长至10年
        en: A registration number that other schemes ask for, and 10 years instead of 5 to carry losses forward
        evidence: unconfirmed
    documents:
      - &online_form {zh: 网上申报表, en: Online form, evidence: unconfirmed}
      - *licence
      - &staff_list {zh: 职工名册, en: Staff list, evidence: unconfirmed}
      - {zh: 上年财务报表和纳税申报表, en: Last year's accounts and tax return, evidence: unconfirmed}
      - *ip
    notes:
      - zh: 每年评价一次，2026年申报期为6月1日至8月31日。
        en: Assessed yearly. In 2026, filing was open from 1 June to 31 August.
      - zh: 免评条件（任一）：有效的高新技术企业证书；五年内国家科技奖前三名；省部级研发机构；五年内主导制定标准。
        en: >-
          Any of these waives scoring: a valid high-tech certificate, a top-three place in a national science
          award or the lead on a standard within 5 years, an R&D body that a province or ministry recognises.
      - zh: 60分的门槛有二手来源，各项分值未经确认。研发投入也可按成本占比计分。
        en: A secondary source gives the pass mark; the points are not confirmed. R&D may also be scored on costs.

  - id: cn-rd-super-deduction
    title: {zh: 研发费用税前加计扣除, en: Extra tax deduction for R&D}
    source:
      zh: 财政部 税务总局公告2023年第7号；财税〔2015〕119号
      en: Finance and tax announcement 2023 No. 7, and notice 2015 No. 119
      evidence: secondary
    region: national
    starts: {day: 2023-01-01, evidence: secondary}
    conditions:
      - zh: 当年有研发费用
        en: It spent on R&D in the year
        test: rd_spending > 0
        evidence: secondary
      - zh: 实行查账征收、研发费用单独核算的居民企业
        en: It is a resident enterprise, taxed on its accounts, that records R&D costs separately
        test: pays_enterprise_tax && taxed_on_accounts && rd_recorded_separately
        evidence: unconfirmed
      - zh: 主营业务不是烟草制造、住宿餐饮、批发零售、房地产、租赁和商务服务或娱乐业
        en: >-
          Its main business is not tobacco, hotels, catering, wholesale, retail, real estate, leasing and
          business services, or entertainment
        test: >-
          !(industry in ["hotels", "catering", "wholesale", "retail", "real_estate", "property_management",
          "business_services"] || industry in ["industrial", "other"] && tobacco_or_entertainment)
        evidence: unconfirmed
    benefits:
      - zh: 研发费用再按100%在税前扣除；形成无形资产的，按成本的200%摊销
        en: R&D spending is deducted from taxable income a second time; if capitalised, it is written off at 200%
        up_to: rd_spending
        label: {zh: 最多可加计扣除, en: 'Extra deduction from taxable income, at most'}
        evidence: secondary
    documents:
      - {zh: 研发项目计划书和立项文件, en: Project plan and approval, evidence: unconfirmed}
      - {zh: 研发人员名单, en: List of R&D staff, evidence: unconfirmed}
      - {zh: 研发合同, en: R&D contracts, evidence: unconfirmed}
      - {zh: 研发支出辅助账, en: R&D ledger, evidence: unconfirmed}
    notes:
      - {zh: 材料由企业留存备查。, en: The business keeps the documents for inspection.}

  - id: cn-startup-guarantee-loan
    title: {zh: 创业担保贷款及贴息, en: Guaranteed start-up loan with subsidised interest}
    source: {zh: 财金〔2023〕75号, en: Finance ministry notice 2023 No. 75, evidence: secondary}
    region: national
    starts: {day: 2023-10-01, evidence: secondary}
    ends: {day: 2028-09-30, evidence: secondary}
    conditions:
      # The list of groups is open, and veterans' place on it is not confirmed: hence the review.
      - route: person
        zh: 个人申请：属于登记失业人员、就业困难人员、高校毕业生、返乡农民工、网络商户等重点群体
        en: >-
          As a person: the founder is in a priority group, such as the registered unemployed, people with
          employment difficulties, graduates, returning migrant workers or online traders
        test: >-
          graduate || "unemployed" in founder_groups || "employment_difficulty" in founder_groups
          || "returning_migrant" in founder_groups || "online_trader" in founder_groups
        otherwise_review: true
        evidence: secondary
      - route: person
        zh: 个人申请：除住房、购车、助学和小额消费贷款外，本人及配偶没有其他贷款
        en: 'As a person: founder and spouse have no loans but home, car, student and small consumer ones'
        test: '!founder_other_loans'
        evidence: unconfirmed
      - route: firm
        zh: 企业申请：属于小型或微型企业
        en: 'As a firm: it is small or micro'
        test: small_or_micro
        evidence: secondary
      - route: firm
        zh: 企业申请：一年内新招重点群体人员达到职工的10%（超过100人的企业为5%）
        en: 'As a firm: priority-group hires in the past year make up 10% of staff, or 5% with over 100 staff'
        test: 'priority_hires > 0 && priority_hires >= staff * (staff > 100 ? 5% : 10%)'
        evidence: unconfirmed
      - route: firm
        zh: 企业申请：与其签订一年以上劳动合同，且未拖欠工资或社会保险费
        en: 'As a firm: their contracts run a year or more, and it owes no wages or social insurance'
        test: priority_hires_contracted && !wage_or_insurance_arrears
        evidence: unconfirmed
    benefits:
      - route: person
        zh: 个人最高可贷30万元，最长3年，财政贴息50%
        en: A person may borrow up to 300,000 yuan for up to 3 years, with half the interest paid by the state
        up_to: 30万
        label: &loan {zh: 最高可贷, en: Largest loan}
        evidence: secondary
      - route: firm
        zh: 企业最高可贷400万元，最长2年，财政贴息50%
        en: A firm may borrow up to 4,000,000 yuan for up to 2 years, with half the interest paid by the state
        up_to: 400万
        label: *loan
        evidence: secondary
    documents:
      - &id_card {zh: 身份证, en: ID card, evidence: unconfirmed}
      - *licence
      - &group_proof {zh: 所属群体证明, en: Proof of the priority group, evidence: unconfirmed}
      - zh: 职工名册、劳动合同和社保记录（企业申请）
        en: Staff list, contracts and social insurance records (for a firm)
        evidence: unconfirmed
    notes:
      - zh: 个人和企业两种方式满足其一即可。各地可提高额度。
        en: Either route is enough, as a person or as a firm. Cities may raise the limits.
      - zh: 未经确认：退役军人属于重点群体；招用比例仅见于上海的规定。
        en: 'Not confirmed: that veterans are a priority group, and that the hiring shares hold outside Shanghai.'

  - id: cn-job-stabilisation-refund
    title: {zh: 失业保险稳岗返还, en: Unemployment insurance refund for keeping jobs}
    source: {zh: 人社部发〔2025〕18号, en: Human resources ministry notice 2025 No. 18, evidence: unconfirmed}
    region: national
    starts: {day: 2025-01-01, evidence: unconfirmed}
    ends: {day: 2026-12-31, evidence: unconfirmed}
    conditions:
      - zh: 足额缴纳失业保险费满12个月
        en: It has paid unemployment insurance in full for 12 months or more
        test: unemployment_insurance_months >= 12
        evidence: unconfirmed
      - zh: 上年裁员率不高于5.5%（参保30人及以下的不高于20%）
        en: Last year it laid off 5.5% or less, or 20% or less if it insures 30 people or fewer
        test: layoff_percent <= 5.5% || insured_staff <= 30 && layoff_percent <= 20%
        evidence: secondary
      - &not_dishonest
        zh: 未列入严重失信名单
        en: It is not on the serious-dishonesty list
        test: '!serious_dishonesty'
        evidence: secondary
    benefits:
      - zh: 中小微企业最高返还上年失业保险费的60%
        en: A medium, small or micro firm gets back up to 60% of last year's unemployment insurance
        test: sme
        up_to: unemployment_insurance_paid * 60%
        evidence: secondary
      - zh: 大型企业最高返还上年失业保险费的30%
        en: A large firm gets back up to 30% of last year's unemployment insurance
        test: '!sme'
        up_to: unemployment_insurance_paid * 30%
        evidence: secondary
    notes:
      - zh: 通常无需提交材料，比例由各省确定。
        en: It is usually paid with no documents. Provinces set the rates.
      - zh: 政策逐年延续。据报道2026年有新通知，文号未查到；未查到2027年的延续文件。
        en: It is renewed yearly. A 2026 notice was reported, without its number; none was found for 2027.
      - zh: 未经确认：12个月的期限；上述比例在2026年是否仍适用。
        en: 'Not confirmed: the 12 months, and that these figures still held in 2026.'

  - id: cn-one-off-startup-subsidy
    title: {zh: 一次性创业补贴, en: One-off start-up subsidy}
    source: {zh: 财社〔2023〕181号, en: Finance ministry notice 2023 No. 181, evidence: unconfirmed}
    region: national
    starts: &reported_in_2026 {day: 2026-01-01, evidence: unconfirmed}
    conditions:
      - zh: 创业者为毕业两年内的高校毕业生、就业困难人员或返乡农民工
        en: The founder left college within 2 years, has employment difficulties or is a returning migrant worker
        test: >-
          graduate && founder_graduated <= as_of && as_of <= founder_graduated.plus_months(24)
          || "employment_difficulty" in founder_groups || "returning_migrant" in founder_groups
        evidence: secondary
      - zh: 首次创办小微企业或个体工商户
        en: It is the founder's first small or micro firm or individual business
        test: first_business && (small_or_micro || legal_form == "individual_business")
        evidence: secondary
      - &traded_a_year
        zh: 注册后经营满一年
        en: It has traded for a year or more since it registered
        test: trading_months >= 12 && as_of >= established.plus_months(12)
        evidence: secondary
    benefits:
      - zh: 一次性补贴，金额由各地确定，据报道为3000元至10000元
        en: One payment, set locally and reported at 3,000 to 10,000 yuan
        evidence: secondary
    documents:
      - &id_card_sourced {zh: 身份证, en: ID card, evidence: secondary}
      - &licence_sourced {zh: 营业执照, en: Business licence, evidence: secondary}
      - *group_proof
      - {zh: 经营证明, en: Proof of trading, evidence: unconfirmed}
    notes:
      - &dates_unconfirmed {zh: 据报道2026年在施行，起止日期未经确认。, en: Reported in force in 2026; its dates are not confirmed.}
      - {zh: 人社部发〔2026〕19号也为高校毕业生列有此项。, en: Human resources notice 2026 No. 19 also lists it for graduates.}

  - id: cn-specialised-innovative-sme
    title: {zh: 专精特新中小企业认定, en: Specialised and innovative SME title}
    source: {zh: 工信部企业〔2026〕2号, en: Industry ministry notice 2026 No. 2, evidence: secondary}
    region: national
    starts: {day: 2026-04-01, evidence: secondary}
    conditions:
      - zh: 属于中小企业，且已获科技和创新型中小企业称号
        en: It is an SME and already holds the title of technology and innovation SME
        test: sme && innovative_sme_title
        evidence: secondary
      - zh: 截至上年末从事细分市场满三年
        en: It had been in its niche for 3 years or more by the end of last year
        test: niche_years >= 3
        evidence: secondary
      - zh: 上年营业收入不低于1500万元，或近两年新增合格投资者实缴股权不低于2000万元
        en: Last year's revenue reached 15,000,000 yuan, or qualified investors paid in 20,000,000 yuan in 2 years
        test: revenue >= 1500万 || new_equity_2_years >= 2000万
        evidence: secondary
      - zh: 主营业务收入占比不低于80%
        en: Its main business brings 80% or more of revenue
        test: main_revenue > 0 && main_revenue >= revenue * 80%
        evidence: secondary
      - zh: 资产负债率不高于80%
        en: Debts are 80% of assets or less
        test: debts <= assets * 80%
        evidence: secondary
      - zh: 近两年每年研发费用不低于100万元，且不低于营业收入的3%
        en: In each of the last 2 years, R&D spending reached both 1,000,000 yuan and 3% of revenue
        test: >-
          rd_spending >= 100万 && rd_spending >= revenue * 3%
          && prior_rd_spending >= 100万 && prior_rd_spending >= prior_revenue * 3%
        evidence: secondary
      - zh: 至少一项Ⅰ类知识产权用于主导产品（部分奖项和研发机构可免）
        en: Its main product uses a class I intellectual property right (some awards and R&D bodies waive this)
        test: class_1_ip_in_use
        otherwise_review: true
        evidence: secondary
      - zh: 细分市场占有率靠前
        en: It has a leading share of its niche
        review: true
        evidence: secondary
      - zh: 工信部在线评价不低于50分
        en: It scores 50 or more in the ministry's online assessment
        test: ministry_score >= 50
        evidence: secondary
      - *on_neither_list
      - zh: 近三年无重大事故或违法行为
        en: It had no major accident or offence in 3 years
        test: '!major_incident_3_years'
        evidence: secondary
    benefits:
      - {zh: 获得称号，是申报“小巨人”的前提, en: 'The title, which a "little giant" must hold first', evidence: secondary}
      - {zh: 奖金由各地确定, en: Any cash award is set locally, evidence: unconfirmed}
    documents:
      - *online_form
      - *licence
      - {zh: 近两年审计报告, en: Audited accounts for 2 years, evidence: unconfirmed}
      - *ip
      - {zh: 市场占有率说明, en: Statement of market share, evidence: unconfirmed}
    notes:
      - zh: 由各省认定。此前适用工信部企业〔2022〕63号，标准不同。
        en: Provinces certify. Notice 2022 No. 63, with other limits, applied before.
      - {zh: 未经确认：证书有效期三年。, en: 'Not confirmed: a certificate lasts 3 years.'}

  - id: sh-first-startup-subsidy
    title: {zh: 上海市首次创业一次性补贴, en: Shanghai subsidy for a first business}
    source: {zh: 沪人社规〔2023〕1号, en: Shanghai human resources rule 2023 No. 1, evidence: secondary}
    region: 上海市
    starts: {day: 2023-01-01, evidence: unconfirmed}
    conditions:
      - zh: 注册时创业者具有上海户籍
        en: The founder had a Shanghai hukou at registration
        test: founder_shanghai_hukou
        evidence: secondary
      - zh: 注册时创业者为毕业两年内的高校毕业生或就业困难人员
        en: At registration the founder had graduated within 2 years or had employment difficulties
        test: >-
          graduate && founder_graduated <= established && established <= founder_graduated.plus_months(24)
          || "employment_difficulty" in founder_groups
        evidence: secondary
      - zh: 首次在沪创办小微企业、个体工商户、农民合作社或民办非企业单位
        en: >-
          It is the founder's first small or micro firm, individual business, farmers' cooperative or private
          non-enterprise unit in Shanghai
        test: >-
          first_shanghai_business
          && (small_or_micro || legal_form in ["individual_business", "cooperative", "non_enterprise"])
        evidence: secondary
      - zh: 创业者自注册起一直担任法定代表人或负责人
        en: The founder has been its legal representative or head from the start
        test: founder_always_head
        evidence: secondary
      - *traded_a_year
      - zh: 为至少一人缴纳社会保险满6个月
        en: It has paid social insurance for someone for 6 months or more
        test: social_insurance_months >= 6
        evidence: secondary
      - zh: 在注册后18个月内申请
        en: It claims within 18 months of registering
        test: as_of <= established.plus_months(18)
        evidence: secondary
    benefits:
      - {zh: 8000元，每位创业者限领一次, en: '8,000 yuan, once for each founder', amount: 8000元, evidence: secondary}
    documents:
      - *id_card
      - *licence
      - {zh: 毕业证书或身份认定证明, en: Diploma or proof of status, evidence: unconfirmed}
      - {zh: 已开通银行账户的社会保障卡, en: Social security card with a bank account, evidence: unconfirmed}
    notes:
      - zh: 未经确认：起止日期；另一未注明文件的来源称经营满6个月即可，且包括部分非上海户籍人员。
        en: >-
          Not confirmed: its dates. Another source, which cites no document, asks for 6 months of trading and
          admits some people with no Shanghai hukou.

  - id: sz-startup-subsidy
    title: {zh: 深圳市初创企业补贴, en: Shenzhen start-up subsidy}
    source: {zh: 文号未查到, en: Document number not found, evidence: unconfirmed}
    region: 深圳市
    starts: *reported_in_2026
    conditions:
      - zh: 创业者为毕业五年内的高校毕业生，或属于其他符合条件的群体（完整名单未经确认）
        en: The founder graduated within 5 years, or is in another group that qualifies (the list is not confirmed)
        test: graduate && founder_graduated <= as_of && as_of <= founder_graduated.plus_months(60)
        otherwise_review: true
        evidence: secondary
      - zh: 注册不超过三年，且不是分支机构
        en: It registered within the last 3 years, and is not a branch
        test: as_of <= established.plus_months(36) && !is_branch
        evidence: secondary
      - zh: 经营满6个月，且创业者连续缴纳社会保险满6个月
        en: It has traded for 6 months or more, and the founder has paid social insurance for 6 in a row
        test: trading_months >= 6 && as_of >= established.plus_months(6) && founder_insurance_months >= 6
        evidence: secondary
      - zh: 未领取过创业补贴
        en: It has had no start-up subsidy before
        test: '!earlier_startup_subsidy'
        evidence: secondary
    benefits:
      - zh: 每位创业者10000元，限领一次；合伙创业合计最高10万元
        en: 10,000 yuan once for each founder, up to 100,000 yuan for partners together
        amount: founders * 1万
        up_to: 10万
        evidence: secondary
    documents:
      - *id_card_sourced
      - {zh: 毕业证书, en: Diploma, evidence: secondary}
      - *licence_sourced
      - {zh: 经营场所证明, en: Proof of premises, evidence: secondary}
      - {zh: 社保缴费记录, en: Social insurance record, evidence: secondary}
      - {zh: 纳税或经营记录, en: Tax or trading records, evidence: secondary}
      - {zh: 银行账户, en: Bank account, evidence: secondary}
    notes: [*dates_unconfirmed]

  - id: hz-new-eaglet-enterprise
    title: {zh: 杭州市“新雏鹰”企业培育, en: Hangzhou "new eaglet" enterprise title}
    source: {zh: 杭科高〔2024〕50号, en: Hangzhou science bureau notice 2024 No. 50, evidence: secondary}
    region: 杭州市
    starts: {day: 2024-10-11, evidence: secondary}
    ends: {day: 2027-12-31, evidence: secondary}
    conditions:
      - zh: 成立不超过五年的浙江省科技型中小企业
        en: It is a Zhejiang technology-based SME, no more than 5 years old
        test: zhejiang_technology_sme && as_of <= established.plus_months(60)
        evidence: secondary
      - zh: 属于所列未来产业领域
        en: It works in one of the listed future industries
        review: true
        evidence: secondary
      - zh: 上年研发人员占比不低于20%，研发费用不低于营业收入的10%
        en: Last year R&D took 20% or more of its staff and 10% or more of its revenue
        test: >-
          rd_staff > 0 && rd_staff >= staff * 20% && rd_spending > 0 && rd_spending >= revenue * 10%
        evidence: secondary
      - zh: 自主申请核心知识产权不少于3项且至少1项已授权，或有PCT申请
        en: It has 3 or more core intellectual property filings of its own with one granted, or a PCT filing
        test: core_ip_filings >= 3 && core_ip_granted >= 1 || pct_filings >= 1
        evidence: secondary
      - zh: 满足其一：核心研发人员为杭州D类及以上人才；获省科技奖二等奖及以上；上年研发费用达1000万元或三年累计达2000万元；合格投资者实缴股权达2000万元
        en: >-
          It has one of: a core researcher of Hangzhou talent class D or above; a provincial science award of
          second class or above; R&D of 10,000,000 yuan last year or 20,000,000 yuan in 3 years; 20,000,000
          yuan paid in by qualified investors
        test: >-
          hangzhou_class_d_talent || provincial_science_award || rd_spending >= 1000万
          || rd_spending_3_years >= 2000万 || qualified_equity >= 2000万
        evidence: secondary
      - *not_dishonest
    benefits:
      - {zh: 经专家评审后获得称号, en: 'The title, after a review by experts', evidence: secondary}
    documents:
      - *form
      - *licence
      - {zh: 省科技型中小企业证书, en: Provincial certificate, evidence: unconfirmed}
      - {zh: 财务报表, en: Accounts, evidence: unconfirmed}
      - *staff_list
      - *ip
    notes:
      - zh: 未经确认：奖金；一个不太可靠的来源称文号为62号，奖励50万至100万元。
        en: 'Not confirmed: a cash award. A weaker source gives notice No. 62 and 500,000 to 1,000,000 yuan.'
