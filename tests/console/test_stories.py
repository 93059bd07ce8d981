"""The bundled agents, used from the console by an applicant, a clerk and their approvers."""

import re
from importlib.resources import files

import pypdfium2
import pytest
from playwright.sync_api import expect

from console.pages import ADMIN, attach, button, confirm, download, field, fits, region
from prereview import papers
from waypost_demo import specimens

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module", autouse=True)
def bundled(mesh):
    mesh.cli("up", "--agents", "prereview,policy,report,finance")


def apply(visit, card):
    page = visit("actions/prereview.review", scopes=["prereview:write"])
    attach(page, "Licence", "licence.png", specimens.licence(), "image/png")
    attach(page, "ID card", "card.png", card, "image/png")
    field(page, "Business").fill((files("waypost_demo") / "business.json").read_text())
    button(page, "Run").click()
    return page


def test_an_application_is_submitted_and_its_form_downloaded(visit):
    page = apply(visit, specimens.id_card())
    name, data = download(page, page.get_by_role("button", name=re.compile(r"Download application.*\.pdf")))

    assert name.endswith(".pdf")
    assert specimens.CREDIT_CODE in pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range()
    expect(region(page, "Graph").locator(".node.done")).to_have_text(3 * [re.compile("read|check|accept")])
    page.get_by_role("link", name="Open the task").click()
    expect(region(page, "Timeline").get_by_role("link")).to_contain_text(
        ["prereview.read", "policy.match", "report.application"]
    )

    operator = visit("mesh", "olga", ["mesh:operate"])
    expect(region(operator, "Who calls whom").locator(".label")).to_contain_text(["prereview_passed"])
    expect(region(operator, "Who calls whom")).to_contain_text("policy_matched")


def test_a_reviewer_sees_a_doubt_beside_its_place_on_the_scan_and_corrects_it(visit):
    applicant = apply(visit, papers.saved(papers.card_front("张二", specimens.ID_NUMBER)))
    expect(applicant.get_by_text("Someone else must answer")).to_be_visible()

    page = visit("", "rita", ["prereview:approve"], phone=True, locale="zh-CN")
    doubt = region(page, "身份证：名称或姓名")
    expect(doubt.locator(".read")).to_have_text("张二")
    expect(doubt.get_by_role("img", name="扫描件上的身份证：名称或姓名")).not_to_have_js_property(
        "naturalWidth", 0
    )
    assert fits(page)
    button(doubt, "查看 card.png").click()
    expect(page.get_by_role("dialog").get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("Escape")
    doubt.get_by_role("textbox").fill("张三")
    confirm(page, page, "批准")

    expect(page.get_by_text("没有待办事项")).to_be_visible()
    expect(region(applicant, "Output")).to_contain_text(re.compile("Verdictpassed.*Reviewerrita"))


def test_a_refund_is_approved_by_a_second_user_who_sees_only_the_question(visit, api, tag):
    api.post(
        "actions/finance.record_payment", json={"payment_id": tag, "amount": "4800.00", "currency": "CNY"}
    )
    clerk = visit("actions/finance.refund", "clerk", ["finance:write", "finance:approve"])
    for name, text in {
        "Payment ID": tag,
        "Amount": "2500.10",
        "Reason": "Broken",
        "Idempotency key": f"退-{tag}",
    }.items():
        field(clerk, name).fill(text)
    button(clerk, "Run").click()
    expect(clerk.get_by_text("Someone else must answer")).to_be_visible()
    task = clerk.get_by_role("link", name="Open the task").get_attribute("href")

    page = visit(task.removeprefix("#/"), "boss", ["finance:approve"], phone=True)
    expect(page.get_by_role("alert")).to_contain_text("Not found")
    page.get_by_role("link", name="Waypost").click()
    question = page.get_by_role("article", name="Approve this refund?")
    expect(question).to_contain_text(re.compile(f"Requested by clerk.*2,500.10 CNY.*{tag}.*Broken"))
    expect(question.get_by_role("link")).to_have_count(0)
    confirm(page, question, "Approve")

    expect(region(clerk, "Output")).to_contain_text("Approved byboss")
    with clerk.expect_response("**/v1/actions/*") as again:
        button(clerk, "Run").click()
    assert task.endswith(again.value.json()["id"])
    payment = api.post("actions/finance.payment", json={"payment_id": tag}).json()["output"]
    assert (payment["refunded"], len(payment["refunds"])) == ("2500.10", 1)
    expect(visit("audit?actor=boss", scopes=ADMIN).get_by_role("row").nth(1)).to_contain_text(
        "answeredfinance.refund"
    )
