"""An office's own templates, pictures and fonts."""

import io
import zipfile

import docx
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from waypost import Error
from waypost_report import office, typeset, word
from waypost_report.agent import check_templates
from waypost_report.application.content import compose
from waypost_report.application.models import Application

FORM = compose(Application(profile={"name": "张𠮷 & <子>", "staff": 28}, matches=[]), "WP-1")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WAYPOST_REPORT_TEMPLATES", str(tmp_path))
    return tmp_path


def printed():
    data, unprintable = typeset.render("application.typ", FORM)
    return pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range(), unprintable


def save_word(path, *runs):
    document = docx.Document()
    paragraph = document.add_paragraph()
    for run in runs:
        paragraph.add_run(run)
    document.save(path)


def test_a_typst_template_with_a_logo_is_replaced_and_edited_without_a_restart(folder):
    Image.new("RGB", (8, 8), "red").save(folder / "logo.png")
    for greeting in ("西湖区", "滨江区"):
        source = f'#import "style.typ": *\n#show: styled\n#image("logo.png")\n{greeting} #data.profile.staff'
        # As Notepad saves it.
        (folder / "application.typ").write_text(source, "utf-8-sig", newline="\r\n")
        assert printed()[0] == f"{greeting} 28"


def test_the_bundled_form_takes_an_offices_style(folder):
    style = (office.BUNDLED / "style.typ").read_text("utf-8")
    (folder / "style.typ").write_text(style.replace("Page #now", "Sheet #now"), "utf-8")
    assert "Sheet 1 of 1" in printed()[0]


def test_a_word_template_is_replaced(folder):
    # Word splits a tag into runs as it is typed, and curls its quotes.
    runs = ("{", "{ licence.na", "me.value }} {{ profile.staff }} {{ profile.get(“assets”, “无”) }}")
    save_word(folder / "application.docx", *runs)
    [paragraph] = docx.Document(io.BytesIO(word.render("application.docx", FORM))).paragraphs
    assert paragraph.text == "张𠮷 & <子> 28 无"


def test_an_offices_font_prints_a_rare_character(folder):
    assert printed()[1] == ["U+20BB7"]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "rare": pen.glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({0x20BB7: "rare"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Rare", "styleName": "Regular", "psName": "Rare"})
    font.setupOS2()
    font.setupPost()
    font.save(folder / "rare.ttf")

    data, unprintable = typeset.render("application.typ", FORM)
    texts = pypdfium2.PdfDocument(data)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    assert any("Rare" in each.get_font().get_base_name() for each in texts)
    assert unprintable == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("application.typ", b"Hello\n#nonsense", "application.typ, line 2.*nonsense"),
        ("application.typ", b"", "application.typ.*empty"),
        ("charts.typ", b"\n\n#let (", "charts.typ, line 3"),
        ("table.typ", "表".encode("gbk"), "table.typ.*(?i:utf-8)"),
        ("application.docx", b"", "application.docx.*save it as a Word document"),
        ("application.docx", "{{ refrence }}", "application.docx.*refrence"),
        ("application.docx", "{% for it in matches %}{{ it.titel }}{% endfor %}", "titel"),
        ("application.docx", "编号 {{ reference }", "Look near: 编号"),
        ("application.docx", "{{ reference + 1 }}", "application.docx.*concatenate"),
        ("rare.ttf", b"not a font at all", "rare.ttf"),
        ("Application.doc", b"", "Application.doc.*application.docx"),
    ],
)
async def test_a_mistake_stops_the_agent_from_starting_and_is_named(folder, name, content, cause):
    if isinstance(content, str):
        save_word(folder / name, content)
    else:
        (folder / name).write_bytes(content)
    with pytest.raises(Error, match=cause) as refusal:
        async with check_templates():
            pass
    assert refusal.value.code == "bad_template"


def test_a_word_template_that_is_damaged_inside_is_named(folder):
    with zipfile.ZipFile(office.BUNDLED / "application.docx") as whole:
        parts = {name: whole.read(name) for name in whole.namelist()} | {"word/document.xml": b""}
    with zipfile.ZipFile(folder / "application.docx", "w") as damaged:
        for name, data in parts.items():
            damaged.writestr(name, data)
    with pytest.raises(Error, match=r"bad_template.*application\.docx"):
        word.render("application.docx", FORM)


def test_a_missing_folder_is_named(folder):
    folder.rmdir()
    with pytest.raises(Error, match="WAYPOST_REPORT_TEMPLATES"):
        printed()
