// One chart, or else the first rows, as a PNG.
#import "style.typ": *
#import "charts.typ": draw
#import "rows.typ": needed, rows
#show: styled
#set page(width: calc.max(180mm, if data.table == none { 0mm } else { needed(data.table) + 16mm }), height: auto, margin: 8mm)
#show heading: set block(above: 10pt)

#block(text(fill: grey, fit(data.title)))
#if data.table == none { draw(data.chart) } else {
  rows(data.table)
  let (shown, count) = (data.table.rows.len(), data.table.count)
  if shown < count { english[共 #count 行，此处为前 #shown 行。The first #shown of #count rows.] }
  let (shown, count) = (data.table.columns.len(), data.table.column_count)
  if shown < count { english[ 共 #count 列，此处为前 #shown 列。The first #shown of #count columns.] }
}
#unprintable
