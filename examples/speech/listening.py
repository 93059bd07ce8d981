"""The caller's side. A stream is not stored, so the caller keeps what is unanswered and sends it again."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from phrases import SECOND, Phrase, size

from waypost import Client, Error

_TRIES, _RETRY_SECONDS = 240, 0.5


class Tape:
    """The audio since the end of the last translated phrase."""

    def __init__(self) -> None:
        self.start = 0.0
        self._audio = bytearray()
        self._position = 0
        self._changed = asyncio.Event()

    async def record(self, source: AsyncIterator[bytes]) -> None:
        try:
            async for chunk in source:
                self._audio += chunk
                self._changed.set()
        finally:
            self._changed.set()

    async def play(self, recording: asyncio.Task[None]) -> AsyncIterator[bytes]:
        self._position = 0
        while True:
            if chunk := bytes(self._audio[self._position : self._position + SECOND]):
                self._position += len(chunk)
                yield chunk
            elif recording.done():
                # Raises if the source did.
                recording.result()
                return
            else:
                self._changed.clear()
                await self._changed.wait()

    def drop_until(self, seconds: float) -> None:
        count = size(seconds) - size(self.start)
        del self._audio[:count]
        self._position = max(0, self._position - count)
        self.start = seconds


async def listen(client: Client, source: AsyncIterator[bytes]) -> AsyncIterator[tuple[Phrase, bytes]]:
    """Each phrase of the source with its translated audio, once and in order, even if an agent is lost."""
    tape, failures = Tape(), 0
    recording = asyncio.create_task(tape.record(source))
    try:
        while True:
            start, audio = tape.start, b""
            try:
                async with contextlib.aclosing(
                    client.pipe("recognition.interpret", tape.play(recording))
                ) as chunks:
                    async for chunk in chunks:
                        if isinstance(chunk, bytes):
                            audio += chunk
                            continue
                        phrase = Phrase.model_validate(chunk)
                        phrase.end += start
                        tape.drop_until(phrase.end)
                        yield phrase, audio
                        audio, failures = b"", 0
                return
            except Error as error:
                if error.code != "unavailable" or failures == _TRIES:
                    raise
                if not failures:
                    logging.warning("%s Going on from %.1f s once it is back.", error.message, tape.start)
                failures += 1
                await asyncio.sleep(_RETRY_SECONDS)
    finally:
        recording.cancel()
