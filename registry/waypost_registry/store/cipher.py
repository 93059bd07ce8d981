"""Encryption at rest, and keyed hashes.

A sealed value is a format byte, a 15-byte salt, a 12-byte counter and AES-256-GCM output. Each process draws its own
salt, and so its own key, which lets a counter be the nonce with no limit on how much one data secret may seal.
"""

import functools
import hashlib
import itertools
import os

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_FORMAT = b"\x01"


class Cipher:
    def __init__(self, secret: bytes) -> None:
        self._secret = hashlib.blake2b(secret).digest()
        self._hasher = hashlib.blake2b(key=self._secret, digest_size=16, person=b"hash")
        self._key_for = functools.lru_cache(1024)(self._derive)
        self._header = _FORMAT + os.urandom(15)
        self._key = self._derive(self._header)
        self._counter = itertools.count()

    def seal(self, data: bytes, place: str) -> bytes:
        """`place` names where the value is kept, so that it cannot be moved elsewhere."""
        nonce = next(self._counter).to_bytes(12)
        return self._header + nonce + self._key.encrypt(nonce, data, place.encode())

    def open(self, sealed: bytes | memoryview, place: str) -> bytes:
        return self._key_for(bytes(sealed[:16])).decrypt(
            sealed[16:28], memoryview(sealed)[28:], place.encode()
        )

    def hash(self, *parts: str | bytes) -> bytes:
        hasher = self._hasher.copy()
        for part in parts:
            data = part.encode() if isinstance(part, str) else part
            hasher.update(b"%d:%b" % (len(data), data))
        return hasher.digest()

    def _derive(self, header: bytes) -> AESGCM:
        return AESGCM(hashlib.blake2b(header, key=self._secret, digest_size=32, person=b"seal").digest())
