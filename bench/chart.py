"""The README's chart: each rate beside its peer's."""

from html import escape

_LEFT, _BAR, _PAIR = 250, 330, 62


def svg(pairs):
    """`pairs` holds (our name, our rate, the peer's name, its rate). Each pair has its own scale."""
    parts = []
    for row, (ours, rate, peer, peers_rate) in enumerate(pairs):
        bars = [
            (f"Waypost: {ours[0].lower()}{ours[1:]}", rate, "#0f766e", f", {rate / peers_rate:.1f}×"),
            (peer, peers_rate, "#a8b0b9", ""),
        ]
        for line, (name, value, colour, ratio) in enumerate(bars):
            y, width = 16 + row * _PAIR + line * 22, _BAR * value / max(rate, peers_rate)
            parts += [
                f'<text x="{_LEFT - 10}" y="{y + 14}" text-anchor="end">{escape(name)}</text>',
                f'<rect x="{_LEFT}" y="{y}" width="{width:.0f}" height="18" rx="2" fill="{colour}"/>',
                f'<text x="{_LEFT + width + 8:.0f}" y="{y + 14}">{value:,.0f} calls/s{ratio}</text>',
            ]
    size = f'width="{_LEFT + _BAR + 170}" height="{len(pairs) * _PAIR + 10}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13" fill="#1f2328">',
            f'<rect {size} rx="6" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
