"""An OFD document's pages (GB/T 33190): a ZIP archive of XML that places each character, in millimetres."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from xml.etree.ElementTree import Element, ParseError, fromstring

from PIL import Image

from waypost import Error
from waypost_prereview import pictures
from waypost_prereview.layout import MAX_CHARACTERS, Line, Sheet, runs, typeset

_MAX_XML_BYTES = 4 * 2**20
_MAX_PICTURE_BYTES = 32 * 2**20
_LOCKED = "The OFD document is password-protected. Send a copy without a password."


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        # Writers are careless of the case and the slashes in the paths that they give.
        self._members = {_path("", member.filename): member for member in archive.infolist()}
        if "encryptions.xml" in self._members or any(member.flag_bits & 1 for member in archive.infolist()):
            raise Error("invalid_input", _LOCKED)
        root = _path("", self.xml("ofd.xml").findtext(".//{*}DocRoot", ""))
        self.folder = posixpath.dirname(root)
        self.document = self.xml(root)
        self.pages = self.document.findall("{*}Pages/{*}Page")
        if not self.pages:
            raise Error("invalid_input", "The OFD document has no pages. Send the whole file again.")

    def read(self, path: str, limit: int) -> bytes:
        # zipfile unpacks bzip2 and LZMA whole, however little is asked for.
        if self._members[path].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Error("invalid_input", "The OFD document is not compressed with Deflate. Send it as a PDF.")
        with self._archive.open(self._members[path]) as member:
            data = member.read(limit + 1)
        if len(data) > limit:
            raise Error("too_large", f"A part of the OFD document unpacks to more than {limit:,} bytes.")
        return data

    def xml(self, path: str) -> Element:
        data = self.read(path, _MAX_XML_BYTES)
        # Entities can swell a part a hundredfold. The zero bytes are those of UTF-16.
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise Error("invalid_input", "The OFD document declares XML entities. Send it as a PDF.")
        return fromstring(data)

    def layers(self, index: int) -> list[Element]:
        """A page, and then the templates that hold its printed form."""
        page = self.xml(_path(self.folder, self.pages[index].attrib["BaseLoc"]))
        used = {template.get("TemplateID") for template in page.findall("{*}Template")}
        templates = [each for each in self.document.findall(".//{*}TemplatePage") if each.get("ID") in used]
        return [page, *(self.xml(_path(self.folder, each.attrib["BaseLoc"])) for each in templates[:4])]

    def media(self, resource: str) -> bytes:
        for listing in (
            *self.document.findall(".//{*}DocumentRes"),
            *self.document.findall(".//{*}PublicRes"),
        )[:4]:
            path = _path(self.folder, listing.text or "")
            resources = self.xml(path)
            for media in resources.findall(".//{*}MultiMedia"):
                if media.get("ID") == resource:
                    folder = _path(posixpath.dirname(path), resources.get("BaseLoc", ""))
                    return self.read(_path(folder, media.findtext("{*}MediaFile", "")), _MAX_PICTURE_BYTES)
        raise KeyError(resource)


def count(data: bytes) -> int:
    with _open(data) as package:
        return len(package.pages)


def text(data: bytes, index: int) -> Sheet:
    with _open(data) as package:
        layers = package.layers(index)
        objects = (each for layer in layers for each in layer.findall(".//{*}TextObject"))
        glyphs = chain.from_iterable(_glyphs(each) for each in objects if each.get("Visible") != "false")
        width, height = _size([*layers, package.document])
        return Sheet(
            index, runs(islice(glyphs, MAX_CHARACTERS)), [[1 / width, 0, 0], [0, 1 / height, 0], [0, 0, 1]]
        )


def page(data: bytes, index: int) -> Image.Image | None:
    """The picture that fills a scanned page. Nothing else is drawn."""
    with _open(data) as package:
        layers = package.layers(index)
        width, height = _size([*layers, package.document])
        for picture in layers[0].findall(".//{*}ImageObject"):
            *_, across, down = _numbers(picture.attrib["Boundary"])
            if across * down > width * height / 4:
                return pictures.page(package.media(picture.attrib["ResourceID"]), 0)
    return None


def _size(sources: list[Element]) -> tuple[float, float]:
    box = next((box for source in sources if (box := source.findtext(".//{*}PhysicalBox"))), "0 0 210 297")
    *_, width, height = _numbers(box)
    return width, height


def _glyphs(text_object: Element) -> Iterator[Line]:
    left, top, *_ = _numbers(text_object.attrib["Boundary"])
    a, b, c, d, e, f = _numbers(text_object.get("CTM", "1 0 0 1 0 0"))
    if abs(b) > abs(a) / 5:
        return  # A watermark.
    size = float(text_object.attrib["Size"])
    for code in text_object.findall("{*}TextCode"):
        x, y = float(code.get("X", 0)), float(code.get("Y", 0))
        across, down = _steps(code.get("DeltaX", "")), _steps(code.get("DeltaY", ""))
        for character in code.text or "":
            width = size / 2 if character < "\u2000" else size
            start, baseline = left + a * x + c * y + e, top + b * x + d * y + f
            yield typeset(
                character, start, baseline - 0.9 * size * d, start + width * a, baseline + 0.2 * size * d
            )
            x, y = x + next(across, width), y + next(down, 0)


def _steps(deltas: str) -> Iterator[float]:
    """`g 3 1.5` stands for 1.5 three times."""
    for times, step in re.findall(r"(?:g\s+(\d+)\s+)?(\S+)", deltas):
        yield from (float(step) for _ in range(int(times or 1)))


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.split()]


def _path(folder: str, location: str) -> str:
    return (
        posixpath.normpath(posixpath.join("/", folder, location.strip().replace("\\", "/")))
        .lstrip("/")
        .lower()
    )


@contextmanager
def _open(data: bytes) -> Iterator[_Package]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield _Package(archive)
    except (
        zipfile.BadZipFile,
        zlib.error,
        ParseError,
        LookupError,
        ValueError,
        ArithmeticError,
        EOFError,
        NotImplementedError,
    ):
        raise Error(
            "invalid_input", "The OFD document is truncated or damaged. Send the whole file again."
        ) from None
