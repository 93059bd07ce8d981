"""What is wrong with a picture, so that the sender can be told how to take it again."""

import math
from dataclasses import replace

import cv2
import numpy as np
from cv2.typing import MatLike

from waypost_prereview import strips
from waypost_prereview.engine import Text
from waypost_prereview.layout import Flaw

_DARK = 70
_SMALL = 13
_SHARP = 0.16


def flaws(outlines: list[MatLike], grey: MatLike) -> list[Flaw]:
    """From the corners of the picture's lines."""
    if not outlines:
        return ["dark"] if np.quantile(grey, 0.99) < _DARK else []
    samples = [strips.cut(grey, corners) for corners in outlines[:: len(outlines) // 12 + 1]]
    found: list[Flaw] = []
    if np.median([np.quantile(strip, 0.95) for strip in samples]) < _DARK:
        found.append("dark")
    if np.median([strip.shape[0] for strip in samples]) < _SMALL:
        found.append("small")
    elif np.median([_sharpness(strip) for strip in samples]) < _SHARP:
        found.append("blurred")
    if not all(_inside(end, grey) for corners in outlines for end in _ends(corners)):
        found.append("cropped")
    return found


def doubt_cut_ends(text: Text, corners: MatLike, grey: MatLike) -> Text:
    """A line that runs off the picture may go on beyond it, however clear its last character is."""
    letters = [i for i, character in enumerate(text.text) if character.isalnum()]
    if len(letters) < 2:
        return text
    start, end = _ends(corners)
    pitch = float(np.median(np.diff(text.positions)))
    scores = list(text.scores)
    for i, beyond in ((letters[0], text.positions[0] - pitch), (letters[-1], text.positions[-1] + pitch)):
        if not _inside(start + (end - start) * beyond, grey):
            scores[i] = min(scores[i], 0.3)
    return replace(text, scores=scores)


def _ends(corners: MatLike) -> tuple[MatLike, MatLike]:
    return corners[[0, 3]].mean(axis=0), corners[[1, 2]].mean(axis=0)


def _inside(point: MatLike, grey: MatLike) -> bool:
    return bool(0 < point[0] < grey.shape[1] and 0 < point[1] < grey.shape[0])


def _sharpness(strip: MatLike) -> float:
    """How much of the way from ink to paper the steepest edges go in one pixel, on a line 32 pixels high."""
    size = (math.ceil(32 * strip.shape[1] / strip.shape[0]), 32)
    line = cv2.resize(strip, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    steps = [np.quantile(np.abs(np.diff(line, axis=axis)), 0.98) for axis in (0, 1) if line.shape[axis] > 1]
    return float(min(steps) / (np.ptp(line) + 1))
