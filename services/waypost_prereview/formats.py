"""Tells a file's format from its first bytes, since names and media types are often wrong."""

import re
from typing import Literal

from waypost import Error, File

Format = Literal["picture", "pdf", "ofd"]

MAX_BYTES = 32 * 2**20
_ADVICE = "Send a JPEG, PNG, WebP, HEIC, TIFF, PDF or OFD."
_PICTURE = rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|II[*+]\0|MM\0[*+]|....ftyp(hei[cxms]|hev[cx]|m[is]f1)"
# A truncated one may have lost OFD.xml, but not its first folder.
_OFD = rb"PK\x03\x04(.{26}Doc_\d|.*(?i:OFD\.xml))"
_NOT_READ = {
    "an AVIF picture": rb"....ftypavi[fs]",
    "a GIF picture": rb"GIF8[79]a",
    "a BMP picture": rb"BM....\0\0\0\0",
    "a ZIP archive or an Office document": rb"PK\x03\x04",
}


def check_size(file: File) -> None:
    if file.size == 0:
        raise Error("invalid_input", f"The file is empty. {_ADVICE}")
    if file.size > MAX_BYTES:
        raise Error(
            "too_large",
            f"The file has {file.size:,} bytes and the limit is {MAX_BYTES:,}. Send a smaller copy.",
        )


def identify(data: bytes) -> Format:
    if re.match(_PICTURE, data, re.DOTALL):
        return "picture"
    if re.match(_OFD, data, re.DOTALL):
        return "ofd"
    for name, signature in _NOT_READ.items():
        if re.match(signature, data, re.DOTALL):
            raise Error("invalid_input", f"The file is {name}, a format that is not read. {_ADVICE}")
    if b"%PDF-" in data[:1024]:
        return "pdf"
    raise Error("invalid_input", f"The file is not a document. {_ADVICE}")
