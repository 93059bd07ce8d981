"""What is typed is what is sent, what is stored is what is shown, and none of it runs."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from console.pages import attach, button, confirm, download, field, region

pytestmark = pytest.mark.outside

MARKUP = '<img src="x" onerror="window.ran = true"><script>window.ran = true</script>'


def output_as_json(page):
    region(page, "Output").get_by_text("JSON", exact=True).click()
    return region(page, "Output").locator("pre")


def test_a_form_from_a_schema_sends_every_digit(visit, api):
    page = visit("actions/storefront.order")
    expect(page.get_by_text("Take an order, <b>as it is</b>.")).to_be_visible()
    field(page, "Number").fill("1.5")
    button(page, "Run").click()
    expect(field(page, "Number")).to_be_focused()
    expect(field(page, "Number")).to_have_accessible_description(re.compile("Enter a whole number"))
    field(page, "Number").fill(str(10**40 + 1))
    button(page, "Run").click()
    expect(field(page, "Price")).to_have_accessible_description(re.compile("is required"))

    field(page, "Price").fill("12345678901234567890.10")
    button(page, "Add to Lines").click()
    page.keyboard.type("茶壶")
    field(page, "Due").fill("2031-02-03")
    field(page, "Speed").select_option("fast")
    page.get_by_text("Replaces", exact=True).click()
    expect(field(page, "Number")).to_have_count(2)
    button(page, "Run").click()

    expect(region(page, "Output")).to_contain_text(f"Number{10**40 + 1}Price12345678901234567890.10")
    [task] = api.get("tasks?action=storefront.order&limit=1").json()["tasks"]
    assert api.get(f"tasks/{task['id']}/steps").json()["input"] == {
        "number": 10**40 + 1,
        "price": "12345678901234567890.10",
        "lines": [{"item": "茶壶"}],
        "due": "2031-02-03",
        "speed": "fast",
    }


def test_json_goes_there_and_back_unchanged(visit):
    value = (
        '{"b":1.0,"2":9007199254740993,"1":0.1000000000000000000001,"__proto__":{"constructor":[]},'
        '"text":"\\u0000\\"\\\\]😀","none":null,"empty":{}}'
    )
    page = visit("actions/storefront.mirror")
    button(page, "Edit as JSON").click()
    field(page, "Input as JSON").fill('{"wrong": 1}')
    button(page, "Run").click()
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    field(page, "Input as JSON").fill(f'{{"value": {value}}}')
    button(page, "Run").click()

    expect(output_as_json(page)).to_be_visible()
    assert re.sub(r"\s", "", region(page, "Output").locator("pre").inner_text()) == value


def test_text_stays_text(visit, api):
    shown = {"question": MARKUP, MARKUP: [MARKUP], "link": "javascript:alert(1)"}
    task = api.post("actions/storefront.ask", json={"shown": shown}).json()["id"]
    page = visit(f"tasks/{task}")
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(region(page, "Updates")).to_contain_text(MARKUP)
    field(page, "Your answer").fill(MARKUP)
    confirm(page, page, "Send")

    expect(region(page, "Output")).to_contain_text(MARKUP)
    expect(page.locator("main img, main script, a[href^=javascript]")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_the_policy_allows_no_inline_or_outside_code(mesh):
    policy = httpx.get(mesh.url, trust_env=False).headers["content-security-policy"].split("; ")

    assert {
        "default-src 'none'",
        "script-src 'self'",
        "frame-ancestors 'none'",
        "trusted-types 'none'",
    } < set(policy)
    assert not any("unsafe" in part or "http" in part for part in policy)


def test_an_uploaded_page_or_svg_is_only_ever_saved(visit):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" onload="localStorage.ran = 1"/>'
    html = b"<script>localStorage.ran = 1</script>"
    page = visit("actions/storefront.keep")
    for name, data, media_type in [
        ("a.svg", svg, "image/svg+xml"),
        ("a.html", html, "text/html"),
        ("a.png", html, "image/png"),
    ]:
        attach(page, "File", name, data, media_type)
        button(page, "Run").click()
        assert download(page, button(region(page, "Files"), f"Download {name}")) == (name, data)
        expect(button(region(page, "Files"), f"View {name}")).to_have_count(int(name == "a.png"))

    # The worst that can be done with a picture is to open it in a tab of its own.
    button(region(page, "Files"), "View a.png").click()
    address = page.get_by_role("dialog").locator("img").get_attribute("src")
    with page.expect_popup() as opened:
        page.evaluate("address => void open(address)", address)
    opened.value.wait_for_url(address)
    assert opened.value.evaluate("document.contentType") == "image/png"
    assert page.evaluate("localStorage.ran") is None


def test_a_question_is_answered_by_keyboard_and_typing_survives_a_refresh(visit, api):
    task = api.post("actions/storefront.ask", json={"shown": "How many?"}).json()["id"]
    page = visit("inbox")
    answer = page.get_by_role("article", name="How many?").get_by_role("textbox")
    answer.wait_for()
    for _ in range(20):
        page.keyboard.press("Tab")
        if answer.evaluate("box => box === document.activeElement"):
            break
    page.keyboard.type("90071992")
    api.post("actions/storefront.ask", json={"shown": "Another?"})
    expect(page.get_by_role("article")).to_have_count(2)
    page.keyboard.type("54740993")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "Go back")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)

    expect(page.get_by_role("article")).to_have_count(1)
    assert api.get(f"tasks/{task}?wait=60").json()["output"] == 9007199254740993


def test_a_double_click_or_a_held_enter_is_one_press(visit):
    def click_again():
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    page = visit("actions/storefront.ask")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    field(page, "Shown").fill("Sure?")
    button(page, "Run").click()
    field(page, "Your answer").fill("once")
    button(page, "Run").hover()
    click_again()
    button(page, "Send").click()
    button(page.get_by_role("dialog"), "Send").hover()
    click_again()
    # The key goes down on "Go back", and its repeats reach the button that opened the dialog.
    button(page, "Go back").focus()
    page.keyboard.down("Enter")
    expect(button(page, "Send")).to_be_focused()
    page.keyboard.down("Enter")

    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [address.partition("/v1/")[2] for address in sent] == ["actions/storefront.ask?wait=0"]


def test_a_doubt_says_how_sure_its_reading_is(visit, api):
    doubts = [{"label": "Total", "read": "8", "confidence": each} for each in (0.57, 0.999, 1.0, 1e-7)]
    page = visit(f"tasks/{api.post('actions/storefront.ask', json={'shown': {'all': doubts}}).json()['id']}")

    expect(page.locator(".doubt").get_by_text("Read as")).to_have_text(
        [f"Read as · {percent}% sure" for percent in (57, 99, 100, 0)]
    )
