"""The printed form, read back with other libraries."""

import io
import multiprocessing

import docx
import pypdfium2
import pytest

from waypost import Error
from waypost_report import typeset, word
from waypost_report.application import content
from waypost_report.application.models import Application

REFERENCE = "WP-0000-1111-2222-3333"
MARGIN = 50  # points, a little under the form's 18 mm


def text(zh, en="", **more):
    return {"zh": zh, "en": en, **more}


def policy(title, status="eligible", documents=(), **more):
    return {
        "title": text(title),
        "status": status,
        "reason": text(f"{title}的理由"),
        "documents": [text(name, evidence="secondary") for name in documents],
        **more,
    }


def compose(profile=None, matches=(), **more):
    return content.compose(Application(profile=profile or {}, matches=matches, **more), REFERENCE)


def render(*arguments, **more):
    return typeset.render("application.typ", compose(*arguments, **more))


def in_word(*arguments, **more):
    document = docx.Document(io.BytesIO(word.render("application.docx", compose(*arguments, **more))))
    return "".join(document.element.xpath("//w:t/text()"))


@pytest.fixture(params=["pdf", "docx"])
def read(request):
    """The form's text in each format, without white space."""
    if request.param == "pdf":
        return lambda *arguments, **more: "".join(pages(render(*arguments, **more)[0]))
    return lambda *arguments, **more: "".join(in_word(*arguments, **more).split())


def pages(data):
    return ["".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(data)]


def assert_inside_margins(data):
    for page in pypdfium2.PdfDocument(data):
        words = page.get_textpage()
        for index in range(words.count_rects()):
            left, bottom, right, top = words.get_rect(index)
            assert MARGIN <= left <= right <= page.get_width() - MARGIN
            assert 25 <= bottom <= top <= page.get_height() - 40


def test_the_form_has_the_facts_reasons_and_conditions(read):
    label = text("资产总额", "Total assets")
    condition = text("资产不超过一万元", outcome="unknown", missing=["assets"], evidence="unconfirmed")
    printed = read(
        {"name": "杭州示例软件有限公司", "staff": 0, "as_of": "2026-09-01", "note": None},
        [
            policy("甲政策", benefits=[text("房租减半", outcome="met", evidence="secondary")]),
            policy("乙政策", "unknown", conditions=[condition], facts=[{"name": "assets", "label": label}]),
            policy("丙政策", "not_eligible"),
        ],
    )
    for expected in (
        REFERENCE,
        "名称Name杭州示例软件有限公司",
        "从业人数Staff0",
        "2026-09-01",
        "甲政策的理由",
        "甲政策房租减半符合",
        "丙政策的理由",
        "资产不超过一万元※（待补充：资产总额）(Tosupply:Totalassets)",
        "未全部与官方文本核对",
    ):
        assert expected in printed


def test_only_a_benefit_that_is_certain_is_marked_eligible(read):
    def benefit(name, outcome):
        return text(name, outcome=outcome, evidence="official", amount=text(f"{name}金额"))

    benefits = [benefit("补贴", "met"), benefit("贷款", "unknown"), benefit("退税", "not_met")]
    printed = read(
        matches=[
            policy("甲", benefits=benefits),
            policy("乙", "unknown", benefits=[benefit("奖励", "met")]),
            policy("丙", "not_eligible", benefits=[benefit("免租", "met")]),
        ]
    )
    for expected in ("补贴符合Eligible补贴金额", "贷款待定Unknown贷款金额", "奖励待定Unknown奖励金额"):
        assert expected in printed
    assert "退税" not in printed and "免租" not in printed


def test_near_misses_routes_and_versions_are_shown(read):
    miss = {"condition": text("不超过300人"), "changes": [text("现为301人"), text("或改行业")]}
    routes = [
        text("个人申请", outcome="not_met", evidence="official", route="person"),
        text("企业申请", outcome="met", evidence="official", route="firm"),
    ]
    printed = read(
        matches=[
            policy("甲", conditions=routes, version="b10e"),
            policy("乙", "not_eligible", near_miss=miss),
        ],
        version="0762",
        counts={"eligible": 1, "not_eligible": 150},
        problem="policies.yaml, line 3",
    )
    for expected in (
        "2乙不超过300人现为301人或改行业",
        "不满足Notmet途径1：个人申请",
        "满足Met途径2：企业申请",
        "任一途径",
        "Versionb10e",
        "Version0762",
        "共匹配151项政策，本表列出其中2项",
        "最新修改尚未生效",
    ):
        assert expected in printed


