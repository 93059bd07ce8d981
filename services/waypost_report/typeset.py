"""Makes PDF and PNG with Typst. Content reaches a template as JSON, so it is never read as markup."""

import json
import re
import shutil
import tempfile
import threading
from functools import cache
from pathlib import Path
from typing import Any, Literal

import typst
from fontTools.ttLib import TTFont, TTLibError
from pylopdf_fonts_zh_cn import sans_path

from waypost import Error

from . import office
from .characters import has_ink, spell_out

# Typst holds a whole document in memory, and takes most for a run of letters that it must break anywhere.
MOST_TEXT, MOST_UNBROKEN = 2_000_000, 100_000
_one_at_a_time = threading.Lock()


def render(
    template: str, content: dict[str, Any], format: Literal["pdf", "png"] = "pdf"
) -> tuple[bytes, list[str]]:
    """Return the file and the codes of its unprintable characters. Equal content gives equal bytes."""
    fonts, characters = _fonts(office.fonts())
    printable = spell_out(content, characters.__contains__)
    text = json.dumps(printable, ensure_ascii=False)
    unbroken = sum(map(len, re.findall(r'[^\s"\u3400-\u9fff]{41,}', text)))
    if len(text) > MOST_TEXT or unbroken > MOST_UNBROKEN:
        raise Error(
            "too_large",
            f"There are {len(text):,} characters to typeset, {unbroken:,} of them in words of over 40 letters. "
            f"The limits are {MOST_TEXT:,} and {MOST_UNBROKEN:,}: send less, or leave the PDF out of `formats`.",
        )
    # Typst reads from one folder, and an office may have replaced only some of the files.
    with _one_at_a_time, tempfile.TemporaryDirectory(prefix="waypost-report-") as folder:
        for name, path in office.templates().items():
            shutil.copyfile(path, Path(folder, name))
        try:
            data = typst.compile(
                Path(folder, template), font_paths=fonts, format=format, ppi=192, sys_inputs={"content": text}
            )
        except RuntimeError as error:
            place = re.search(r"([^/\\\s]+\.typ):(\d+)", getattr(error, "diagnostic", ""))
            raise office.mistake(f"{place[1]}, line {place[2]}," if place else template, str(error)) from None
    if not isinstance(data, bytes):
        raise office.mistake(template, "a picture must be one page.")
    return data, printable["unprintable"]


@cache
def _fonts(own: tuple[Path, ...]) -> tuple[typst.Fonts, frozenset[str]]:
    """The fonts and what they can draw. The machine's own are left out, so that every machine prints alike."""
    paths = (sans_path(), *own)
    characters: set[str] = set()
    for path in paths:
        try:
            with TTFont(path, lazy=True, fontNumber=0) as font:
                characters.update(filter(has_ink, map(chr, font.getBestCmap() or ())))
        except TTLibError as error:
            raise office.mistake(path.name, str(error)) from None
    folders = list(dict.fromkeys(path.parent for path in paths))
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)
    return fonts, frozenset(characters)
