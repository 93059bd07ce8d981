"""Audio to speak into the chain."""

import asyncio
import time
from collections.abc import AsyncIterator

import numpy as np
import soundfile
import soxr
from models.voice import Voice
from phrases import FRAME, RATE, SECOND, size

SENTENCES = (
    "Good morning and welcome to Berlin.",
    "Today we will visit the old town together.",
    "The museum opens at nine in the morning.",
    "It has a large collection of paintings.",
    "After lunch we will walk along the river.",
    "The bridge is more than five hundred years old.",
    "You can buy tickets at the main station.",
    "The train to Paris leaves shortly before midnight.",
    "Thank you very much for your attention.",
)


def sample() -> tuple[bytes, list[float]]:
    """Half a minute of a synthetic tour guide, and the time at which each sentence ends."""
    guide, audio, ends = Voice("en_US-ljspeech-medium", "en-us"), b"", []
    for sentence in SENTENCES:
        samples = np.frombuffer(guide.say(sentence), "<i2")
        last_sound = np.flatnonzero(np.abs(samples) > 300)[-1]
        audio += bytes(size(0.8)) + samples[:last_sound].tobytes()
        ends.append(len(audio) / SECOND)
    return audio, ends


def read(path: str) -> bytes:
    samples, rate = soundfile.read(path, always_2d=True)
    mono = np.clip(soxr.resample(samples.mean(axis=1), rate, RATE), -1, 1)
    return bytes((mono * (2**15 - 1)).astype("<i2").tobytes())


async def as_spoken(audio: bytes, began: float) -> AsyncIterator[bytes]:
    """Each frame when a microphone would give it, counting from a `time.monotonic()`."""
    for end in range(FRAME, len(audio) + FRAME, FRAME):
        await asyncio.sleep(began + end / SECOND - time.monotonic())
        yield audio[end - FRAME : end]
