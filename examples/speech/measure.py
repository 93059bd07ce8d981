"""Times the end of each phrase to its first audio: through the agents, and with the same models called in turn."""

import asyncio
import statistics
import time

import recordings
from listening import listen
from models import recogniser, translator, voice
from phrases import SECOND

from waypost import Client

RUNS = 3


async def streamed(audio: bytes, ends: list[float]) -> list[float]:
    async with Client() as client:
        began = time.monotonic()
        arrivals = [
            time.monotonic() - began async for _ in listen(client, recordings.as_spoken(audio, began))
        ]
    # From where the sentences really end, so the pause that recognition waits for counts.
    return [arrival - end for arrival, end in zip(arrivals, ends, strict=True)]


def in_turn(audio: bytes, ends: list[float], speaker: voice.Voice) -> list[float]:
    """The models start when the recording is whole. They are in this process, so nothing is sent anywhere."""
    began = time.monotonic()
    speaker.say(translator.translate(recogniser.recognise(audio)))
    ready = len(audio) / SECOND + time.monotonic() - began
    return [ready - end for end in ends]


if __name__ == "__main__":
    (audio, ends), speaker = recordings.sample(), voice.german()
    assert len(audio) <= 30 * SECOND, "Whisper takes 30 seconds at a time."
    runs = []
    for number in range(1, RUNS + 1):
        print(f"Run {number} of {RUNS}", flush=True)
        runs.append((asyncio.run(streamed(audio, ends)), in_turn(audio, ends, speaker)))
    print(f"{len(ends)} phrases in {len(audio) / SECOND:.1f} s; the median of {RUNS} runs\n")
    print("| End of a phrase to its first audio | Streamed | Models in turn | Ratio |\n|---|---|---|---|")
    rows = {"Mean": slice(None), "First phrase": slice(1), "Last phrase": slice(-1, None)}
    for name, phrases in rows.items():
        live, whole = (
            statistics.median(statistics.mean(run[way][phrases]) for run in runs) for way in (0, 1)
        )
        print(f"| {name} | {live:.2f} s | {whole:.2f} s | 1/{whole / live:.1f} |")
