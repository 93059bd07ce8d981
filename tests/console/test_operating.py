"""Tasks, dead letters, rollouts and lists, as an operator works with them."""

import re

import pytest
from playwright.sync_api import expect

from console.pages import ADMIN, button, confirm, field, fits, hold, region

pytestmark = pytest.mark.outside


def submit(api, action, wait=0, **input):
    return api.post(f"actions/{action}", params={"wait": wait}, json=input).json()["id"]


def state(page):
    return page.get_by_role("heading", level=1).locator(".state")


def test_a_killed_agent_recovers_and_a_lost_effect_is_settled(mesh, visit, api, tag):
    name = f"shop-{tag}"
    process = mesh.run("storefront", NAME=name)
    mail = visit(f"tasks/{submit(api, f'{name}.mail', tag=f'{tag}-mail')}")
    page = visit(f"tasks/{submit(api, f'{name}.ship', tag=tag)}", scopes=["mesh:admin"])
    expect(region(page, "Updates")).to_contain_text(re.compile("Looking for a box.*Taping"))
    region(page, "Steps").get_by_text("weigh", exact=True).click()
    change = region(page, "Steps").get_by_text(str(2**70 + 1))
    expect(change).to_be_visible()

    process.kill()
    expect(page.get_by_text(f"No instance of {name} is running.")).to_be_visible()
    expect(state(page)).to_have_text("Queued")
    mesh.release(tag)
    process = mesh.run("storefront", NAME=name)

    expect(state(page)).to_have_text("Completed")
    expect(region(page, "Steps").locator("summary", has_text="pack")).to_contain_text("attempt 2")
    expect(region(page, "Updates").get_by_text("Looking for a box")).to_have_count(1)
    expect(change).to_be_visible()
    assert mesh.journal(tag) == ["weigh", "pack", "pack"]
    trace = api.get(page.url.partition("#/")[2]).json()["trace_id"]
    expect(page.get_by_role("link", name="Open the trace")).to_have_attribute(
        "href", f"http://jaeger.example/trace/{trace}"
    )

    button(mail, "Settle").click()
    field(mail, "Did it happen?").select_option("Yes")
    field(mail, "Its output, if it did").fill("sent by hand")
    mail.keyboard.press("Enter")
    expect(region(mail, "Output")).to_contain_text("sent by hand")
    assert mesh.journal(f"{tag}-mail") == ["mailed"]
    process.kill()


def test_an_operator_sees_no_values_and_is_refused_what_the_api_refuses(visit, api, tag):
    task = submit(api, "storefront.ship", tag=tag)
    page = visit(f"tasks/{task}", "olga", ["mesh:operate"])
    expect(region(page, "Steps")).to_contain_text(re.compile("weigh.*not its values"))
    assert tag not in page.content()
    expect(region(visit(f"tasks/{task}"), "Steps")).to_contain_text(re.compile("Input.*weigh.*Only an admin"))
    button(page, "Cancel").click()
    button(page, "Cancel the task").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("may cancel a task")

    own = visit(f"tasks/{task}")
    confirm(own, own, "Cancel", "Cancel the task")
    expect(state(own)).to_have_text("Cancelled")


def test_a_step_that_ran_out_of_time_says_so(visit, api, tag):
    page = visit(f"tasks/{submit(api, 'storefront.rush', 30, tag=tag)}")

    expect(page.get_by_text("Failed: timeout")).to_be_visible()
    expect(region(page, "Steps").locator("summary", has_text="pack").locator(".failed")).to_have_text(
        "timeout"
    )


def test_a_dead_letter_is_retried(mesh, visit, api, tag):
    [task] = api.post("events/storefront.ordered", json={"tag": tag}).json()["tasks"]
    page = visit("dead?action=storefront.restock", scopes=ADMIN)
    confirm(page, page.get_by_role("row").filter(has_text=f"The warehouse has no {tag}."), "Retry")

    expect(page.get_by_text("No dead letters")).to_be_visible()
    assert api.get(f"tasks/{task}?wait=60").json()["output"] == "restocked"


