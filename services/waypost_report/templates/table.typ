// A report as a PDF: each chart with its figures, then the rows.
#import "style.typ": *
#import "charts.typ": draw
#import "rows.typ": needed, rows
#show: styled
#show: paged.with(data.title, none)

// A4 upright, then A4 on its side, then as wide as the columns need.
#let need = calc.max(needed(data.table), ..data.charts.map(chart => needed(chart.table))) + 36mm
#set page(width: calc.max(297mm, need), height: 210mm) if need > 210mm

#block(text(size: 18pt, fill: navy, fit(data.title)))
#if data.note != "" { block(text(fill: grey, fit(data.note))) }
#line(length: 100%, stroke: 1pt + navy)
#unprintable

#for chart in data.charts {
  draw(chart)
  // Bars and slices carry their own figures, and those of a long line would fill pages.
  if chart.kind in ("column", "line") and chart.groups.len() <= 60 { rows(chart.table) }
}

#section("明细", "Rows: " + str(data.table.count))
#rows(data.table)
