"""Encrypted blobs in a folder or an object store, written and read as streams."""

import asyncio
import contextlib
import functools
import itertools
import logging
import math
import os
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import obstore
from cryptography.exceptions import InvalidTag
from obstore.exceptions import BaseError
from obstore.store import LocalStore, ObjectStore, S3Store, from_url

from waypost.errors import Error, Unreachable
from waypost_registry.store.cipher import Cipher

log = logging.getLogger("waypost.registry")

_CHUNK_BYTES = 2**18
_SEAL_BYTES = 44
_SEALED_BYTES = _CHUNK_BYTES + _SEAL_BYTES
_BLOCK_CHUNKS = 16
_SENT_CHUNKS = 4
_QUICK_READERS = 8
_ENDPOINT_NAMES = ("endpoint", "endpoint_url")
# Threads of its own, or a slow disk would hold up the checking of tokens.
_disk = ThreadPoolExecutor(thread_name_prefix="disk")


class Objects:
    def __init__(self, url: str, cipher: Cipher) -> None:
        self._cipher = cipher
        self._readers = 0
        try:
            if url.startswith("file://"):
                self._store = from_url(url, mkdir=True)
            elif "://" in url:
                self._store = _remote(url)
            else:
                self._store = LocalStore(Path(url), mkdir=True)
        except (BaseError, OSError, ValueError) as error:
            raise Error("invalid_input", f"WAYPOST_FILES_URL cannot be used: {_first_line(error)}") from None

    async def put(self, name: str, data: AsyncIterable[bytes]) -> None:
        """If `data` raises, so does this, and nothing is kept."""
        failures: list[BaseException] = []

        async def sealed() -> AsyncIterator[bytes]:
            index, block = 0, list[bytes]()
            try:
                async for chunk in _pieces(data, _CHUNK_BYTES):
                    # Handing anything to the store's thread costs more than copying it.
                    if len(block) == _BLOCK_CHUNKS:
                        yield b"".join(block)
                        block.clear()
                    block.append(self._cipher.seal(chunk, f"{name}/{index}"))
                    index += 1
                yield b"".join(block)
            except Exception as error:
                # The store would hide the cause, and may leave parts behind unless the upload ends normally.
                failures.append(error)

        try:
            if isinstance(self._store, LocalStore) and (folder := self._store.prefix):
                await _write_to_disk(folder / name, sealed())
            else:
                await obstore.put_async(self._store, name, sealed(), max_concurrency=2)
        except (BaseError, OSError) as error:
            raise _failure(error) from error
        if failures:
            await self.delete(name)
            raise failures[0]

    async def get(self, name: str, size: int) -> AsyncIterator[bytes]:
        """The first piece is read at once, so that a fault is known before a reply has begun."""
        chunks = self._chunks(name, size)
        first = await anext(chunks, b"")

        async def whole() -> AsyncIterator[bytes]:
            async with contextlib.aclosing(chunks):
                yield first
                async for chunk in chunks:
                    yield chunk

        return whole()

    async def _chunks(self, name: str, size: int) -> AsyncGenerator[bytes]:
        count = math.ceil(size / _CHUNK_BYTES)
        total = size + count * _SEAL_BYTES
        # A reader that has stalled keeps its block in memory, so only a few may have large ones.
        step = _BLOCK_CHUNKS if self._readers < _QUICK_READERS else 1
        self._readers += 1
        try:
            for first in range(0, count, step):
                # Each block is a request of its own, so a slow reader cannot outlast the store's time limit.
                start, end = first * _SEALED_BYTES, min((first + step) * _SEALED_BYTES, total)
                block = memoryview(await obstore.get_range_async(self._store, name, start=start, end=end))
                if len(block) < end - start:
                    raise Error("not_found", "The file's bytes in the file store are cut short.")
                chunks = (
                    self._cipher.open(block[at : at + _SEALED_BYTES], f"{name}/{index}")
                    for index, at in enumerate(range(0, len(block), _SEALED_BYTES), first)
                )
                # Sending a message costs more than copying it.
                for together in itertools.batched(chunks, _SENT_CHUNKS, strict=False):
                    yield b"".join(together)
        except InvalidTag:
            raise Error("not_found", "The file's bytes in the file store are damaged.") from None
        except (BaseError, OSError) as error:
            if _is_missing(error):
                raise Error("not_found", "The file's bytes are missing from the file store.") from None
            raise _failure(error) from error
        finally:
            self._readers -= 1

    async def delete(self, name: str) -> None:
        try:
            await obstore.delete_async(self._store, name)
        except (BaseError, OSError) as error:
            if not _is_missing(error):
                raise _failure(error) from error


def _remote(url: str) -> ObjectStore:
    # The query holds the store's options, so that its keys can come from a mounted file too.
    url, _, query = url.partition("?")
    config: Any = dict(parse_qsl(query.replace("+", "%2B")))
    # Callers repeat what is unavailable. The store's own retries would hold them for minutes.
    retries: Any = {"max_retries": 3, "retry_timeout": timedelta(seconds=10)}
    if (address := urlsplit(url)).scheme != "s3":
        return from_url(url, config=config or None, retry_config=retries)
    endpoints = [config.get(name) or os.environ.get(f"AWS_{name.upper()}") for name in _ENDPOINT_NAMES]
    # obstore would take it now, and panic at each request.
    if not all(each.startswith(("http://", "https://")) for each in endpoints if each):
        raise ValueError("the store's endpoint must begin with https:// or http://.")
    if any(config.get(name, "").startswith("http://") for name in _ENDPOINT_NAMES):
        config.setdefault("allow_http", "true")
    # Not `from_url`, which panics at an option of the HTTP client, such as `allow_http` or `timeout`.
    return S3Store(
        address.netloc, prefix=address.path.strip("/") or None, config=config, retry_config=retries
    )


def _is_missing(error: Exception) -> bool:
    """S3 also answers 404 for a wrong bucket, which says nothing of the file."""
    return isinstance(error, FileNotFoundError) and "NoSuchBucket" not in str(error)


async def _pieces(data: AsyncIterable[bytes], size: int) -> AsyncIterator[bytes]:
    pending = bytearray()
    async for part in data:
        if not pending and len(part) == size:
            yield part
            continue
        pending += part
        while len(pending) >= size:
            yield bytes(pending[:size])
            del pending[:size]
    if pending:
        yield bytes(pending)


async def _write_to_disk(path: Path, blocks: AsyncIterable[bytes]) -> None:
    """obstore does not flush, and a file that is acknowledged must outlast a power cut."""
    start = functools.partial(asyncio.get_running_loop().run_in_executor, _disk)
    await start(path.touch)
    # While one block arrives, the last is written and the disk takes those before it.
    writing, flushing = start(_append, path, b""), start(_flush, path.parent)
    try:
        async for block in blocks:
            await writing
            if flushing.done():
                await flushing
                flushing = start(_flush, path)
            writing = start(_append, path, block)
        await asyncio.gather(writing, flushing)
        await start(_flush, path)
    except BaseException:
        writing.cancel()
        flushing.cancel()
        await start(path.unlink, True)
        raise


def _append(path: Path, block: bytes) -> None:
    # Not "ab", which would bring back the file of an upload that was given up.
    with path.open("r+b") as file:
        file.seek(0, os.SEEK_END)
        file.write(block)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _failure(error: Exception) -> Unreachable:
    """The store's own words name its address and bucket, which are not for callers."""
    log.warning("The file store failed: %s", " ".join(str(error).partition("Debug source")[0].split()))
    return Unreachable("The file store failed; the registry's log says why.")


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
