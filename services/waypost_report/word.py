"""Fills in a Word template, whose tags are Jinja's."""

import io
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from docxtpl import DocxTemplate
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from . import office
from .characters import has_ink, spell_out

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def render(template: str, content: dict[str, Any]) -> bytes:
    """Rare characters stay as they are, since Word finds a font for them on the reader's machine."""
    document = DocxTemplate(io.BytesIO(office.templates()[template].read_bytes()))
    try:
        document.init_docx()
    except BadZipFile, KeyError, ValueError, SyntaxError:
        raise office.mistake(template, "save it as a Word document (.docx), with no password.") from None
    jinja = SandboxedEnvironment(autoescape=True, undefined=StrictUndefined, finalize=_as_text)
    try:
        document.render(spell_out(content, has_ink), jinja)
    except (TemplateError, TypeError, ValueError, SyntaxError) as error:
        near = " ".join(filter(None, getattr(error, "docx_context", ())))
        raise office.mistake(template, f"{error}" + (f" Look near: {near}" if near else "")) from None
    output = io.BytesIO()
    document.save(output)
    return _undated(output)


def _undated(archive: io.BytesIO) -> bytes:
    """Each part is stamped with the time of day, but equal content must give equal bytes."""
    output = io.BytesIO()
    with ZipFile(archive) as dated, ZipFile(output, "w") as undated:
        for name in dated.namelist():
            undated.writestr(ZipInfo(name), dated.read(name), ZIP_DEFLATED)
    return output.getvalue()


def _as_text(value: object) -> Markup:
    """docxtpl turns `{_{` into `{{` after it has put the values in, so it must not see their underscores."""
    return Markup(str(escape("" if value is None else value)).replace("_", "&#95;"))
