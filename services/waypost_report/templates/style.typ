// What all the documents share: type, colours and the page.
#let data = json(bytes(sys.inputs.content))

#let navy = rgb("1c3d63")
#let grey = rgb("5a6470")
#let red = rgb("a32626")
#let rule = 0.5pt + rgb("b9c2cc")
#let shade = rgb("f0f3f7")

#let english(words) = text(size: 7.5pt, fill: grey, lang: "en", words)
#let pair(zh, en) = zh + if en != "" { linebreak() + english(en) }
#let section(zh, en) = heading(zh + h(0.6em) + text(size: 9pt, fill: grey, en))

// A run of letters with no place to break would leave its cell.
#let break-anywhere(run) = run.text.clusters().map(box).join()
#let runs = regex("[^\\s\\p{Han}]{8,}")
#let fit(words) = if not words.contains(runs) { words } else {
  layout(cell => {
    if words.matches(runs).all(run => measure(run.text).width <= cell.width) { return words }
    show runs: break-anywhere
    words
  })
}
// A row stays on one page, unless it says so much that it might not fit on any.
#let whole(body, of: none) = table.cell(breakable: json.encode(of, pretty: false).len() > 1000, body)

#let unprintable = if data.unprintable != () {
  block(pair(
    text(fill: red, "方括号内的 U+ 编码代表无法印出的字符，请对照原件补写。"),
    "A U+ code in square brackets stands for a character that cannot be printed. Write it in from the original.",
  ))
}

#let styled(body) = {
  // A character that this font lacks is taken from any font in the templates' folder.
  set text(font: "Noto Sans SC", size: 9pt, lang: "zh", region: "cn", cjk-latin-spacing: none, ligatures: false)
  set par(leading: 0.55em)
  set table(stroke: rule, inset: (x: 6pt, y: 4.5pt), align: horizon)
  show heading: set text(size: 12pt, fill: navy)
  show heading: set block(above: 18pt, below: 10pt)
  body
}

#let paged(title, foot, body) = {
  // With no date in it, a file depends on its content alone.
  set document(title: title, date: none)
  set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 22mm), footer: context {
    set text(size: 7.5pt, fill: grey)
    let (now, last) = (counter(page).get().first(), counter(page).final().first())
    [#foot #h(1fr) 第 #now 页，共 #last 页 · Page #now of #last]
  })
  body
}
