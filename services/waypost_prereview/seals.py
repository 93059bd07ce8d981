"""Lifts red seals off a page, leaving the print beneath them."""

import cv2
import numpy as np
from cv2.typing import MatLike

_SIDE = 600


def without_seals(picture: MatLike) -> MatLike:
    """An RGB picture in grey. Red is removed only inside round outlines, as some forms are printed in it."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    step = max(1, round(max(grey.shape) / _SIDE))
    red, green, blue = cv2.split(picture[::step, ::step].astype(np.int16))
    inked = (red - green > np.maximum(red // 4, 20)) & (red - green > 2 * (green - blue))
    marks = cv2.morphologyEx(inked.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    for contour in cv2.findContours(marks, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        outline = cv2.convexHull(contour)
        short, long = sorted(cv2.minAreaRect(outline)[1])
        # An ellipse fills 79% of its rectangle.
        if (
            short > max(long / 2, max(marks.shape) / 25)
            and 0.7 < cv2.contourArea(outline) / short / long < 0.86
        ):
            _lift(picture, grey, outline * step, 2 * step)
    return grey


def _lift(picture: MatLike, grey: MatLike, outline: MatLike, margin: int) -> None:
    left, top, width, height = cv2.boundingRect(outline)
    left, top = max(left - margin, 0), max(top - margin, 0)
    window = np.s_[top : top + height + 2 * margin, left : left + width + 2 * margin]
    inside = np.zeros_like(grey[window])
    cv2.fillConvexPoly(inside, outline - (left, top), 1)
    inside = cv2.dilate(inside, np.ones((2 * margin + 1,) * 2, np.uint8))
    red, green, _ = cv2.split(picture[window].astype(np.float32))
    # Red ink hardly darkens the red channel, and black print does.
    lifted = np.minimum(red + np.maximum(red - green, 0) / 4, np.quantile(grey[window], 0.85))
    np.copyto(grey[window], lifted.astype(np.uint8), where=inside > 0)
