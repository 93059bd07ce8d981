terms:
  tiny: staff <= 5

policies:
  - id: rent-support
    title: {zh: 示例房租补贴, en: Example rent support}
    source: {zh: 示例〔2026〕1号, en: Example notice 2026 No. 1, evidence: official}
    region: 330106
    starts: {day: 2026-01-01, evidence: official}
    ends: {day: 2026-12-31, evidence: official}
    conditions:
      - zh: 不超过5人且营业收入不超过100万元
        en: It has 5 staff or fewer, and revenue of 1,000,000 yuan or less
        test: tiny && revenue <= 100 * wan
        evidence: official
    benefits:
      - {zh: 房租减半, en: Half the rent, evidence: official}
