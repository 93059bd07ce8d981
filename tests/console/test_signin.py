"""The three ways in, and the ways out."""

import re

import pytest
from playwright.sync_api import expect

from console.pages import button, field, hold

pytestmark = pytest.mark.outside

AT_THE_ISSUER = "Sign in with your organisation"


def who(page):
    return page.locator(".who")


def test_the_link_that_up_prints_signs_in_once(mesh, new_page):
    link = re.search(r"http\S+#/link/\S+", mesh.cli("up").stdout)[0]
    page = new_page()
    page.goto(link)
    expect(who(page)).to_have_text("admin")
    expect(page.get_by_role("table").get_by_role("link", name="storefront")).to_be_visible()
    assert page.url == f"{mesh.url}/"

    other = new_page()
    other.goto(link)
    expect(other.get_by_role("alert")).to_contain_text("This link has been used")

    tab = page.context.new_page()
    tab.goto(mesh.url)
    button(tab, "Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_wrong_token_is_refused_and_a_revoked_one_signs_out(mesh, new_page, api):
    page = new_page()
    page.goto(mesh.url)
    field(page, "Token").fill("nonsense")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The token is not valid")
    field(page, "Token").fill(f"Bearer {(token := mesh.token('tess'))} ")
    page.keyboard.press("Enter")
    expect(who(page)).to_have_text("tess")

    api.post("revocations", json={"token": token})
    expect(page.get_by_role("alert")).to_contain_text("The token has been revoked.")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_signing_in_at_the_issuer_returns_to_the_page_and_renews_the_token(mesh, issuer, new_page, api):
    page = new_page()
    page.goto(f"{mesh.url}/#/audit")
    button(page, AT_THE_ISSUER).click()
    expect(who(page)).to_have_text("ann")
    expect(page.get_by_role("heading", name="Audit")).to_be_visible()
    assert page.url == f"{mesh.url}/#/audit"

    issued = len(issuer.tokens)
    api.post("revocations", json={"token": issuer.tokens[-1]})
    page.get_by_role("navigation").get_by_role("link", name="Mesh").click()
    expect(page.get_by_role("region", name="Agents")).to_be_visible()
    assert len(issuer.tokens) == issued + 1

    live = len(issuer.refresh_tokens)
    with page.expect_response("**/sign-in/leave") as left:
        button(page, "Sign out").click()
    assert (left.value.status, len(issuer.refresh_tokens)) == (200, live - 1)
    button(page, AT_THE_ISSUER).click()
    expect(who(page)).to_have_text("ann")
    assert [each.get("prompt") for each in issuer.requests[-2:]] == [None, "login"]


@pytest.fixture
def renewing(mesh, issuer, new_page, api):
    """A page whose refresh token the issuer has just taken, and a function that lets the reply reach it."""
    page = new_page()
    page.goto(mesh.url)
    button(page, AT_THE_ISSUER).click()
    expect(who(page)).to_have_text("ann")
    renewal = hold(page, "**/sign-in/renew")
    api.post("revocations", json={"token": issuer.tokens[-1]})
    reply = renewal().fetch()
    return page, lambda: renewal().fulfill(response=reply)


def test_two_tabs_share_one_renewal(mesh, renewing):
    page, reply = renewing
    tab = page.context.new_page()
    with tab.expect_response(lambda response: response.status == 401):
        tab.goto(mesh.url)
    reply()

    expect(who(tab)).to_have_text("ann")
    expect(who(page)).to_have_text("ann")


def test_a_renewal_does_not_undo_signing_out(renewing):
    page, reply = renewing
    button(page, "Sign out").click()
    reply()
    page.evaluate("navigator.locks.request(`${origin}/`, () => {})")
    page.reload()

    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_refusal_is_shown_and_a_sign_in_from_elsewhere_is_not_taken(mesh, issuer, new_page, monkeypatch):
    monkeypatch.setattr(
        issuer, "refusal", {"error": "access_denied", "error_description": "Not on the list."}
    )
    page = new_page()
    page.goto(mesh.url)
    button(page, AT_THE_ISSUER).click()
    expect(page.get_by_role("alert")).to_contain_text("Not on the list.")

    page.goto(f"{mesh.url}/?code={next(reversed(issuer.codes))}&state={issuer.requests[-1]['state']}")
    expect(page.get_by_role("alert")).to_contain_text("not started in this tab")