def test_lists_filter_and_page_by_cursor(visit, api):
    first, *_, last = [submit(api, "storefront.order", 30, number=n, price="1", lines=[]) for n in range(52)]
    submit(api, "storefront.ask", 30, shown="Well?")
    page = visit("tasks")
    rows = page.locator("tbody tr")
    field(page, "State").select_option("Needs an answer")
    expect(rows).to_have_text([re.compile("storefront.ask")])
    field(page, "Action, or a task's ID").fill("storefront.order")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No task matches")).to_be_visible()
    field(page, "State").select_option("Completed")
    expect(rows).to_have_count(50)
    expect(rows.first).to_contain_text(last[-8:])
    page.get_by_role("link", name="Older").click()
    expect(rows).to_have_count(2)

    field(page, "Action, or a task's ID").fill(first)
    page.keyboard.press("Enter")
    expect(region(page, "Details")).to_contain_text(first)


def test_versions_the_rollout_and_flags_are_shown_and_changed(mesh, visit, api, tag):
    name = f"shop-{tag}"
    processes = [mesh.run("storefront", NAME=name, VERSION=version) for version in ("1.0.0", "2.0.0")]
    page = visit(f"agents/{name}", scopes=ADMIN)
    expect(region(page, "Instances").get_by_text("Connected")).to_have_count(2)
    versions = region(page, "Versions and rollout")
    button(page, "Start a canary").click()
    field(page, "Version").select_option(field(page, "Version").get_by_text("2.0.0").inner_text())
    field(page, "Percentage of new tasks").fill("12.5")
    page.keyboard.press("Enter")
    expect(versions.get_by_role("row", name="2.0.0")).to_contain_text("Canary12.5%")
    expect(versions.get_by_role("row", name="1.0.0")).to_contain_text("Stable87.5%")
    confirm(page, versions, "Roll back")
    expect(versions.get_by_role("row", name="2.0.0")).to_contain_text(
        re.compile("Rolled back.*Holds no more work")
    )

    button(page, "Set a flag").click()
    field(page, "Name").fill("ceiling")
    field(page, "Value").fill(str(10**30 + 1))
    page.keyboard.press("Enter")
    expect(region(page, "Flags")).to_contain_text(f"ceiling{10**30 + 1}")
    assert [flag["value"] for flag in api.get(f"flags?agent={name}").json()["flags"]] == [10**30 + 1]
    confirm(page, region(page, "Flags"), "Remove")
    expect(region(page, "Flags")).to_contain_text("No flag is set")
    for process in processes:
        process.kill()


def test_every_page_fits_a_phone_in_chinese(mesh, visit, api):
    task = submit(api, "storefront.ask", 30, shown={"question": "长" * 300, "word": "w" * 300})
    page = visit("", scopes=ADMIN, phone=True)
    button(page, "中文").click()
    titles = {"inbox": "待办", "mesh": "网格", "tasks": "任务", "dead": "死信", "audit": "审计"}
    titles |= {
        "agents/storefront": "storefront",
        "actions/storefront.ship": "ship",
        f"tasks/{task}": "待答复",
    }
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    for address, title in titles.items():
        page.goto(f"{mesh.url}/#/{address}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        expect(page.locator(".loading")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
        assert fits(page), address


def test_a_page_says_that_it_is_loading_or_out_of_reach_and_recovers(visit):
    page = visit("inbox")
    expect(page.get_by_text("Nothing to answer")).to_be_visible()
    page.route("**/v1/tasks?*", lambda route: route.abort())
    first = hold(page, "**/v1/tasks?*")
    page.get_by_role("navigation").get_by_role("link", name="Tasks").click()
    expect(page.get_by_text("Loading…")).to_be_visible()
    first().abort()
    expect(page.get_by_role("alert")).to_contain_text("The mesh cannot be reached.")

    page.unroute("**/v1/tasks?*")
    expect(page.get_by_text("No tasks yet")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
