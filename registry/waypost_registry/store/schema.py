"""Brings a database up to date, and opens its data secret."""

import contextlib
import os
from pathlib import Path

from cryptography.exceptions import InvalidTag

from waypost.errors import Error
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.database import Database, queries

SQL = queries(__file__)


async def migrate(database: Database) -> None:
    """Apply the missing migrations in one transaction. Replicas that start together take turns."""
    scripts = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
    async with database.transaction() as connection:
        await connection.execute(SQL["begin"])
        applied = {row["name"] for row in await connection.fetch(SQL["applied"])}
        for script in scripts:
            if script.stem not in applied:
                await connection.execute(script.read_text("utf-8"), timeout=86_400)
                await connection.execute(SQL["record"], script.stem)


async def open_cipher(database: Database, master_secret: str, previous_master_secret: str) -> Cipher:
    """A data secret that is still wrapped by the previous master secret is wrapped anew."""
    master = Cipher(master_secret.encode())
    (row,) = await database.fetch(SQL["data_secret"], master.seal(os.urandom(32), "data secret"))
    with contextlib.suppress(InvalidTag):
        return Cipher(master.open(row["wrapped"], "data secret"))
    with contextlib.suppress(InvalidTag):
        secret = Cipher(previous_master_secret.encode()).open(row["wrapped"], "data secret")
        await database.fetch(SQL["rewrap"], master.seal(secret, "data secret"))
        return Cipher(secret)
    raise Error(
        "invalid_input",
        "WAYPOST_MASTER_SECRET is not the one that this database was encrypted with. "
        "To change it, give the old one as WAYPOST_PREVIOUS_MASTER_SECRET.",
    )
