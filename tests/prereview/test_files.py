"""The formats that are read, and the files that are refused."""

import asyncio

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from prereview import papers
from prereview.papers import saved
from waypost import Error

pillow_heif.register_heif_opener()

FIELDS = {
    "company": "EXAMPLE TRADING LTD",
    "date": "2024-03-25",
    "address": "12 Sample Road",
    "total": "42.50",
    "currency": None,
}


async def test_every_exif_orientation_reads_the_same(read):
    turn = Image.Transpose
    stored = [None, turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM]
    stored += [turn.TRANSPOSE, turn.ROTATE_90, turn.TRANSVERSE, turn.ROTATE_270]
    files = []
    for orientation, method in enumerate(stored, start=1):
        exif = Image.Exif()
        exif[0x0112] = orientation
        picture = papers.receipt() if method is None else papers.receipt().transpose(method)
        files.append(saved(picture, "JPEG", exif=exif))

    readings = await asyncio.gather(*map(read, files))

    assert [(reading["fields"], reading["issues"]) for reading in readings] == [(FIELDS, [])] * 8
    for reading in readings:
        assert reading["evidence"]["total"]["box"] == pytest.approx([0.77, 0.62, 0.94, 0.7], abs=0.03)


VARIANTS = {
    "black on transparent": lambda: saved(papers.receipt(paper=(0, 0, 0, 0))),
    "white on transparent": lambda: saved(papers.receipt(ink="white", paper=(255, 255, 255, 0))),
    "16-bit grey": lambda: saved(
        Image.fromarray(np.asarray(papers.receipt(ink="#333").convert("L"), np.uint16) * 257)
    ),
    "a scan in an OFD": lambda: papers.ofd([], papers.receipt()),
    "HEIC": lambda: saved(papers.receipt(), "HEIF"),
    "upside down": lambda: saved(papers.receipt().rotate(180), "WEBP"),
    "on its side": lambda: saved(papers.receipt().rotate(90, expand=True), "TIFF"),
    "a scanned PDF five metres wide": lambda: saved(papers.receipt(), "PDF", resolution=420 / 5 * 0.0254),
}


@pytest.mark.parametrize("variant", VARIANTS)
async def test_what_a_person_can_read_is_read(read, variant):
    assert (await read(VARIANTS[variant]()))["fields"] == FIELDS


async def test_pages_report_progress_and_a_second_document_is_not_mixed_in(client):
    second = papers.receipt([row.replace("25/03", "26/03") for row in papers.RECEIPT])
    data = saved(papers.receipt(), "PDF", save_all=True, append_images=[second.convert("RGB")])
    given = {"file": await client.files.write(data, name="two.pdf")}
    updates = [update async for update in client.stream("prereview.read", given)]
    reading = updates[-1].task.output

    said = [update.data["message"] for update in updates if update.kind == "progress"]
    assert said[-2:] == ["Reading page 1", "Reading page 2"]
    assert reading["fields"] == FIELDS
    assert [issue["code"] for issue in reading["issues"]] == ["several_documents"]


async def test_pages_past_the_limit_are_reported(read):
    blanks = [Image.new("RGB", (600, 40), "white")] * 10
    reading = await read(saved(papers.receipt(), "TIFF", save_all=True, append_images=blanks))

    assert reading["fields"] == FIELDS
    assert [issue["code"] for issue in reading["issues"]] == ["pages_skipped"]


def cut_short(format):
    data = saved(papers.receipt(), format)
    return data[: len(data) // 2]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear Sir or Madam", "not a document"),
        (lambda: saved(Image.new("RGB", (300, 200), "white")), "no text"),
        (lambda: saved(Image.new("RGB", (1, 5000))), "no text"),
        (lambda: saved(Image.new("1", (9000, 9000))), "pixels"),
        *[
            (lambda name=name: cut_short(name), "truncated")
            for name in ("JPEG", "PNG", "WEBP", "TIFF", "HEIF", "PDF")
        ],
        (papers.locked_pdf, "password"),
        (lambda: papers.ofd([])[:200], "OFD document is truncated"),
        (lambda: saved(papers.receipt(), "GIF"), "GIF"),
    ],
)
async def test_a_file_that_cannot_be_read_fails_once_saying_why(mesh, read, make, cause):
    with pytest.raises(Error, match=cause) as refusal:
        await read(make())
    assert refusal.value.code == "invalid_input"
    [task] = await mesh.sql("select attempt from tasks order by created_at desc limit 1")
    assert task["attempt"] == 1


async def test_a_file_over_the_size_limit_is_refused(read):
    with pytest.raises(Error, match="33,554,432") as refusal:
        await read(bytes(32 * 2**20 + 1))
    assert refusal.value.code == "too_large"
