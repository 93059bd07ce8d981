"""Text with its place on the page, whether it came from OCR or from a text layer."""

import re
import unicodedata
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from statistics import median
from typing import Literal

Flaw = Literal["dark", "blurred", "small", "cropped"]
# Left, top, right and bottom, as fractions of a page.
Area = tuple[float, float, float, float]

# Far more than a page of any document that is read here; it keeps the checkpoint small.
MAX_CHARACTERS = 20_000
# Pages are read as one long one, on which each starts this far below the last.
_PAGE_PITCH = 1_000_000
_LEFT = attrgetter("left")
_SPACING = re.compile(r"^ +| +$|(?<=[^\x00-\x7f]) +| +(?=[^\x00-\x7f])")


@dataclass(frozen=True)
class Line:
    """A run of text on an upright page, whose origin is at the top left."""

    text: str
    xs: list[float]
    """The middle of each character."""
    scores: list[float]
    """How sure the reader is of each character, from 0 to 1."""
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def confidence(self) -> float:
        """That of the weakest letter or digit, since one wrong character spoils a value."""
        return min((s for c, s in zip(self.text, self.scores, strict=True) if c.isalnum()), default=0)

    def cut(self, start: int, end: int | None = None) -> Line:
        part = slice(start, end)
        xs = self.xs[part] or [self.right]
        left = self.left if start == 0 else xs[0] - self.height / 3
        right = self.right if end is None or end >= len(self.text) else xs[-1] + self.height / 3
        return Line(self.text[part], self.xs[part], self.scores[part], left, self.top, right, self.bottom)

    def find(self, pattern: str | re.Pattern[str]) -> Line | None:
        """The first match, or its group named `value` if it has one."""
        match = re.search(pattern, self.text)
        return self.cut(*match.span(match.re.groupindex.get("value", 0))) if match else None

    def covers(self, other: Line) -> bool:
        """Whether the other line runs through this one's box."""
        return self.top < other.middle < self.bottom and self.left < other.right and other.left < self.right

    def tight(self) -> Line:
        """Without the spaces that only spread Chinese out."""
        gaps = {i for gap in _SPACING.finditer(self.text) for i in range(*gap.span())}
        kept = [i for i in range(len(self.text)) if i not in gaps]
        return replace(
            self,
            text="".join(self.text[i] for i in kept),
            xs=[self.xs[i] for i in kept],
            scores=[self.scores[i] for i in kept],
        )


@dataclass(frozen=True)
class Code:
    """A QR code."""

    text: str
    index: int
    area: Area


@dataclass(frozen=True)
class Sheet:
    """What was read on one page."""

    index: int
    lines: list[Line]
    to_page: list[list[float]]
    """The projection from the lines' coordinates to fractions of the page as it is shown."""
    scanned: bool = False
    codes: list[Code] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)

    def area(self, line: Line) -> Area:
        projected = [
            [a * x + b * y + c for a, b, c in self.to_page]
            for x in (line.left, line.right)
            for y in (line.top, line.bottom)
        ]
        return around([(x / depth, y / depth) for x, y, depth in projected])


def around(points: Sequence[tuple[float, float]]) -> Area:
    xs, ys = ([round(min(max(part, 0), 1), 4) for part in axis] for axis in zip(*points, strict=True))
    return min(xs), min(ys), max(xs), max(ys)


def runs(glyphs: Iterable[Line]) -> list[Line]:
    """A text layer's characters, joined only where they touch, as they are stored in any order."""
    found: list[list[Line]] = []
    spaced = False
    for glyph in glyphs:
        if glyph.text.isspace() or not glyph.text.isprintable():
            spaced = True
            continue
        last = found[-1][-1] if found else None
        if (
            last
            and abs(glyph.middle - last.middle) < last.height / 2
            and abs(glyph.left - last.right) < 0.8 * last.height
        ):
            found[-1].append(join([found[-1].pop(), glyph], " ") if spaced else glyph)
        else:
            found.append([glyph])
        spaced = False
    return [join(run) for run in found]


def typeset(character: str, left: float, top: float, right: float, bottom: float) -> Line:
    return Line(plain(character), [(left + right) / 2], [1.0], left, top, right, bottom)


def plain(character: str) -> str:
    """The ordinary form of a full-width or compatibility character, so that patterns need only one."""
    normal = unicodedata.normalize("NFKC", character)
    return normal if len(normal) == 1 else character


def join(lines: Sequence[Line], separator: str = "") -> Line:
    text, xs, scores = lines[0].text, list(lines[0].xs), list(lines[0].scores)
    for line in lines[1:]:
        text += separator + line.text
        xs += [line.left] * len(separator) + line.xs
        scores += [1.0] * len(separator) + line.scores
    return Line(
        text,
        xs,
        scores,
        left=min(line.left for line in lines),
        top=min(line.top for line in lines),
        right=max(line.right for line in lines),
        bottom=max(line.bottom for line in lines),
    )


def first(lines: Iterable[Line], pattern: str) -> Line | None:
    return next((match for line in lines if (match := line.find(pattern))), None)


def rows(lines: Iterable[Line]) -> list[list[Line]]:
    """Lines that are level with each other, from top to bottom and from left to right."""
    found: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.middle):
        row = next((row for row in reversed(found[-2:]) if _belongs(line, row)), None)
        if row is None:
            found.append([line])
        else:
            insort(row, line, key=_LEFT)
    return found


def _belongs(line: Line, row: list[Line]) -> bool:
    place = bisect_left(row, line.left, key=_LEFT)
    neighbours = row[max(place - 3, 0) : place + 3]
    nearest = min(neighbours, key=lambda other: max(other.left - line.right, line.left - other.right))
    height = min(line.height, nearest.height)
    overlap = min(line.right, nearest.right) - max(line.left, nearest.left)
    return abs(line.middle - nearest.middle) < 0.55 * height and overlap < height


class Plane:
    """Finds the lines in one part of a page without going through the rest."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._pitch = median([line.height for line in lines] or [0]) or 1
        self._bands: dict[float, list[Line]] = {}
        for line in sorted(lines, key=_LEFT):
            self._bands.setdefault(line.middle // self._pitch, []).append(line)
        self._levels = sorted(self._bands)

    def within(self, left: float, top: float, right: float, bottom: float) -> list[Line]:
        """The lines whose left edge has its middle in the box, from top to bottom."""
        start = bisect_left(self._levels, top // self._pitch)
        end = bisect_right(self._levels, bottom // self._pitch)
        found = [
            line
            for band in map(self._bands.__getitem__, self._levels[start:end])
            for line in band[bisect_left(band, left, key=_LEFT) : bisect_right(band, right, key=_LEFT)]
            if top <= line.middle <= bottom
        ]
        return sorted(found, key=lambda line: line.middle)


def stack(sheets: Iterable[Sheet]) -> list[Line]:
    """Several pages as one long one."""
    return [
        replace(line, top=line.top + offset, bottom=line.bottom + offset)
        for sheet in sheets
        for offset in [sheet.index * _PAGE_PITCH]
        for line in sheet.lines
    ]


def unstack(line: Line) -> tuple[int, Line]:
    """The index of the page that a stacked line starts on, and the line as it lies there."""
    index = round(line.top / _PAGE_PITCH)
    offset = index * _PAGE_PITCH
    return index, replace(line, top=line.top - offset, bottom=line.bottom - offset)
