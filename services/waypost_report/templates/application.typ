// The application form as a PDF. The agent's README lists what `data` holds.
#import "style.typ": *
#show: styled
#show: paged.with("惠企政策申请表 " + data.reference, [#data.reference #h(1.5em) ※ 未经确认 Not confirmed])

#let both(item) = {
  show regex("[^\\s\\p{Han}]{24,}"): break-anywhere
  pair(item.zh, item.en)
}
#let badge(kind) = pair(text(fill: rgb(kind.colour), kind.zh), kind.en)
#let label(item) = table.cell(fill: shade, both(item))
#let head(..titles) = table.header(..titles.pos().map(((zh, en)) => label((zh: zh, en: en))))
#let caption(zh, en) = block(sticky: true, above: 12pt, below: 6pt, zh + h(0.6em) + english(en))
#let cells(row, span: 1) = (label(row.label), table.cell(colspan: span, fit(row.value)))
// Short facts go two to a row, and a long one gets a row of its own.
#let facts(rows) = {
  let short(row) = row.value.len() <= 80 and (row.label.zh + row.label.en).len() <= 200
  let paired = rows.filter(short).map(row => (label(row.label), whole(fit(row.value)))).flatten()
  table(
    columns: (1.36fr, 1fr) * 2,
    ..paired,
    ..if calc.rem(paired.len(), 4) != 0 { (table.cell(colspan: 2)[],) },
    ..rows.filter(row => not short(row)).map(row => cells(row, span: 3)).flatten(),
  )
}

#align(center)[
  #text(size: 20pt, fill: navy, tracking: 2pt)[惠企政策申请表] \
  #v(1pt)
  #text(size: 10pt, fill: grey)[Application for business support policies]
]
#v(4pt)
编号 #english[Reference] #h(0.4em) #data.reference
#h(1fr)
#if data.as_of != "" [评估日期 #english[Assessed as of] #h(0.4em) #data.as_of]
#v(-4pt)
#line(length: 100%, stroke: 1pt + navy)

#section("一、申请单位", "Applicant")
#table(
  columns: (32mm, 1.25fr, 32mm, 1fr),
  ..cells(data.licence.name, span: 3),
  ..cells(data.licence.credit_code),
  ..cells(data.licence.legal_representative),
  ..cells(data.licence.company_type, span: 3),
  ..cells(data.licence.established),
  ..cells(data.licence.registered_capital),
  ..cells(data.licence.address, span: 3),
)
#unprintable
#if data.stated != () {
  caption("申报信息", "As stated by the applicant")
  facts(data.stated)
}
#if data.derived != () {
  caption("据以上信息推定", "Derived from the above")
  facts(data.derived)
}

#section("二、匹配结果", "Matches")
#if data.matches == () {
  pair("没有匹配的政策。", "No policy was matched.")
} else {
  block(sticky: true, width: 100%, {
    data.counts.map(it => text(fill: rgb(it.colour), it.zh + " " + it.en + "：" + str(it.count))).join(h(2em))
    if data.version != "" { h(1fr) + english("政策库版本 Version " + data.version) }
  })
  table(
    columns: (11mm, 1fr, 20mm, 2.1fr),
    head(("序号", "No."), ("政策", "Policy"), ("结果", "Result"), ("理由", "Reason")),
    ..data.matches.map(it => (str(it.number), both(it.title), badge(it.verdict), whole(both(it.reason), of: it))).flatten(),
  )
}
#for caution in data.cautions { block(both(caution)) }

#if data.benefits != () {
  caption("可享受的优惠", "Benefits")
  table(
    columns: (11mm, 2fr, 20mm, 1.1fr),
    head(("序号", "No."), ("政策及优惠", "Policy and benefit"), ("结果", "Result"), ("测算金额", "Estimated amount")),
    ..data.benefits.map(it => (
      str(it.number),
      whole(text(fill: navy, both((zh: it.title.zh, en: ""))) + linebreak() + both(it.benefit), of: it),
      badge(it.verdict),
      both(it.amount),
    )).flatten(),
  )
}

#if data.near_misses != () {
  caption("接近符合的政策", "Near misses")
  table(
    columns: (11mm, 1fr, 1.2fr, 1.4fr),
    head(("序号", "No."), ("政策", "Policy"), ("未满足的条件", "Condition not met"), ("任一变化即可满足该条件", "Any one of these would meet it")),
    ..data.near_misses.map(it => (
      str(it.number),
      both(it.title),
      both(it.condition),
      whole(it.changes.map(both).join(parbreak()), of: it),
    )).flatten(),
  )
}

#section("三、材料清单", "Checklist of documents")
#if data.checklist == () {
  pair("没有列出所需材料。", "No documents are listed.")
} else {
  table(
    columns: (13mm, 1fr, 32mm, 32mm),
    head(("已备", "Ready"), ("材料", "Document"), ("符合的政策", "For eligible policies"), ("待定的政策", "For unknown policies")),
    ..data.checklist.map(it => (
      align(center, square(size: 9pt, stroke: 0.6pt + grey)),
      whole(both(it), of: it),
      it.eligible.map(str).join(", "),
      it.unknown.map(str).join(", "),
    )).flatten(),
  )
}

#section("四、申请人声明", "Declaration")
#block(breakable: false)[
  #pair(
    "本单位确认以上信息真实、完整。匹配结果仅供参考，以主管部门审核为准。",
    "We confirm that the facts above are true and complete. The matches are a guide: the responsible office decides.",
  )
  #table(
    columns: (1fr,) * 3,
    rows: 22mm,
    align: top,
    pair("法定代表人签字", "Signature of the legal representative"), pair("单位盖章", "Seal"), pair("日期", "Date"),
  )
]

#if data.annex != () { section("附：符合及待定政策的条件", "Annex: terms of the eligible and unknown policies") }
#for it in data.annex {
  let title = grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    text(size: 10.5pt, fill: navy, both((zh: str(it.number) + ". " + it.title.zh, en: it.title.en))),
    align(right, pair(
      text(fill: rgb(it.verdict.colour), it.verdict.zh + " " + it.verdict.en),
      if it.version != "" { "版本 Version " + it.version } else { "" },
    )),
  )
  table(
    columns: (24mm, 1fr),
    table.header(table.cell(colspan: 2, stroke: (top: none, x: none), inset: (x: 0pt), title)),
    ..it.terms.map(term => (badge(term.label), whole(both(term), of: term))).flatten(),
  )
}
