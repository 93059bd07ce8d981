"""The report agent, called through a real mesh, alone and after the policy agent."""

import io

import docx
import openpyxl
import pypdfium2
import pytest
from PIL import Image

from waypost import Error, File
from waypost_policy.agent import agent as policy
from waypost_report.agent import agent

PROFILE = {
    "name": "杭州示例软件有限公司",
    "legal_representative": "张𠮷",
    "address": "浙江省杭州市西湖区示例路1号",
    "company_type": "有限责任公司",
    "as_of": "2026-09-01",
    "industry": "software",
    "staff": 28,
    "revenue": 8_600_000,
    "assets": "5200000.00",
    "taxable_income": "920000.50",
    "restricted_industry": False,
    "founder_groups": ["graduate"],
}


@pytest.fixture(scope="module", autouse=True)
def report(shared_mesh):
    """Served once, since it tries its templates at each start."""
    with shared_mesh.scope():
        shared_mesh.serve(agent)
        yield


async def printed(client, output):
    document = pypdfium2.PdfDocument(await client.files.read(File(**output["form"])))
    return "".join("".join(page.get_textpage().get_text_range() for page in document).split())


async def test_a_passed_review_becomes_a_form_by_events(mesh, client):
    mesh.serve(policy)
    [task_id] = (await client.publish("prereview_passed", {"profile": PROFILE})).tasks
    assert (await client.wait(task_id)).state == "completed"
    [report] = [each for each in (await client.tree(task_id)).children if each.action == "report.application"]
    output = (await client.wait(report.id)).result()

    assert output["form"]["media_type"] == "application/pdf"
    assert output["unprintable"] == ["U+20BB7"]
    text = await printed(client, output)
    for expected in (
        output["reference"],
        "杭州示例软件有限公司",
        "920,000.50元",
        "小型Small",
        "高校毕业生Graduate",
        "符合Eligible：2",
        "未满足的条件：在上海市注册",
    ):
        assert expected in text
    document = docx.Document(io.BytesIO(await client.files.read(output["docx"])))
    assert "张𠮷" in document.element.xpath("//w:t/text()")


async def test_the_answer_of_a_match_is_sent_whole_with_its_input(mesh, client):
    mesh.serve(policy)
    query = PROFILE | {"staff": 301, "policies": ["cn-small-profit-income-tax"], "other_facts": {}}
    answer = await client.call("policy.match", query)
    assert answer["matches"][0]["near_miss"]
    profile = query | {"other_facts": {"rent": "6万"}}
    form = await client.call("report.application", answer | {"profile": profile, "formats": ["pdf"]})
    text = await printed(client, form)
    assert "现为301" in text and "rent6万" in text
    assert "cn-small-profit" not in text


async def test_each_application_has_a_reference_of_its_own(client, tag):
    application = {"profile": {"name": "示例"}, "matches": []}
    first, repeat, other = [
        await client.call("report.application", application, key=key) for key in (tag, tag, f"{tag}-2")
    ]
    assert first == repeat
    assert first["reference"] != other["reference"]
    assert "没有匹配的政策" in await printed(client, first)


@pytest.mark.parametrize(
    ("application", "cause"),
    [
        ({"profile": {}}, "matches"),
        ({"profile": {"name": "长" * 4001}, "matches": []}, "name"),
        ({"profile": {}, "matches": [{"status": "eligible"}]}, "title"),
    ],
)
async def test_a_bad_application_is_refused_by_name(client, application, cause):
    with pytest.raises(Error, match=cause) as refusal:
        await client.call("report.application", application)
    assert refusal.value.code == "invalid_input"


async def test_no_files_carry_over_on_a_thread(client, tag):
    application = {"profile": {"name": "𠮷"}, "matches": []}
    for action, input in (("report.application", application), ("report.table", {"title": "", "rows": []})):
        with pytest.raises(Error, match="keeps no thread"):
            await client.call(action, input, thread=tag)


async def test_rows_become_a_report_in_three_formats(client):
    rows = [{"区": "西湖𠮷", "amount": "0.10", "id": 2**70}, {"区": "滨江", "amount": "0.20", "id": 1}]
    charts = [{"by": "区", "values": ["amount"]}, {"kind": "pie", "by": "区"}]
    report = await client.call("report.table", {"title": "补贴 / 2026", "rows": rows, "charts": charts})

    assert (report["pdf"]["name"], report["unprintable"]) == ("补贴-2026.pdf", ["U+20BB7"])
    assert f"西湖[U+20BB7]0.10{2**70}" in await printed(client, {"form": report["pdf"]})
    book = openpyxl.load_workbook(io.BytesIO(await client.files.read(report["xlsx"])))
    assert list(book.active.values)[3] == ("西湖𠮷", 0.1, str(2**70))
    pictures = [Image.open(io.BytesIO(await client.files.read(each))) for each in report["png"]]
    assert [each.format for each in pictures] == ["PNG", "PNG"]


async def test_rows_too_many_for_a_pdf_still_make_a_workbook(client):
    table = {"title": "Many", "rows": [{"n": number} for number in range(10_001)]}
    with pytest.raises(Error, match="a PDF takes 10,000") as refusal:
        await client.call("report.table", table)
    assert refusal.value.code == "too_large"
    report = await client.call("report.table", table | {"formats": ["xlsx", "png"]})
    assert (report["pdf"], len(report["png"])) == (None, 1)
    book = openpyxl.load_workbook(io.BytesIO(await client.files.read(report["xlsx"])))
    assert list(book.active.values)[-1] == (10_000,)


async def test_the_bundled_templates_can_be_fetched(client):
    files = {each["name"]: each for each in await client.call("report.templates", {})}
    assert b"data.reference" in await client.files.read(files["application.typ"])
    assert "application.docx" in files
