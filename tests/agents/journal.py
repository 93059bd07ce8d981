"""How test agents tell a test what ran, and wait for its word."""

import asyncio
import os
from pathlib import Path

FOLDER = Path(os.environ["JOURNAL"])
FOLDER.mkdir(exist_ok=True)


def note(tag, line):
    with (FOLDER / tag).open("a") as file:
        file.write(f"{line}\n")


def noted(tag):
    return (FOLDER / tag).read_text().splitlines() if (FOLDER / tag).exists() else []


async def held(tag):
    while not (FOLDER / f"{tag}.released").exists():
        await asyncio.sleep(0.02)
