"""Reads a picture's lines: all of them quickly, and then those that matter with care."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np
from cv2.typing import MatLike
from PIL import Image

from waypost_prereview import engine, qr, retake, strips
from waypost_prereview.engine import Box, Text
from waypost_prereview.findings import Findings
from waypost_prereview.layout import Line, Sheet
from waypost_prereview.seals import without_seals
from waypost_prereview.straighten import Matrix, direction, levelling, moved, shift, strays

pool = ThreadPoolExecutor(engine.WORKERS, thread_name_prefix="ocr")

# The detector's time and memory grow with the pixels that it is shown.
_GLANCE_PIXELS = 330_000
_MOST_PIXELS = 900_000
_MOST_LINES = 400
# Heights of a line, in the detector's pixels.
_ENOUGH_HEIGHT, _BEST_HEIGHT = 18, 24


def read(picture: Image.Image, index: int, interpret: Callable[[Sheet], Findings]) -> Sheet:
    """Reads an RGB picture, whichever way up it is, as far as `interpret` needs. Slow: run it in `pool`."""
    grey = without_seals(np.asarray(picture))
    codes = qr.codes(grey, index)
    boxes, frame = _find(grey)
    if not boxes:
        return Sheet(index, [], [], scanned=True, codes=codes, flaws=retake.flaws([], grey))
    angle = direction(boxes, [1] * len(boxes), near=0)
    level = levelling(boxes, angle) @ frame
    to_page = np.diag([1 / picture.width, 1 / picture.height, 1]) @ np.linalg.inv(level)
    kept = sorted((_along(box, angle) for box in boxes if not strays(box, angle)), key=lambda box: box.y)
    outlines: list[MatLike] = [moved(box.corners(), np.linalg.inv(frame)) for box in kept[:_MOST_LINES]]
    sheet = Sheet(index, [], to_page.tolist(), scanned=True, codes=codes)

    skimmed: list[tuple[Text, MatLike]] = []
    for i, corners in enumerate(outlines):
        text = strips.skim(strips.cut(grey, corners))
        if text.text.strip() and np.mean(text.scores) > 0.4:
            skimmed.append((text, corners))
            sheet.lines.append(_line(text, moved(corners, level)))
        if i > len(outlines) / 2 and i % max(4, len(outlines) // 12) == 0 and interpret(sheet).complete:
            break

    studied = set[int]()
    # A second look can change which lines matter.
    for _ in range(2):
        places = interpret(sheet).unsettled()
        for i, (text, corners) in enumerate(skimmed):
            if i not in studied and any(place.covers(sheet.lines[i]) for place in places):
                studied.add(i)
                careful = retake.doubt_cut_ends(strips.study(strips.cut(grey, corners), text), corners, grey)
                sheet.lines[i] = _line(careful, moved(corners, level))
    return replace(
        sheet, flaws=retake.flaws([corners for text, corners in skimmed if len(text.text) > 1], grey)
    )


def _find(grey: MatLike) -> tuple[list[Box], Matrix]:
    """The lines' boxes on a level, upright copy of the picture, and the transform that makes that copy."""
    bright = cv2.normalize(grey, grey.copy(), 0, 255, cv2.NORM_MINMAX)
    scale = math.sqrt(_GLANCE_PIXELS / grey.size)
    boxes = engine.detect(bright, scale) or engine.detect(bright, math.sqrt(_MOST_PIXELS / grey.size))
    if not boxes:
        return [], np.eye(3)
    samples = [strips.cut(grey, box.corners()) for box in boxes]
    angle = direction(boxes, [float(np.std(sample)) for sample in samples])
    kept = [_along(box, angle) for box in boxes if not strays(box, angle)] or boxes
    longest = sorted(kept, key=lambda box: box.height / box.length)[:7]
    if strips.upside_down([strips.cut(grey, box.corners()) for box in longest]):
        angle += 180
    height = float(np.quantile([box.height for box in kept], 0.3))
    if abs(angle) < 3 and height * scale >= _ENOUGH_HEIGHT:
        return boxes, np.eye(3)

    level = levelling(kept, angle)
    corners = moved(np.concatenate([box.corners() for box in kept]), level)
    # The margin takes in small print that the glance missed.
    margin = 0.06 * np.ptp(corners, axis=0) + 2 * height
    start, size = corners.min(axis=0) - margin, np.ptp(corners, axis=0) + 2 * margin
    scale = min(max(_BEST_HEIGHT / height, scale), math.sqrt(_MOST_PIXELS / size.prod()))
    # Warping does not average, so it leaves the last halving to the detector.
    zoom = min(2 * scale, max(scale, 1))
    frame = np.diag([zoom, zoom, 1]) @ shift(*-start) @ level
    shape = np.ceil(size * zoom).astype(int).tolist()
    upright = cv2.warpPerspective(
        bright, frame, shape, flags=cv2.INTER_CUBIC, borderValue=[float(np.median(bright[::8, ::8]))]
    )
    return engine.detect(upright, scale / zoom), frame


def _along(box: Box, angle: float) -> Box:
    """The box, turned to run the way of the page. A short one has no direction of its own."""
    turn = (box.angle - angle + 90) % 180 - 90
    if box.length > 2 * box.height:
        return replace(box, angle=angle + turn)
    if abs(turn) > 45:
        return Box(box.x, box.y, box.height, box.length, angle)
    return replace(box, angle=angle)


def _line(text: Text, corners: MatLike) -> Line:
    x, y = corners.mean(axis=0).tolist()
    width, height = math.dist(corners[0], corners[1]), math.dist(corners[0], corners[3])
    left = x - width / 2
    xs = [left + width * position for position in text.positions]
    return Line(text.text, xs, text.scores, left, y - height / 2, left + width, y + height / 2)
