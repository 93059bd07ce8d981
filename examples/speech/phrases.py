"""What flows between the agents: audio as 16-bit mono samples at 16 kHz, and phrases."""

from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from pydantic import BaseModel

RATE = 16_000
SECOND = 2 * RATE
FRAME = SECOND // 50

# In frames. The pause is part of every phrase's wait, and a shorter one would cut between words.
_PAUSE, _LEAD_IN, _SHORTEST, _LONGEST = 15, 10, 8, 750


class Phrase(BaseModel):
    end: float
    """Seconds into the speaker's audio."""
    text: str
    translation: str = ""


class Utterance(NamedTuple):
    end: float
    audio: bytes


def size(seconds: float) -> int:
    """In bytes, of whole samples."""
    return 2 * round(seconds * RATE)


async def utterances(
    audio: AsyncIterator[bytes], is_speech: Callable[[bytes], bool]
) -> AsyncIterator[Utterance]:
    """Cut audio at the speaker's pauses, each as soon as it is heard."""
    lead_in: deque[bytes] = deque(maxlen=_LEAD_IN)
    held: list[bytes] = []
    heard = spoken = quiet = 0
    async for frame in _frames(audio):
        heard += 1
        if is_speech(frame):
            spoken, quiet = spoken + 1, 0
        elif held:
            quiet += 1
        else:
            lead_in.append(frame)
            continue
        held.append(frame)
        if quiet == _PAUSE or len(held) == _LONGEST:
            if spoken >= _SHORTEST:
                yield Utterance((heard - quiet) * FRAME / SECOND, b"".join([*lead_in, *held]))
            held, spoken = [], 0
            lead_in.clear()


async def _frames(audio: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    rest = b""
    async for chunk in audio:
        rest += chunk
        whole = len(rest) - len(rest) % FRAME
        for start in range(0, whole, FRAME):
            yield rest[start : start + FRAME]
        rest = rest[whole:]
    yield rest.ljust(FRAME, b"\0")
    # Silence ends the last phrase. It takes a voice detector a few frames to notice.
    for _ in range(2 * _PAUSE):
        yield bytes(FRAME)
