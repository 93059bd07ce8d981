"""Measures prereview.read on folders of labelled documents, through a mesh of its own.

    python bench/accuracy.py DOCUMENTS_FOLDER... [--misses]

A folder holds licences/, id-cards/, invoices/ and receipts/, with each NAME.ext labelled in NAME.json.
"""

import argparse
import io
import json
import math
import os
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import psutil
from PIL import Image

from waypost import Error, SyncClient

KINDS = {"licences": "business_licence", "id-cards": "id_card", "invoices": "invoice", "receipts": "receipt"}
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".heic", ".pdf", ".ofd"}
DATE_FORMS = ["%d %m %Y", "%d %m %y", "%Y %m %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%m %d %Y", "%Y%m%d"]
OUTCOMES = ["correct", "null", "wrong"]
WAYPOST = Path(sys.executable).with_name("waypost")
PHOTO_PIXELS = 12_000_000


def normalise(field: str, value: str) -> object:
    """Dates and totals as values; anything else as its letters and digits, in one case."""
    text = unicodedata.normalize("NFKC", value).upper()
    if field == "date":
        for form in DATE_FORMS:
            with suppress(ValueError):
                return datetime.strptime(" ".join(re.findall(r"\w+", text)), form).date()  # noqa: DTZ007
    if field == "total" and (number := re.search(r"-?\d*\.?\d+", text.replace(",", ""))):
        return Decimal(number[0])
    return re.sub(r"[\W_]", "", text)


def outcome(field: str, label: str | None, value: str | None) -> str | None:
    """None for a field that is neither on the document nor in the reading: that earns nothing."""
    if value is None:
        return "null" if label else None
    return "correct" if label and normalise(field, label) == normalise(field, value) else "wrong"


@contextmanager
def mesh() -> Iterator[tuple[SyncClient, psutil.Process]]:
    """A client of a new mesh, and the process of its prereview agent."""
    with tempfile.TemporaryDirectory() as home:
        env = {name: value for name, value in os.environ.items() if not name.startswith("WAYPOST_")}

        def waypost(*arguments: str) -> str:
            return subprocess.check_output([WAYPOST, *arguments], env=env | {"WAYPOST_HOME": home}, text=True)

        try:
            started = json.loads(waypost("up", "--port", "0", "--agents", "prereview", "--json"))
            token = waypost("token", "--subject", "bench", "--scope", "prereview:write").strip()
            with SyncClient(started["url"], token) as client:
                yield client, psutil.Process(started["pids"]["prereview"])
        finally:
            waypost("down")


def documents(folder: Path) -> list[Path]:
    return [
        path for name in KINDS for path in sorted(folder.glob(f"{name}/*")) if path.suffix.lower() in SUFFIXES
    ]


def jpeg(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.convert("RGB").save(buffer, "JPEG", quality=90)
    return buffer.getvalue()


def enlarged(path: Path) -> bytes:
    with Image.open(path) as picture:
        scale = math.sqrt(PHOTO_PIXELS / (picture.width * picture.height))
        return jpeg(picture.resize((round(picture.width * scale), round(picture.height * scale))))


def read(client: SyncClient, data: bytes) -> dict[str, str | None]:
    output = client.call("prereview.read", {"file": client.files.write(data, "document")})
    return {"kind": None if output["kind"] == "unknown" else output["kind"], **output["fields"]}


def score(
    client: SyncClient, paths: list[Path], misses: bool, photos: bool
) -> dict[tuple[str, str], Counter[str]]:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in paths:
        try:
            reading = read(
                client, enlarged(path) if photos and path.suffix in (".jpg", ".png") else path.read_bytes()
            )
        except Error as error:
            print(f"{path}: {error}", file=sys.stderr)
            reading = {}
        kind = KINDS[path.parent.name]
        for field, label in {"kind": kind, **json.loads(path.with_suffix(".json").read_bytes())}.items():
            if result := outcome(field, label, reading.get(field)):
                # A receipt's fields differ greatly in how hard they are.
                counts[("all", field) if field == "kind" else (kind, field if kind == "receipt" else "all")][
                    result
                ] += 1
                if misses and result != "correct":
                    print(f"{path} {field}: labelled {label!r}, read {reading.get(field)!r}", flush=True)
    return counts


def table(counts: dict[tuple[str, str], Counter[str]]) -> Iterator[str]:
    yield "| Kind | Field | Values | Correct | Null | Wrong | Wrong, of those given |"
    yield "|---|---|--:|--:|--:|--:|--:|"
    fields = sum((count for (_, field), count in counts.items() if field != "kind"), Counter[str]())
    for (kind, field), count in [*sorted(counts.items()), (("all", "all but kind"), fields)]:
        shares = " | ".join(f"{count[name] / count.total():.1%}" for name in OUTCOMES)
        given = max(count.total() - count["null"], 1)
        yield f"| {kind} | {field} | {count.total()} | {shares} | {count['wrong'] / given:.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true", help="also print each value that is null or wrong")
    parser.add_argument("--photos", action="store_true", help="enlarge each picture to 12 megapixels first")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not documents(folder):
            parser.error(f"{folder} has no documents in {', '.join(KINDS)}")
    with mesh() as (client, _):
        for folder in arguments.folders:
            counts = score(client, documents(folder), arguments.misses, arguments.photos)
            print(f"\n{folder}\n", *table(counts), sep="\n", flush=True)


if __name__ == "__main__":
    main()
