"""The three networks that come in RapidOCR's wheel: where text is, which way up it is, and what it says.

They are run directly, as RapidOCR's own pipeline pads every line to one width, enlarges small pictures
and keeps only the likeliest character, which costs time and hides how sure a reading is.
"""

import importlib.util
import os
import threading
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import joblib
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from waypost_prereview.layout import plain

# onnxruntime reports its use to its makers unless told not to before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
import onnxruntime  # type: ignore[import-untyped]

cv2.setNumThreads(0)

# joblib counts what the cgroup quota and the affinity allow; onnxruntime would count the machine's cores.
CPUS: int = joblib.cpu_count()
WORKERS = min(CPUS, 2)
LINE_HEIGHT = 48
# Held for the two steps that take much memory: decoding a picture, and finding its text.
hungry = threading.Lock()

_DETECTOR = "PP-OCRv6_det_small"
_CLASSIFIER = "ch_ppocr_mobile_v2.0_cls_mobile"
_RECOGNISER = "PP-OCRv6_rec_small"
_loading = threading.Lock()


@dataclass(frozen=True)
class Box:
    """Where a line is: its middle, its longer and shorter sides, and the longer one's degrees clockwise."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    def corners(self) -> NDArray[np.float32]:
        """Clockwise from the top left."""
        points = cv2.boxPoints(((self.x, self.y), (self.length, self.height), self.angle))
        return np.roll(points, -1, axis=0).astype(np.float32)


@dataclass(frozen=True)
class Text:
    text: str
    positions: list[float]
    """Of each character, from 0 at the start of the line to 1 at its end."""
    scores: list[float]


def detect(grey: MatLike, scale: float) -> list[Box]:
    """The lines that show when the picture is scaled so, in the picture's own pixels."""
    size = [max(32, round(side * scale / 32) * 32) for side in grey.shape[::-1]]
    small = cv2.resize(grey, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    with hungry:
        heat = _run(_DETECTOR, small)[0]
    marks = cv2.dilate((heat > 0.3).astype(np.uint8), np.ones((2, 2), np.uint8))
    stretch = np.divide(grey.shape[::-1], size)
    boxes = []
    for contour in cv2.findContours(marks, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][:1000]:
        left, top, width, height = cv2.boundingRect(contour)
        window = np.s_[top : top + height, left : left + width]
        if min(width, height) < 3 or heat[window][marks[window] > 0].mean() < 0.5:
            continue
        (x, y), (length, thickness), angle = cv2.minAreaRect((contour * stretch).astype(np.float32))
        if length < thickness:
            length, thickness, angle = thickness, length, angle + 90
        # The network marks only the core of a line.
        margin = 1.6 * length * thickness / (length + thickness)
        if thickness:
            boxes.append(Box(x, y, length + margin, thickness + margin, (angle + 90) % 180 - 90))
    return boxes


def upside_down(line: MatLike) -> float:
    """The chance that it is."""
    start = line[:, : 4 * line.shape[0]]
    return float(_run(_CLASSIFIER, cv2.resize(start, (4 * LINE_HEIGHT, LINE_HEIGHT)))[1])


def recognise(line: MatLike) -> Text:
    """Reads a line that is LINE_HEIGHT high."""
    frames = _run(_RECOGNISER, line)
    alphabet = _alphabet()
    best = frames.argmax(axis=1)
    likely: list[Counter[str]] = [Counter() for _ in best]
    for frame, letter in zip(*np.divmod(np.flatnonzero(frames > 0.01), len(alphabet)), strict=True):
        # Another case or width of a letter is no rival to it.
        likely[frame][alphabet[letter].upper()] += frames[frame, letter].item()
    text, positions, scores = "", [], []
    doubt = 0.0
    for i, index in enumerate(best):
        character = alphabet[index]
        if character and (i == 0 or index != best[i - 1]):
            text += character
            positions.append((i + 0.5) / len(frames))
            scores.append(float(likely[i][character.upper()]))
        elif character:
            scores[-1] = max(scores[-1], likely[i][character.upper()])
        if not character.isalnum():
            near = {alphabet[other].upper() for other in best[max(i - 1, 0) : i + 2]}
            doubt = max(
                [doubt, *(p for rival, p in likely[i].items() if rival.isalnum() and rival not in near)]
            )
        elif doubt:
            # A letter that was nearly read in the gap before this one may be missing.
            scores[-1], doubt = min(scores[-1], 1 - doubt), 0.0
    if scores:
        scores[-1] = min(scores[-1], 1 - doubt)
    return Text(text, positions, [min(score, 1.0) for score in scores])


def _run(model: str, grey: MatLike) -> NDArray[np.float32]:
    with _loading:
        session = _session(model)
    shades = grey.astype(np.float32) / 127.5 - 1
    output: NDArray[np.float32] = session.run(None, {"x": np.stack([shades] * 3)[None]})[0][0]
    return output


@cache
def _session(model: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = CPUS // WORKERS
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Either would hold on to the memory of the largest page so far.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    package = importlib.util.find_spec("rapidocr")
    assert package and package.origin
    path = Path(package.origin).parent / "models" / f"{model}.onnx"
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


@cache
def _alphabet() -> list[str]:
    listed = _session(_RECOGNISER).get_modelmeta().custom_metadata_map["character"].splitlines()
    return ["", *map(plain, listed), " "]
