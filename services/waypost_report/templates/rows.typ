// A table of rows. A column's `width` is in half-width characters.
#import "style.typ": *

#let widths(it) = it.columns.map(column => column.width * if column.kind == "text" { 5pt } else { 4.8pt } + 11pt)
#let needed(it) = widths(it).sum(default: 0pt)

#let rows(it) = {
  if it.rows == () { return pair("没有数据。", "There are no rows.") }
  set text(size: 8.5pt)
  let totals = it.columns.map(column => column.total)
  let totalled = totals.any(total => total != "")
  if totals.first() == "" { totals.first() = "合计 Total" } else { totals.first() = "合计 Total " + totals.first() }
  let cell(words, column) = if column.kind == "text" { fit(words) } else { words }
  table(
    columns: widths(it).map(width => width.pt() * 1fr),
    inset: (x: 5pt, y: 4pt),
    stroke: (x, y) => (bottom: rule),
    fill: (x, y) => if y == 0 { navy } else if calc.even(y) { shade },
    align: (x, y) => horizon + if it.columns.at(x).kind == "number" { right } else { left },
    table.header(..it.columns.map(column => text(fill: white, fit(column.label)))),
    ..it.rows.map(row => {
      let (first, ..rest) = row.zip(it.columns).map(((words, column)) => cell(words, column))
      (whole(first, of: row), ..rest)
    }).flatten(),
    ..if totalled { totals.map(total => table.cell(stroke: (top: 1pt + navy), fill: none, text(fill: navy, total))) },
  )
}