def test_a_match_never_changes_what_the_applicant_stated():
    facts = [{"name": "revenue", "label": text("营业收入"), "value": "1000", "shown": "1,000.00 元"}]
    assert "1,000.00元" in pages(render({"revenue": 1000}, [policy("甲", facts=facts)])[0])[0]
    assert "营业收入2000" in pages(render({"revenue": 2000}, [policy("甲", facts=facts)])[0])[0]


def test_the_checklist_names_each_document_once_and_skips_failed_policies(read):
    matches = [
        policy("甲", documents=["营业执照"]),
        policy("乙", "unknown", ["营业执照", "职工名册"]),
        policy("丙", "not_eligible", ["审计报告"]),
    ]
    printed = read(matches=matches).replace("□", "")
    assert "营业执照12职工名册2" in printed
    assert "审计报告" not in printed


def test_the_only_font_is_embedded():
    document = pypdfium2.PdfDocument(render({"name": "示例"})[0])
    fonts = [each.get_font() for each in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    assert fonts
    assert all(font.is_embedded and "NotoSansSC" in font.get_base_name() for font in fonts)


def test_another_process_prints_the_same_bytes():
    form = ["application.typ", compose({"name": "示例𠮷😀"}, [policy("甲")])]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(typeset.render, form) == typeset.render(*form)


def test_no_matches_fit_one_page():
    [page] = pages(render()[0])
    assert "没有匹配的政策" in page


def test_many_policies_run_over_numbered_pages():
    data, _ = render(matches=[policy(f"第{number}项政策") for number in range(120)])
    printed = pages(data)
    assert len(printed) > 3
    for number, page in enumerate(printed, 1):
        assert f"Page{number}of{len(printed)}" in page
        assert REFERENCE in page
    assert all(f"第{number}项政策的理由" in "".join(printed) for number in range(120))


@pytest.mark.parametrize("long", ["龘" * 3000, "Q" * 1000, "Q" * 19], ids=["chinese", "latin", "one-word"])
def test_long_text_is_all_there_and_stays_on_the_page(long):
    conditions = [text(long, outcome="met", evidence="official")]
    match = policy("长" * 290, documents=[long], conditions=conditions)
    data, _ = render({"name": long, "staff": 1, "industry": long}, [match])
    assert "".join(pages(data)).count(long[0]) == 4 * len(long)
    assert_inside_margins(data)


@pytest.mark.parametrize(
    "markup",
    [
        '#panic("x") #read("style.typ")',
        "<b>*a*</b> &amp; $x$ _b_ // ] \\ -- ...",
        "{{ 7 * 7 }} {%tr if x %} {_{ }_} {_% %_} </w:t>",
    ],
)
def test_markup_stays_text(read, markup):
    assert read({"name": markup}, [policy(markup)]).count("".join(markup.split())) == 3


def test_a_character_that_cannot_be_printed_is_shown_by_its_code():
    data, unprintable = render({"legal_representative": "张𠮷", "name": "a\0b\u202ec\u00add"})
    assert unprintable == ["U+0000", "U+00AD", "U+202E", "U+20BB7"]
    for expected in ("张[U+20BB7]", "a[U+0000]b[U+202E]c[U+00AD]d", "请对照原件补写"):
        assert expected in pages(data)[0]


def test_word_keeps_a_rare_character_and_spells_out_one_with_no_ink():
    printed = in_word({"legal_representative": "张𠮷", "name": "a\0b\fc\u202ed"})
    for expected in ("张𠮷", "a[U+0000]b[U+000C]c[U+202E]d", "请对照原件补写"):
        assert expected in printed


def test_more_than_can_be_typeset_is_refused():
    with pytest.raises(Error, match="words of over 40 letters") as refusal:
        render({f"fact {number}": "Q" * 4000 for number in range(30)})
    assert refusal.value.code == "too_large"
