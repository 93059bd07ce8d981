"""Translate English speech into German while it is being spoken."""

import argparse
import asyncio
import sys
import time
import wave
from collections.abc import AsyncIterator

import recordings
import soundfile
from listening import listen
from phrases import FRAME, RATE

from waypost import Client, Error


async def heard(client: Client, source: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    began = time.monotonic()
    async for phrase, audio in listen(client, source):
        print(f"{phrase.end:5.1f} s  {phrase.text}", file=sys.stderr)
        print(f"{time.monotonic() - began:5.1f} s    → {phrase.translation}", file=sys.stderr)
        yield audio


async def from_recording(recording: bytes, output: str) -> None:
    async with Client() as client:
        with open(output, "wb") as file, wave.open(file, "wb") as translation:
            translation.setparams((1, 2, RATE, 0, "NONE", ""))
            async for audio in heard(client, recordings.as_spoken(recording, time.monotonic())):
                translation.writeframes(audio)
    print(f"Saved {output}", file=sys.stderr)


async def from_stdin() -> None:
    async def microphone() -> AsyncIterator[bytes]:
        while chunk := await asyncio.to_thread(sys.stdin.buffer.read, FRAME):
            yield chunk

    async with Client() as client:
        async for audio in heard(client, microphone()):
            await asyncio.to_thread(sys.stdout.buffer.write, audio)
            await asyncio.to_thread(sys.stdout.buffer.flush)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", nargs="?", help="a sound file, or - for raw samples on stdin and stdout")
    parser.add_argument("--output", default="translation.wav")
    arguments = parser.parse_args()
    try:
        if arguments.recording == "-":
            asyncio.run(from_stdin())
        else:
            recording = (
                recordings.read(arguments.recording) if arguments.recording else recordings.sample()[0]
            )
            asyncio.run(from_recording(recording, arguments.output))
    except soundfile.SoundFileError:
        sys.exit(f"{arguments.recording} is missing, or is not a WAV, FLAC, Ogg or MP3 file.")
    except (Error, OSError) as error:
        sys.exit(str(error))
