"""Pairs a form's printed labels with their values, by position."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from statistics import median

from waypost_prereview.layout import Line, Plane, join, rows


def loosely(*labels: str) -> str:
    """A pattern for long labels that lets one character be misread, or the first be lost."""
    forms = [f"{label[:i]}[^\\x00-\\x7f]{label[i + 1 :]}" for label in labels for i in range(1, len(label))]
    return "|".join([*labels, *forms, *(label[1:] for label in labels)])


@dataclass
class Entry:
    name: str
    label: Line
    value: list[Line]


class Form:
    """`labels` gives each field's pattern. Name the fields of no interest too: they keep their values
    from being taken for a neighbour's."""

    def __init__(self, lines: list[Line], labels: Mapping[str, str]) -> None:
        pattern = re.compile("|".join(f"(?P<{name}>{label}) ?:? ?" for name, label in labels.items()))
        self.entries: list[Entry] = []
        self._loose: list[Line] = []
        for row in rows(line.tight() for line in lines if line.text.strip()):
            self._split(_without_overlaps(row), pattern)
        self._labels = Plane([entry.label for entry in self.entries])
        self._values = Plane(self._loose)
        self._taken: set[int] = set()
        possible = [(entry, line) for entry in self.entries for line in self._beside(entry.label)]
        # Values printed onto a ready-made form all sit a little above their labels, or all below.
        drift = median([line.middle - entry.label.middle for entry, line in _pairs(possible, 0)] or [0])
        for entry, line in _pairs(possible, drift):
            entry.value.append(line)
            self._taken.add(id(line))
        for entry in self.entries:
            self._wrap(entry)

    def label(self, name: str) -> Line | None:
        return next((entry.label for entry in self.entries if entry.name == name), None)

    def value(self, name: str) -> Line | None:
        """The first value under that name, with the lines that it wraps onto."""
        entries = [entry for entry in self.entries if entry.name == name and entry.value]
        # A whole label counts for more than one character of it.
        entries.sort(
            key=lambda entry: (len(entry.label.text.strip(": ")) == 1, len(entry.value[0].text) == 1)
        )
        return join(entries[0].value, " ").tight() if entries else None

    def unlabelled(self, fits: Callable[[Line], bool]) -> Line | None:
        """The first value that fits and whose label was not found."""
        line = next((line for line in self._loose if id(line) not in self._taken and fits(line)), None)
        if line is None:
            return None
        self._taken.add(id(line))
        entry = Entry("", line, [line])
        self._wrap(entry)
        return join(entry.value, " ").tight()

    def _split(self, row: list[Line], pattern: re.Pattern[str]) -> None:
        """Cut the labels out of a row. A spaced-out label may span several of its lines."""
        whole = join(row)
        starts = list(accumulate((len(line.text) for line in row), initial=0))
        position = 0
        for match in pattern.finditer(whole.text):
            if _is_label(match, whole, starts):
                self._keep(list(_between(row, starts, position, match.start())))
                assert match.lastgroup
                self.entries.append(
                    Entry(match.lastgroup, join(list(_between(row, starts, *match.span()))), [])
                )
                position = match.end()
        self._keep(list(_between(row, starts, position, len(whole.text))))

    def _keep(self, pieces: list[Line]) -> None:
        groups: list[list[Line]] = []
        for piece in pieces:
            if groups and piece.left - groups[-1][-1].right < piece.height:
                groups[-1].append(piece)
            else:
                groups.append([piece])
        self._loose += [join(group, " ").tight() if len(group) > 1 else group[0] for group in groups]

    def _beside(self, label: Line) -> list[Line]:
        """The lines to the right of a label, as far as the next one."""
        height, middle = label.height, label.middle
        reach = label.right + (8 if len(label.text) == 1 else 5) * height
        level = self._labels.within(label.left, middle - height / 2, reach, middle + height / 2)
        reach = min((other.left for other in level if other.left > label.left), default=reach)
        return self._values.within(label.right - height, middle - 0.9 * height, reach, middle + 0.9 * height)

    def _wrap(self, entry: Entry) -> None:
        """Add the lines under the first, and one above it where the value is centred on its label."""
        if not entry.value:
            return
        first = last = entry.value[0]
        height = first.height
        left, right = first.left - height, first.left + height
        for line in self._beside(entry.label):
            above = left <= line.left <= right and line.middle < entry.label.middle < first.middle
            if above and id(line) not in self._taken:
                entry.value.insert(0, line)
                self._taken.add(id(line))
        while len(last.text) >= 6:
            under = self._values.within(left, last.middle + height / 2, right, last.middle + 1.45 * height)
            free = [
                line
                for line in under
                if id(line) not in self._taken and line.right < last.right + last.height
            ]
            if not free:
                break
            last = free[0]
            entry.value.append(last)
            self._taken.add(id(last))


def _pairs(possible: list[tuple[Entry, Line]], drift: float) -> Iterator[tuple[Entry, Line]]:
    """Each label with the first line of its value, the most level pairs being made first."""

    def distance(pair: tuple[Entry, Line]) -> float:
        label, line = pair[0].label, pair[1]
        # A lone character is more often a stray from a watermark than a value.
        stray = line.height if len(line.text) == 1 else 0
        return abs(line.middle - label.middle - drift) + (line.left - label.right) / 8 + stray

    paired: set[int] = set()
    for entry, line in sorted(possible, key=distance):
        if paired.isdisjoint((id(entry), id(line))):
            paired.update((id(entry), id(line)))
            yield entry, line


def _without_overlaps(row: list[Line]) -> list[Line]:
    """Where the detector's boxes overlap, the end of one line is read again at the start of the next."""
    kept = row[:1]
    for line in row[1:]:
        edge = min(kept[-1].right, kept[-1].xs[-1] + 0.45 * min(kept[-1].height, line.height))
        repeated = sum(x < edge for x in line.xs)
        if repeated < len(line.text):
            kept.append(line.cut(repeated))
    return kept


def _is_label(match: re.Match[str], row: Line, starts: list[int]) -> bool:
    """Whether these words stand as a label does, and are not part of a sentence or a name."""

    def breaks_at(i: int) -> bool:
        return starts[bisect_left(starts, i)] == i or row.xs[i] - row.xs[i - 1] > row.height

    words = match[0].strip(": ")
    if len(words) == 1:
        return breaks_at(match.start()) and (":" in match[0] or breaks_at(match.end()))
    return breaks_at(match.start()) or len(words) >= 4 or ":" in match[0]


def _between(row: list[Line], starts: list[int], start: int, end: int) -> Iterator[Line]:
    for i in range(bisect_right(starts, start) - 1, bisect_left(starts, end)):
        line, offset = row[i], starts[i]
        if max(start, offset) < min(end, offset + len(line.text)):
            yield line.cut(max(start - offset, 0), end - offset)
