// The four kinds of chart. Each `at` is a place along an axis, from 0 to 1.
#import "style.typ": *

#let colour(chart, index) = rgb(chart.colours.at(index))
#let swatch(fill) = box(square(size: 7pt, fill: fill))
#let small(words) = text(size: 7.5pt, fill: grey, words)
#let faint = 0.5pt + rgb("dde2e8")
#let widest(labels) = calc.max(0pt, ..labels.map(label => measure(small(label)).width))
#let points(chart) = chart.series.map(series => series.points).flatten().filter(point => point != none)
// Places `body` with its centre on (x, y), whatever its width.
#let centred(x, y, body) = place(dx: x - 150pt, dy: y - 10pt, box(width: 300pt, height: 20pt, align(center + horizon, body)))

#let legend(chart) = if chart.series.len() > 1 {
  block(sticky: true, chart.series.enumerate().map(((index, series)) => {
    box(swatch(colour(chart, index)) + h(3pt) + small(fit(series.label)))
  }).join(h(1.2em) + " "))
}

#let bars(chart) = layout(room => {
  let names = calc.min(widest(chart.groups.map(group => group.label)) + 2pt, 0.32 * room.width)
  let figures = widest(points(chart).map(point => point.label)) + 4pt
  let length = room.width - names - 8pt - figures
  let bar(index, point) = box(width: 100%, height: if chart.series.len() == 1 { 13pt } else { 9pt }, if point != none {
    let (start, end) = (calc.min(chart.zero, point.at), calc.max(chart.zero, point.at))
    place(dx: start * length, rect(width: (end - start) * length, height: 100%, fill: colour(chart, index)))
    place(horizon, dx: end * length + 3pt, small(point.label))
  })
  grid(
    columns: (names, 1fr),
    column-gutter: 8pt,
    inset: (y: 3pt),
    align: (right + horizon, left + horizon),
    ..chart.groups.enumerate().map(((row, group)) => (
      grid.cell(breakable: false, text(size: 7.5pt, fit(group.label))),
      stack(spacing: 1pt, ..chart.series.enumerate().map(((index, series)) => bar(index, series.points.at(row)))),
    )).flatten(),
  )
})

// Labels under an axis wrap or stay level if they have room. Otherwise they slant, and those that would touch are left out.
#let group-labels(chart, width) = {
  let places = chart.groups.map(group => group.at * width)
  let room = calc.min(90pt, ..places.windows(2).map(((before, after)) => after - before))
  if room >= 50pt {
    return box(width: width, inset: (top: 6pt), stack(dir: ltr, spacing: 0pt, ..chart.groups.enumerate().map(((index, group)) => {
      let before = if index == 0 { 0pt } else { places.at(index - 1) + room / 2 }
      let label = box(width: room, inset: (x: 2pt), align(center, small(fit(group.label))))
      (h(places.at(index) - room / 2 - before), label)
    }).flatten()))
  }
  let labels = chart.groups.map(group => {
    let letters = group.label.clusters()
    if letters.len() > 18 { letters.slice(0, 17).join() + "…" } else { group.label }
  })
  let longest = widest(labels)
  if longest + 4pt <= room {
    return box(height: 16pt, width: width, for (x, label) in places.zip(labels) { centred(x, 9pt, small(label)) })
  }
  box(height: 0.87 * longest + 12pt, width: width, {
    let last = -100pt
    for (x, label) in places.zip(labels) {
      if x - last < 10pt { continue }
      last = x
      place(dx: x - longest - 4pt, dy: 2pt, rotate(-60deg, origin: right, box(width: longest + 4pt, align(right, small(label)))))
    }
  })
}

// Columns and lines share their axes.
#let plot(chart) = layout(room => {
  let gutter = calc.max(widest(chart.ticks.map(tick => tick.label)) + 6pt, 30pt)
  let (width, height) = (room.width - gutter, 170pt)
  let y(at) = (1 - at) * height
  let slot = width / chart.groups.len()
  let thickness = calc.min(0.72 * slot / chart.series.len(), 48pt)
  let labelled = widest(points(chart).map(point => point.label)) <= if chart.series.len() == 1 { 0.9 * slot } else { thickness }
  let area = box(width: width, height: height, {
    for tick in chart.ticks {
      place(dy: y(tick.at), line(length: 100%, stroke: if tick.at == chart.zero { 0.7pt + grey } else { faint }))
      place(dx: -gutter, dy: y(tick.at) - 3pt, box(width: gutter - 4pt, align(right, small(tick.label))))
    }
    for (index, series) in chart.series.enumerate() {
      let paint = colour(chart, index)
      let known = chart.groups.zip(series.points).filter(((_, point)) => point != none)
      if chart.kind == "line" {
        let spots = known.map(((group, point)) => (group.at * width, y(point.at)))
        for (start, end) in spots.windows(2) {
          place(line(start: start, end: end, stroke: (paint: paint, thickness: 1.3pt, cap: "round")))
        }
        let radius = if spots.len() <= 60 { 2pt } else { 0.8pt }
        for (x, y) in spots { place(dx: x - radius, dy: y - radius, circle(radius: radius, fill: paint)) }
      } else {
        for (group, point) in known {
          let x = group.at * width + (index - chart.series.len() / 2) * thickness
          let top = y(calc.max(chart.zero, point.at))
          place(dx: x, dy: top, rect(width: thickness, height: calc.abs(point.at - chart.zero) * height, fill: paint))
          if labelled { centred(x + thickness / 2, top - 6pt, small(point.label)) }
        }
      }
    }
  })
  block(breakable: false, inset: (left: gutter, top: 12pt), stack(area, group-labels(chart, width)))
})

#let pie(chart) = {
  let points = chart.series.first().points
  let sum = points.map(point => if point == none { 0 } else { point.at }).sum()
  let shares = points.map(point => if point == none { 0 } else { point.at / sum })
  let radius = 75pt
  let rim(turn) = (radius * (1 + calc.sin(turn * 360deg)), radius * (1 - calc.cos(turn * 360deg)))
  let disc = box(width: 2 * radius, height: 2 * radius, {
    let start = 0
    for (index, share) in shares.enumerate() {
      let steps = calc.ceil(share * 180) + 1
      let arc = range(steps + 1).map(step => rim(start + share * step / steps))
      if share > 0 { place(polygon(fill: colour(chart, index), (radius, radius), ..arc)) }
      start += share
    }
  })
  let percent(share) = {
    let tenths = int(calc.round(share * 1000))
    str(calc.quo(tenths, 10)) + "." + str(calc.rem(tenths, 10)) + "%"
  }
  let key = grid(
    columns: (auto, 1fr, auto, auto),
    gutter: 8pt,
    align: (horizon, left + horizon, right + horizon, right + horizon),
    ..chart.groups.enumerate().map(((index, group)) => (
      swatch(colour(chart, index)),
      fit(group.label),
      ..if points.at(index) == none { ("", "") } else { (points.at(index).label, small(percent(shares.at(index)))) },
    )).flatten(),
  )
  grid(columns: (auto, 1fr), column-gutter: 30pt, inset: (y: 4pt), align: horizon, grid.cell(breakable: false, disc), key)
}

#let draw(chart) = {
  heading(fit(chart.title))
  legend(chart)
  if chart.kind == "pie" { pie(chart) } else if chart.kind == "bar" { bars(chart) } else { plot(chart) }
}
