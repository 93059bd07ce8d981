"""Reads one line of a picture, once or in several ways whose agreement says how far to trust it."""

import math
from difflib import SequenceMatcher

import cv2
import numpy as np
from cv2.typing import MatLike

from waypost_prereview import engine
from waypost_prereview.engine import LINE_HEIGHT, Text

# Time goes by a line's width, and most print reads as well squeezed.
_SQUEEZE = 0.7
# The network needs two of its 8-pixel steps for a doubled character.
_PITCH = 19
_MOST_WIDTH = 2400
_CERTAIN = 0.96


def cut(grey: MatLike, corners: MatLike) -> MatLike:
    width, height = (max(2, round(math.dist(corners[0], corners[i]))) for i in (1, 3))
    target = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), target)
    return cv2.warpPerspective(
        grey, matrix, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )


def upside_down(strips: list[MatLike]) -> bool:
    """One vote for the page: left to turn lines one by one, the classifier spoils a few upright ones."""
    turned = [cv2.rotate(strip, cv2.ROTATE_180) for strip in strips]
    lean = np.mean(
        [engine.upside_down(a) - engine.upside_down(b) for a, b in zip(strips, turned, strict=True)]
    )
    if abs(lean) > 0.3:
        return bool(lean > 0)
    as_is, other = (sum(s**4 for strip in way[:4] for s in skim(strip).scores) for way in (strips, turned))
    return other > as_is


def skim(strip: MatLike) -> Text:
    width = max(_natural(strip) * _SQUEEZE, min(_natural(strip), 2 * LINE_HEIGHT))
    text = _read(strip, width)
    if len(text.text) * _PITCH * 0.75 > width and min(text.scores) < 0.8:
        return _read(strip, len(text.text) * _PITCH)
    if 2 < _natural(strip) / LINE_HEIGHT < 8 and sum(text.scores) <= 0.75 * len(text.scores):
        # Tills print names and totals at double height, and most of so narrow a line is lost.
        return max(text, _read(strip, 1.6 * _natural(strip)), key=lambda each: sum(s**4 for s in each.scores))
    return text


def study(strip: MatLike, skimmed: Text) -> Text:
    """Reads at full width, and if that leaves doubt, twice more with other framing and contrast."""
    width = max(_natural(strip), len(skimmed.text) * _PITCH)
    if _weakest(skimmed) > _CERTAIN and len(skimmed.text) * _PITCH * 0.8 < _natural(strip) * _SQUEEZE:
        return skimmed
    readings = [_read(strip, width)]
    if _letters(readings[0]) == _letters(skimmed) and _weakest(readings[0]) > 0.85:
        return readings[0]
    trim = strip.shape[0] // 10
    # Clipping the pale shades removes a watermark, and softening joins the dots of a till's print.
    darkest, paper = np.quantile(strip, [0.02, 0.6])
    firm = np.minimum(strip, max(int(darkest + 0.75 * (paper - darkest)), int(darkest) + 8)).astype(np.uint8)
    soft = cv2.GaussianBlur(strip, (0, 0), strip.shape[0] / 50)
    readings += [_read(firm, width * 0.85), _read(soft[trim : strip.shape[0] - trim], width)]
    # The squeezed reading may bear the others out, but is too rough to count against them.
    readings += [skimmed] * any(_letters(skimmed) == _letters(reading) for reading in readings)
    return _consensus([reading for reading in readings if reading.text.strip()] or [skimmed])


def _consensus(readings: list[Text]) -> Text:
    """The reading that the others bear out best. Each character scores its mean over them all."""
    rescored = [
        Text(one.text, one.positions, np.mean([_support(one, other) for other in readings], axis=0).tolist())
        for one in readings
    ]
    return max(
        rescored,
        key=lambda text: sum(
            score - 1 for c, score in zip(text.text, text.scores, strict=True) if c.isalnum()
        ),
    )


def _support(one: Text, other: Text) -> list[float]:
    """The other reading's score for each letter of this one: none where it has another, or one more."""
    mine, theirs = ([i for i, c in enumerate(text.text) if c.isalnum()] for text in (one, other))
    scores = list(one.scores)
    changes = SequenceMatcher(None, _letters(one), _letters(other), autojunk=False).get_opcodes()
    for change, start, end, their_start, _ in changes:
        for k in range(start, end):
            scores[mine[k]] = other.scores[theirs[their_start + k - start]] if change == "equal" else 0
    for change, start, *_ in changes:
        if change == "insert" and mine:
            scores[mine[min(start, len(mine) - 1)]] = 0
    return scores


def _letters(text: Text) -> list[str]:
    return [c.upper() for c in text.text if c.isalnum()]


def _weakest(text: Text) -> float:
    return min((s for c, s in zip(text.text, text.scores, strict=True) if c.isalnum()), default=0)


def _natural(strip: MatLike) -> float:
    return float(strip.shape[1] / strip.shape[0] * LINE_HEIGHT)


def _read(strip: MatLike, width: float) -> Text:
    size = (min(max(16, round(width / 8) * 8), _MOST_WIDTH), LINE_HEIGHT)
    line = cv2.resize(
        strip, size, interpolation=cv2.INTER_AREA if strip.shape[0] > LINE_HEIGHT else cv2.INTER_CUBIC
    )
    # Stretched line by line, the shades are the same in shadow as in light.
    return engine.recognise(cv2.normalize(line, line, 0, 255, cv2.NORM_MINMAX))
