"""Finds, from the direction of a page's lines, the transform that makes them level."""

import math

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from waypost_prereview.engine import Box

Matrix = NDArray[np.float64]
_STRAY_DEGREES = 12


def moved(points: MatLike, matrix: MatLike) -> NDArray[np.float64]:
    return np.asarray(cv2.perspectiveTransform(np.asarray(points, float).reshape(1, -1, 2), matrix)[0], float)


def shift(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def direction(boxes: list[Box], ink: list[float], near: float | None = None) -> float:
    """The degrees clockwise at which most ink runs. A watermark has long lines too, but pale ones."""
    long = [
        (box, dark)
        for box, dark in zip(boxes, ink, strict=True)
        if box.length > 2 * box.height and (near is None or not strays(box, near))
    ]
    if not long:
        return 0
    angles = np.array([box.angle for box, _ in long])
    weights = np.array([box.length * (dark + 1) ** 2 for box, dark in long])
    apart = (angles[None] - angles[:, None] + 90) % 180 - 90
    centre = np.argmax((np.abs(apart) < 6) @ weights)
    along = np.abs(apart[centre]) < 6
    return float(angles[centre] + np.average(apart[centre][along], weights=weights[along]))


def strays(box: Box, angle: float) -> bool:
    """Text that runs across the rest is a watermark, a seal or a note in the margin."""
    return box.length > 2 * box.height and abs((box.angle - angle + 90) % 180 - 90) > _STRAY_DEGREES


def levelling(boxes: list[Box], angle: float) -> Matrix:
    """Turns the page by the angle, and spreads lines that converge because it was seen from one side."""
    x, y = np.mean([(box.x, box.y) for box in boxes], axis=0)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    turn: Matrix = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ shift(-x, -y)
    long = [box for box in boxes if box.length > 4 * box.height and not strays(box, angle)]
    if len(long) < 3:
        return turn
    xs, ys = moved(np.array([(box.x, box.y) for box in long]), turn).T
    slopes = np.tan(np.radians([box.angle - angle for box in long]))
    reach = max(np.abs(moved(np.concatenate([box.corners() for box in boxes]), turn)).max(), 1)
    # Lines that meet in one point have a slope of tilt + fan * (their height where x is 0).
    terms = np.stack([np.ones(len(long)), (ys - slopes * xs) / reach], axis=1)
    trust = weights = np.array([box.length / box.height for box in long])
    for _ in range(4):
        # The last row holds the fan near zero where the lines are too close together to show one.
        system = np.vstack([terms * weights[:, None], [0, 1]])
        tilt, fan = np.linalg.lstsq(system, np.append(slopes * weights, 0))[0]
        weights = trust / np.hypot(1, (terms @ (tilt, fan) - slopes) / 0.01)
    spread = np.array([[1, 0, 0], [-tilt, 1, 0], [np.clip(fan, -0.3, 0.3) / reach, 0, 1]])
    return np.asarray(spread @ turn, float)
